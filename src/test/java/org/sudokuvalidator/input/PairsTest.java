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
import static org.sudokuvalidator.cli.Run.validateText;
import static org.sudokuvalidator.input.Reading.read;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sudokuvalidator.Folder;
import org.sudokuvalidator.cli.Run;
import org.sudokuvalidator.input.workbook.Workbooks;

/** Which board answers which, where boards follow each other. */
class PairsTest {
  private static final String ONE_CLUE_MORE = put(PUZZLE, "A1", '2');

  private static List<String> grid(String board) {
    return rows(board, " ", ".");
  }

  private static String log(String... titlesAndBoards) {
    return text(
        Stream.of(titlesAndBoards).map(part -> part.length() == 81 ? grid(part) : part).toArray());
  }

  private static Run sheets(List<String> options, String... namesAndBoards) throws IOException {
    return Run.validate(
        new ByteArrayInputStream(Workbooks.sheets(namesAndBoards)),
        Stream.concat(options.stream(), Stream.of("-")).toArray());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Input:|Output:",
        "Original|Solved",
        "Here is the puzzle:|Solution found by backtracking:",
        "# Puzzle 1 (easy)|# Solution for puzzle 1",
        "Puzzle|Final answer:"
      })
  void aLabelledAnswerMustSolveItsPuzzle(String puzzle, String answer) {
    assertThat(validateText(log(puzzle, PUZZLE, answer, SOLUTION), "--strict").lastLine())
        .endsWith("(1 solved, 1 unfinished)");
    assertThat(validateText(log(puzzle, PUZZLE, answer, OTHER_SOLUTION)).exit()).isEqualTo(1);
    assertThat(validateText(log(puzzle, PUZZLE, answer, PUZZLE)).exit()).isEqualTo(1);
  }

  @Test
  void labelsMayStandAboveOrBeforeBoardsOfOneLine() {
    assertThat(
            validateText(
                    text(
                        "Input:", PUZZLE, "Output:", PUZZLE, "Input:", PUZZLE, "Output:", SOLUTION))
                .lastLine())
        .endsWith("3 valid, 1 invalid");
    assertThat(validateText(text("Log: v1", "Input: " + PUZZLE, "Output: " + PUZZLE)).out())
        .contains("incomplete");
  }

  @Test
  void aVariableOnTheFirstRowIsALabel() {
    String array = "%s = [[%s]]\n";
    assertThat(
            validateText(
                    array.formatted("board", String.join("],\n[", rows(PUZZLE, ",", "0")))
                        + array.formatted(
                            "solved", String.join("],\n[", rows(OTHER_SOLUTION, ",", "0"))))
                .exit())
        .isEqualTo(1);
  }

  @Test
  void aSolversStepsDoNotSeparateAnAnswerFromItsPuzzle() {
    assertThat(
            validateText(
                    log(
                        "Input:",
                        PUZZLE,
                        "Step 1",
                        put(PUZZLE, "A1", '1'),
                        "Output:",
                        OTHER_SOLUTION))
                .exit())
        .isEqualTo(1);
  }

  @Test
  void anAnswersLabelWithNoBoardIsAMissingBoardWhereverItStands() {
    assertThat(read(log("Input:", PUZZLE, "Output:", SOLUTION, "Input:", PUZZLE, "Output:")))
        .last()
        .isEqualTo("missing-board 31:1");
    assertThat(read(log("Input:", PUZZLE, "Output:", "Input:", PUZZLE, "Output:", SOLUTION)))
        .contains("missing-board 11:1");
    assertThat(validateText(log("Puzzle", PUZZLE, "Solution:")).exit()).isZero();
  }

  @Test
  void aFigureOrATimingNamesNoBoard() {
    assertThat(validateText(log(PUZZLE, "Solutions: 1", OTHER_PUZZLE, "Solutions: 1")).exit())
        .isZero();
    assertThat(
            validateText(
                    log("Puzzle", PUZZLE, "Solution", SOLUTION, "Completed in 3 ms", OTHER_PUZZLE))
                .exit())
        .isZero();
  }

  @Test
  void aSolutionMustBeCompleteEvenAlone() {
    assertThat(validateText(log("Solution:", put(SOLUTION, "A1", '.'))).exit()).isEqualTo(1);
    assertThat(validateText(log("Output:", PUZZLE)).exit()).isZero();
  }

  @Test
  void withoutLabelsAFullBoardAnswersOneThatItResembles() {
    assertThat(
            validateText(text(PUZZLE, SOLUTION).repeat(500) + text(ONE_CLUE_MORE, SOLUTION))
                .lastLine())
        .endsWith("1001 valid, 1 invalid");
    assertThat(
            validateText(
                    text(PUZZLE).repeat(500) + text(ONE_CLUE_MORE) + text(SOLUTION).repeat(500))
                .lastLine())
        .endsWith("1000 valid, 1 invalid");
    assertThat(validateText(text(PUZZLE, OTHER_SOLUTION)).out())
        .contains("--answer LABEL or --givens", "(1 full with no puzzle, 1 unfinished)");
  }

  @Test
  void sheetsPairByTheirNames() throws IOException {
    assertThat(sheets(List.of(), "Puzzle", PUZZLE, "Solution", OTHER_SOLUTION).exit()).isEqualTo(1);
    assertThat(
            sheets(
                    List.of(),
                    "Puzzle 1",
                    PUZZLE,
                    "Puzzle 2",
                    OTHER_PUZZLE,
                    "Answer 1",
                    SOLUTION,
                    "Answer 2",
                    OTHER_SOLUTION)
                .lastLine())
        .endsWith("(2 solved, 2 unfinished)");
    assertThat(
            sheets(
                    List.of("--puzzle", "aufgabe", "--answer", "Antwort"),
                    "Beispiel",
                    CLASH,
                    "Aufgabe",
                    PUZZLE,
                    "Antwort 1",
                    SOLUTION)
                .lastLine())
        .endsWith("81 of 81 cells filled (solved)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      {'puzzles': ['$P', '$Q'], 'solutions': ['$S', '$T']} | 0
      {'puzzles': ['$P', '$Q'], 'solutions': ['$T', '$S']} | 1
      {'answers': ['$T', '$S'], 'puzzles': ['$P', '$Q']} | 1
      {'puzzles': ['$P', '$Q'], 'solutions': ['$S']} | 3
      {'puzzles': ['$P', '$Q'], 'solutions': ['$S', '$T', '$T']} | 3
      {'quizzes': {'a': '$P', 'b': '$Q'}, 'solutions': {'b': '$T', 'a': '$S'}} | 0
      {'puzzles': [{'grid': '$P'}, {'grid': '$Q'}], 'solutions': [{'grid': '$T'}, {'grid': '$S'}]} | 1
      [['$P', '$S'], ['$Q', '$T']] | 0
      [['$P', '$S'], ['$Q', '$S']] | 1
      """)
  void twoListsPairInOrder(String document, int exit) {
    assertThat(validateText(TreesTest.json(document)).exit()).isEqualTo(exit);
  }

  @Test
  void namedLabelsLetALogHaveAnyOtherLines() {
    String first =
        text(
            "solver 1.2 (timeout 10s)",
            "qz: " + OTHER_PUZZLE,
            "took 3 ms",
            "pd: " + OTHER_SOLUTION,
            "qz: " + PUZZLE);
    String[] labels = {"--puzzle", "qz", "--answer", "pd", "--strict"};
    assertThat(validateText(first + "pd: " + SOLUTION, labels).lastLine()).endsWith("(2 solved)");
    assertThat(validateText(first + "pd: timeout", labels).lastLine())
        .endsWith("1 valid, 1 malformed");
    assertThat(validateText(first, labels).out()).contains("missing-board");
    assertThat(validateText(first + "qz: lost", "--puzzle", "qz").lastLine())
        .endsWith("2 valid, 1 malformed");
  }

  @Test
  void aLabelThatMatchesNothingListsThoseThatWereSeen() {
    assertThat(
            validateText(log("Input:", PUZZLE, "Result:", SOLUTION), "--answer", "Ouptut")
                .problems())
        .containsExactly(
            "-: no-board: nothing here has the label 'Ouptut'; name one of 'Input:', 'Result:'");
  }

  @Test
  void underGivensALabelledPairCountsAsOneBoard(@TempDir Path root) throws IOException {
    String transcript =
        log(
            "Input:",
            PUZZLE,
            "Output:",
            SOLUTION,
            "Input:",
            OTHER_PUZZLE,
            "Output:",
            OTHER_SOLUTION);
    String puzzles = new Folder(root).write("p.txt", transcript).toString();
    assertThat(validateText(transcript, "-g", puzzles).lastLine()).endsWith("(2 solved)");
    assertThat(
            validateText(log("Grid 1", PUZZLE, "Grid 2", OTHER_SOLUTION), "-g", puzzles).lastLine())
        .endsWith("1 valid, 1 invalid");
  }

  @Test
  void aSolutionAboveItsPuzzleIsNotTakenForTheAnswerToTheOneBefore() {
    assertThat(
            validateText(
                    log(
                        "Solution:",
                        SOLUTION,
                        "Puzzle:",
                        PUZZLE,
                        "Solution:",
                        OTHER_SOLUTION,
                        "Puzzle:",
                        OTHER_PUZZLE))
                .exit())
        .isZero();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2026-03-02 10:00:01,123 INFO ",
        "2026/03/02 10:00:01 ",
        "INFO:sudoku:",
        "10:00:01 INFO sudoku - ",
        "[2026-03-02T10:00:01Z] "
      })
  void aLoggersPrefixIsNoPartOfALabel(String prefix) {
    String log = text(prefix + "Input: " + PUZZLE, prefix + "Output: " + OTHER_SOLUTION);
    assertThat(validateText(log).exit()).isEqualTo(1);
    assertThat(validateText(log, "--puzzle", "Input", "--answer", "Output").lastLine())
        .endsWith("1 board checked, 1 invalid");
    String labelsAbove = text(prefix + "Input:", PUZZLE, prefix + "Output:", OTHER_SOLUTION);
    assertThat(validateText(labelsAbove).lastLine()).endsWith("1 valid, 1 invalid");
  }
}
