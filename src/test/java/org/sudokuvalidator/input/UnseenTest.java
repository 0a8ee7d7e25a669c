package org.sudokuvalidator.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.CLASH;
import static org.sudokuvalidator.Boards.OTHER_PUZZLE;
import static org.sudokuvalidator.Boards.OTHER_SOLUTION;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.SOLUTION;
import static org.sudokuvalidator.Boards.put;
import static org.sudokuvalidator.Boards.rows;
import static org.sudokuvalidator.Boards.text;
import static org.sudokuvalidator.cli.Run.validate;
import static org.sudokuvalidator.cli.Run.validateText;
import static org.sudokuvalidator.input.Reading.messages;
import static org.sudokuvalidator.input.Reading.passedOver;
import static org.sudokuvalidator.input.Reading.read;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sudokuvalidator.Boards;
import org.sudokuvalidator.Folder;
import org.sudokuvalidator.cli.Run;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.report.Format;

/** What the reader does not check, it says; and what stands for a failure is one. */
class UnseenTest {
  private static final List<String> A = rows(SOLUTION, " ", "");
  private static final List<String> B = rows(OTHER_SOLUTION, " ", "");
  private static final List<String> P = rows(PUZZLE, " ", "0");
  private static final List<String> JUNK =
      List.of(
          "No solution",
          "Grid 07",
          "4 1",
          "NO",
          "Time: 3 ms",
          "a.txt,timeout",
          "1 2 3 4 5",
          "53007",
          "Solved in 0.25 s",
          "x = 12",
          "[Notes]",
          "2024-03-12",
          "ab,cd",
          CLASH.substring(30),
          "# " + CLASH,
          "Traceback (most recent call last):",
          "  File \"a.py\"",
          "77");
  private static final List<Writing> ON_LINES =
      List.of(
          Writing.CSV,
          Writing.TABS,
          Writing.SPACED,
          Writing.PACKED,
          Writing.RULED,
          Writing.MARKDOWN,
          Writing.PYTHON,
          Writing.PANDAS,
          Writing.ROW_LABELS,
          Writing.MATLAB,
          Writing.QUOTED_ROWS,
          Writing.ONE_LINE,
          Writing.WITH_FIELDS,
          Writing.FLAT,
          Writing.NESTED,
          Writing.SLASHES);

  @Property(tries = 1500, seed = "11")
  @Tag("slow")
  void everyLineThatIsNotDecorationIsInABoardAProblemOrPassedOver(@ForAll long seed) {
    Random random = new Random(seed);
    Writing writing = ON_LINES.get(random.nextInt(ON_LINES.size()));
    List<String> lines = new ArrayList<>();
    for (int boards = 1 + random.nextInt(4); boards > 0; boards--) {
      String board = Boards.thinned(Boards.randomSolution(random), random.nextInt(2) / 2.0, random);
      writing.writer.apply(rows(board, "", ".")).lines().forEach(lines::add);
      lines.add("");
    }
    for (int junk = 1 + random.nextInt(3); junk > 0; junk--) {
      lines.add(
          random.nextBoolean()
              ? random.nextInt(lines.size() + 1)
              : lines.lastIndexOf("") * random.nextInt(2),
          JUNK.get(random.nextInt(JUNK.size())));
    }
    String text = text(lines);
    assertThat(Accounting.unseenLines(text, ReadOptions.standard(), false)).as(text).isEmpty();
    // Junk is never decoration either. Only a number at the very top may count the boards.
    assertThat(Accounting.unseenLines(text, ReadOptions.standard(), true))
        .as(text)
        .noneMatch(number -> JUNK.contains(lines.get(number - 1)));
  }

  @Test
  void theAccountingHelperNoticesAnUnreportedLine() {
    assertThat(Accounting.unseenLines(text("# a note", A), ReadOptions.standard(), true))
        .containsExactly(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Errors: 0",
        "Errors found: 0",
        "Timeout set to 30 s",
        "Timeout: 30 s",
        "No errors found",
        "0 failed",
        "Error: none",
        "An exceptional puzzle"
      })
  void aFigureOrANegationReportsNoFailure(String words) {
    assertThat(read(text(A, B, words))).containsExactly(SOLUTION, OTHER_SOLUTION);
    assertThat(passedOver(text(A, B, words))).containsExactly(words);
  }

  @Test
  void aNumberedTitleWithoutItsBoardKeepsItsPlace() {
    assertThat(read(text("Grid 01", P, "Grid 02", "Grid 03", P, "Grid 04")))
        .containsExactly(PUZZLE, "missing-board 11:1", PUZZLE, "missing-board 22:1");

    assertThat(Reading.ids(text("Case 1", A, "Case 2", "Error: stuck", "Failed", "Case 3", B)))
        .containsExactly("Case 1", "Case 2", "Case 3");
  }

  @Test
  void aBoardThatMayCountFromZeroIsRefusedOnEitherPath() {
    String slip = put(SOLUTION.replace('9', '0'), "A1", '0');
    assertThat(messages(slip)).contains("--symbols 012345678", "--blank 0");
    assertThat(validateText(slip, "--blank", "0").exit()).isZero();
    assertThat(validateText(text(rows(slip, ",", ""))).exit()).isEqualTo(3);
    assertThat(
            validateText(text(PUZZLE.replace('.', '0')).repeat(99) + text(slip, PUZZLE)).lastLine())
        .endsWith("100 valid, 1 malformed");
  }

  @Test
  void aMissingAnswerIsListedEvenPastMaxProblems(@TempDir Path root) throws IOException {
    Path puzzles = new Folder(root).write("p.txt", text(PUZZLE, OTHER_PUZZLE).repeat(2000));
    String answers =
        text(SOLUTION, OTHER_SOLUTION).repeat(1500)
            + text(OTHER_SOLUTION)
            + text(SOLUTION, OTHER_SOLUTION).repeat(499);
    assertThat(validateText(answers, "-g", puzzles.toString()).out())
        .contains("every answer from board 3001 on fails");
  }

  @Test
  void everyReportSaysWhichFilesAWalkPassedOver(@TempDir Path root) throws IOException {
    Folder folder = new Folder(root);
    folder.write("b.pdf", "%PDF-");
    folder.write("package.json", "{\"name\": 1, {{");
    folder.write("~$lock.xlsx", "x");
    assertThat(validate(root).out()).contains("nothing to check");
    folder.write("a.json", "{\"board\": \"" + PUZZLE + "\"}");
    for (Format format : Format.values()) {
      Run run = validate("-f", format, root);
      assertThat(run.exit()).isZero();
      assertThat(run.out()).contains("b.pdf", "package.json").doesNotContain("lock.xlsx");
    }
    assertThat(validate("--strict", root).problems())
        .hasSize(2)
        .allMatch(line -> line.contains("passed-over"));
    assertThat(validate("--strict", "--exclude", "[^a]*", root).out()).hasLineCount(1);
  }

  @Test
  void aMissingBoardIsCalledByItsOwnTitle() {
    assertThat(Reading.ids(text("Grid 1", P, "Grid 2", "Very hard", "Grid 3", P)))
        .containsExactly("Grid 1", "Grid 2", "Grid 3");
  }
}
