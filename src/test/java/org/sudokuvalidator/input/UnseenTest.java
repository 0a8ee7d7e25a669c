package org.sudokuvalidator.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.CLASH;
import static org.sudokuvalidator.Boards.OTHER_PUZZLE;
import static org.sudokuvalidator.Boards.OTHER_SOLUTION;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.SOLUTION;
import static org.sudokuvalidator.Boards.csv;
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
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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
        "No solution",
        "This one is unsolvable.",
        "could not solve",
        "Timed out after 30 s",
        "Killed",
        "RecursionError",
        "puzzle 3 failed",
        "Error: no such file",
        "Error: 429 Too Many Requests",
        "Traceback (most recent call last):\n  File \"a.py\", line 2\n    solve(grid)\nValueError: bad"
      })
  void wordsOfFailureAmongAnswersAreOneMissingBoard(String words) {
    assertThat(read(text(A, "", words, "", B)))
        .containsExactly(SOLUTION, "missing-board 11:1", OTHER_SOLUTION);
    assertThat(read(text(P, "", words, "", P))).containsExactly(PUZZLE, PUZZLE);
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
    assertThat(read(text(A, words, B))).containsExactly(SOLUTION, OTHER_SOLUTION);
    assertThat(passedOver(text(A, words, B))).containsExactly(words);
  }

  @Test
  void aNumberedTitleWithoutItsBoardKeepsItsPlace() {
    assertThat(read(text("Grid 01", P, "Grid 02", "Grid 03", P, "Grid 04")))
        .containsExactly(PUZZLE, "missing-board 11:1", PUZZLE, "missing-board 22:1");
    assertThat(read(text("Grid 1", "Grid 2", P, "Grid 3", P))).startsWith("missing-board 1:1");
    assertThat(Reading.ids(text("Case 1", A, "Case 2", "Error: stuck", "Failed", "Case 3", B)))
        .containsExactly("Case 1", "Case 2", "Case 3");
    assertThat(read(text("9", P, "9", P, "9"))).endsWith("missing-board 21:1");
  }

  @Test
  void aLogOrStatisticsAreNoSeriesOfBoards() {
    assertThat(read(text("Attempt 1", "Attempt 2", A))).containsExactly(SOLUTION);
    assertThat(read(text(A, "Solved 1", B, "Solved 2"))).containsExactly(SOLUTION, OTHER_SOLUTION);
    assertThat(read(text("Elapsed 0 s", A, "Elapsed 7 s"))).containsExactly(SOLUTION);
  }

  @Test
  void conflictMarkersAreAFaultOfTheFile() {
    assertThat(read(text("<<<<<<< HEAD", PUZZLE, "=======", SOLUTION, ">>>>>>> topic")))
        .containsExactly("merge-conflict 1:1", PUZZLE, SOLUTION, "merge-conflict 5:1");
  }

  @Test
  void aValueInMarkupIsNotOfferedAsABlank() {
    assertThat(messages(text(P).replaceFirst("7", "**7**")))
        .contains("'**7**'")
        .doesNotContain("--blank");
    assertThat(messages(text(P).replaceFirst("7", "-1"))).contains("--blank '-1'");
  }

  @ParameterizedTest
  @CsvSource({
    "prediction,timeout",
    "modelAnswer,''",
    "Final Grid,gave up",
    "output,1793524868326741954658"
  })
  void anAnswerColumnCountsThoughEveryAttemptFailed(String name, String attempt) {
    String table = text("id,puzzle," + name, "1," + PUZZLE + "," + attempt);
    assertThat(read(table)).singleElement().asString().startsWith("board-length 2:");
    assertThat(messages(table)).doesNotContain("#", "--");
  }

  @Test
  void otherColumnsAreReportedOnceButAnIdIsALabel() {
    String line = "7," + PUZZLE + ",1,yes,timeout";
    String table = text("id,puzzle,num_solutions,unique_solution,gpt", line, line);
    assertThat(read(table)).containsExactly(PUZZLE, PUZZLE);
    assertThat(passedOver(table)).containsExactly("num_solutions", "unique_solution", "gpt");
    assertThat(passedOver(text(line))).containsExactly("column 3", "column 4", "column 5");
    assertThat(validateText(table, "--strict").exit()).isEqualTo(3);
    assertThat(validateText(table, "--strict", "--puzzle", "puzzle").exit()).isZero();
  }

  @Test
  void answersWithoutAPuzzleMustAgreeUnlessAllAreSolutions() {
    assertThat(validateText(text("prediction,target", SOLUTION + "," + OTHER_SOLUTION)).out())
        .contains("given-changed");
    assertThat(validateText(text("solution_1,solution_2", SOLUTION + "," + OTHER_SOLUTION)).exit())
        .isZero();
    assertThat(validateText(text("model_answer", PUZZLE)).out()).contains("incomplete");
    assertThat(validateText(text("seed,output", "1," + PUZZLE)).exit()).isZero();
  }

  @Test
  void aWrongCountACommentedBoardAndAnUnknownHeaderAreReported() {
    assertThat(passedOver(text("3", PUZZLE, SOLUTION))).containsExactly("3");
    assertThat(validateText("5000\n" + text(PUZZLE).repeat(5000), "--strict").exit()).isZero();
    assertThat(passedOver(text(PUZZLE + " # " + CLASH))).containsExactly("# " + CLASH);
    assertThat(passedOver(text("ana,ran away", "ben," + SOLUTION))).startsWith("ana,ran away");
    assertThat(
            passedOver(text(rows(SOLUTION), Collections.nCopies(40, ",,,,,,,,"), rows(SOLUTION))))
        .containsExactly("40 empty rows");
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
  void aShortMarkdownTableDoesNotTakeTheNextHeader() {
    List<String> table = Writing.MARKDOWN.writer.apply(rows(PUZZLE, "", ".")).lines().toList();
    assertThat(read(text(table.subList(0, 10), "", table)))
        .containsExactly("row-count 10:1", PUZZLE);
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
  void strayQuotesAndCommentMarksHideNoBoard() {
    assertThat(
            validateText(
                    text(
                        "name,puzzle,note",
                        "a," + PUZZLE + ",\"hard",
                        "b," + CLASH + ",easy\"",
                        "c," + PUZZLE + ","))
                .exit())
        .isEqualTo(3);
    assertThat(passedOver(text(P, rows(CLASH, " ", "0").stream().map(row -> "# " + row).toList())))
        .hasSize(9);
  }

  @Test
  void aSolvedFlagIsNotAnAnswerAndATimeIsNotAnAnswersNumber() {
    assertThat(read(text("puzzle,solved", PUZZLE + ",", PUZZLE + ",yes", PUZZLE + ",failed")))
        .containsOnly(PUZZLE);
    assertThat(read(text("Puzzle 1:", P, "Solution (12 ms):", B)))
        .endsWith(PUZZLE + ">" + OTHER_SOLUTION);
  }

  @Test
  void aMissingBoardIsCalledByItsOwnTitle() {
    assertThat(Reading.ids(text("Grid 1", P, "Grid 2", "Very hard", "Grid 3", P)))
        .containsExactly("Grid 1", "Grid 2", "Grid 3");
  }

  @Test
  void aColumnOfBoardsAmongFailuresIsAnAnswerUnderAnyName() {
    String puzzle = PUZZLE + ",";
    assertThat(
            read(
                text(
                    "puzzle,solution,gpt",
                    puzzle + SOLUTION + ",timeout",
                    puzzle + SOLUTION + ",timeout",
                    puzzle + SOLUTION + "," + SOLUTION)))
        .containsExactly(
            "board-length 2:165", "board-length 3:165", PUZZLE + ">" + SOLUTION + ">" + SOLUTION);
  }

  @Test
  void aColumnCalledSolvedIsAnAnswerIfItHoldsOnlyFailures() {
    assertThat(read(text("puzzle,solved", PUZZLE + ",timeout")))
        .containsExactly("board-length 2:83");
    assertThat(read(text("puzzle,solved", PUZZLE + ",yes"))).containsExactly(PUZZLE);
  }

  @ParameterizedTest
  @CsvSource({"'target,prediction',0", "'prediction,target',1", "'prediction,final',1"})
  void answersWithoutAPuzzleMustAgreeWithTheTargetOrElseTheLast(String header, int key) {
    List<String> boards = List.of(SOLUTION, OTHER_SOLUTION);
    assertThat(read(text(header, String.join(",", boards))))
        .containsExactly(boards.get(key) + ">" + boards.get(1 - key));
  }

  @Test
  void aFailureInTheAnswersColumnIsNotMadeUpForByABoardFurtherOn() {
    assertThat(
            read(
                text(
                    "puzzle,answer",
                    PUZZLE + "," + SOLUTION,
                    PUZZLE + "," + SOLUTION,
                    PUZZLE + ",timeout," + SOLUTION)))
        .last()
        .isEqualTo("board-length 4:83");
  }

  @Test
  void aRepeatedPuzzleKeyGivesCluesOnceAndBothValuesAreChecked() {
    String twice = "{\"puzzle\": \"%s\", \"puzzle\": \"%s\", \"answer\": \"%s\"}";
    assertThat(validateText(twice.formatted(PUZZLE, OTHER_PUZZLE, SOLUTION)).exit()).isZero();
    assertThat(validateText(twice.formatted(PUZZLE, CLASH, SOLUTION)).exit()).isEqualTo(1);
  }

  @Test
  void aSentenceThatReportsAFailureIsNoHeaderOfASpacedTable() {
    assertThat(read(text("first run failed", "a " + PUZZLE + " " + SOLUTION))).hasSize(2);
    assertThat(read(text("who start end", "a " + PUZZLE + " " + SOLUTION))).hasSize(1);
  }

  @Test
  void aTracebackIsOneFailureAndItsOtherLinesAreReported() {
    String log =
        text(
            SOLUTION,
            "Traceback (most recent call last):",
            "  File \"a.py\"",
            "    ^^^",
            "ValueError: no",
            SOLUTION);
    assertThat(read(log)).containsExactly(SOLUTION, "board-length 2:1", SOLUTION);
    assertThat(passedOver(log)).containsExactly("File \"a.py\"", "^^^", "ValueError: no");
  }

  @Test
  void aConflictMarkerKeepsTheRowsOfItsTwoSidesApart() {
    assertThat(read(text(P.subList(0, 8), "<<<<<<< ours", P, ">>>>>>> theirs")))
        .contains(PUZZLE, "row-count 8:1");
  }

  @Test
  void aRangeBelowTheEndOfTheFileIsAFault() {
    assertThat(validateText(csv(PUZZLE), "--range", "A20:I28").exit()).isEqualTo(3);
    assertThat(validateText(text(rows(PUZZLE), "sums,of,all"), "--range", "A1:I9").exit()).isZero();
  }
}
