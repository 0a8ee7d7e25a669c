package org.sudokuvalidator.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.rows;
import static org.sudokuvalidator.Boards.text;
import static org.sudokuvalidator.cli.Run.validateText;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.sudokuvalidator.Boards;
import org.sudokuvalidator.cli.Run;

/** A wrong answer fails in every layout and under any titles, and a right one passes. */
class WrongAnswersTest {
  private static final List<List<String>> TITLES =
      List.of(
          List.of("Input:", "Result:"),
          List.of("Before", "After"),
          List.of("Aufgabe %d", "Lösung %d"),
          List.of("Sudoku:", "Sudoku solved successfully!"),
          List.of("12:00:0%d INFO read", "12:00:0%d INFO wrote"),
          List.of("", ""));

  private static final List<Writing> LAYOUTS =
      List.of(
          Writing.CSV,
          Writing.TABS,
          Writing.RULED,
          Writing.MARKDOWN,
          Writing.PYTHON,
          Writing.NUMPY,
          Writing.ROW_LABELS,
          Writing.ONE_LINE,
          Writing.NESTED);

  @Property(tries = 400, seed = "30")
  void onlyRightAnswersPass(@ForAll long seed) {
    Random random = new Random(seed);
    List<String> titles = TITLES.get(random.nextInt(TITLES.size()));
    Writing layout = LAYOUTS.get(random.nextInt(LAYOUTS.size()));
    int pairs = 2 + random.nextInt(3);
    int spoilt = random.nextInt(2 * pairs);
    StringBuilder log = new StringBuilder();
    for (int pair = 0; pair < pairs; pair++) {
      String solution = Boards.randomSolution(random);
      String puzzle = Boards.thinned(solution, 0.6, random);
      List<String> wrong =
          List.of(
              Boards.randomSolution(random),
              puzzle,
              Boards.thinned("." + solution.substring(1), 0.1, random),
              "");
      String answer = pair == spoilt ? wrong.get(random.nextInt(wrong.size())) : solution;
      log.append(text(titles.get(0).formatted(pair), layout.writer.apply(rows(puzzle, "", "."))));
      if (!answer.isEmpty()) {
        log.append(text(titles.get(1).formatted(pair), layout.writer.apply(rows(answer, "", "."))));
      }
    }
    Run run = validateText(log.toString());
    assertThat(run.exit())
        .as("%s%s", log, run.out())
        .isIn(spoilt < pairs ? List.of(1, 3) : List.of(0));
  }
}
