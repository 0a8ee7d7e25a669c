package org.sudokuvalidator.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.OTHER_SOLUTION;
import static org.sudokuvalidator.Boards.put;
import static org.sudokuvalidator.Boards.rows;
import static org.sudokuvalidator.Boards.text;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.BinaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.sudokuvalidator.Boards;

/** The same labels and values give the same verdict in CSV, JSON Lines, JSON, XML and a sheet. */
class SameVerdictTest {
  private static final List<String> LABELS =
      List.of(
          "puzzle",
          "solution",
          "x",
          "y",
          "givens",
          "board",
          "response",
          "prediction",
          "target",
          "id",
          "note",
          "completed_board",
          "puzzle_compact",
          "model_answer",
          "prompt",
          "gpt",
          "answer",
          "output",
          "mask",
          "label");

  /** Ways to fill a field, given the record's puzzle and its solution. */
  private static final List<BinaryOperator<String>> VALUES =
      List.of(
          (puzzle, solution) -> puzzle,
          (puzzle, solution) -> solution,
          (puzzle, solution) -> solution,
          (puzzle, solution) -> text(rows(solution, " ", "")).strip(),
          (puzzle, solution) -> "Here it is:\n" + text(rows(solution, " ", "")) + "Done.",
          (puzzle, solution) -> "Solve this one, please: " + puzzle,
          (puzzle, solution) -> puzzle.replaceAll("[1-9]", "1"),
          (puzzle, solution) -> OTHER_SOLUTION,
          (puzzle, solution) -> put(solution, "A1", '.'),
          (puzzle, solution) -> solution.substring(0, 30),
          (puzzle, solution) -> "timeout",
          (puzzle, solution) -> "I do not know",
          (puzzle, solution) -> "7",
          (puzzle, solution) -> null);

  @Property(tries = 250, seed = "21")
  void randomRecordsGetTheSameVerdictInEveryFormat(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    List<String> labels = new ArrayList<>(LABELS);
    Collections.shuffle(labels, random);
    labels = labels.subList(0, 2 + random.nextInt(3));
    int[] usual = random.ints(labels.size(), 0, VALUES.size()).toArray();
    // One column is sure to hold boards, or there would be no table.
    int sure = random.nextInt(usual.length);
    usual[sure] = random.nextInt(2);
    List<List<String>> records = new ArrayList<>();
    for (int count = 2 + random.nextInt(3); count > 0; count--) {
      String solution = Boards.randomSolution(random);
      String puzzle = Boards.thinned(solution, 0.6, random);
      List<String> record = new ArrayList<>();
      for (int column = 0; column < usual.length; column++) {
        boolean odd = column != sure && random.nextInt(6) == 0;
        record.add(
            VALUES
                .get(odd ? random.nextInt(VALUES.size()) : usual[column])
                .apply(puzzle, solution));
      }
      records.add(record);
    }
    assertThat(Formats.verdict(labels, records)).contains(records.size() + " boards checked");
  }
}
