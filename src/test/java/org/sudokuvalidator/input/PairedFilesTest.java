package org.sudokuvalidator.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.CLASH;
import static org.sudokuvalidator.Boards.OTHER_PUZZLE;
import static org.sudokuvalidator.Boards.OTHER_SOLUTION;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.SOLUTION;
import static org.sudokuvalidator.Boards.rows;
import static org.sudokuvalidator.Boards.text;
import static org.sudokuvalidator.cli.Run.validate;
import static org.sudokuvalidator.cli.Run.validateText;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sudokuvalidator.Folder;
import org.sudokuvalidator.cli.Run;
import org.sudokuvalidator.input.workbook.Workbooks;

/** Pairs in workbooks, and in files that are checked against givens. */
class PairedFilesTest {
  @TempDir Path root;

  private static Run sheets(List<String> options, String... namesAndBoards) throws IOException {
    return validate(
        new ByteArrayInputStream(Workbooks.sheets(namesAndBoards)),
        Stream.concat(options.stream(), Stream.of("-")).toArray());
  }

  private String givens(String text) throws IOException {
    return new Folder(root).write("p.txt", text).toString();
  }

  @Test
  void sheetsPairInEitherOrder() throws IOException {
    assertThat(sheets(List.of(), "Aufgabe", PUZZLE, "Lösung", OTHER_SOLUTION).exit()).isEqualTo(1);
    assertThat(sheets(List.of(), "Solution", OTHER_SOLUTION, "Puzzle", PUZZLE).exit()).isEqualTo(1);
    assertThat(
            sheets(
                    List.of(),
                    "Puzzle 1",
                    PUZZLE,
                    "Puzzle 2",
                    OTHER_PUZZLE,
                    "Answer 2",
                    OTHER_SOLUTION,
                    "Answer 1",
                    SOLUTION)
                .lastLine())
        .endsWith("(2 solved, 2 unfinished)");
  }

  @Test
  void aSheetThatIsNotNamedCountsOnlyIfItIsWrong() throws IOException {
    List<String> named = List.of("--puzzle", "aufgabe", "--answer", "Antwort");
    assertThat(
            sheets(named, "Beispiel", OTHER_PUZZLE, "Aufgabe", PUZZLE, "Antwort 1", SOLUTION)
                .lastLine())
        .endsWith("(solved)");
    assertThat(
            sheets(named, "Beispiel", CLASH, "Aufgabe", PUZZLE, "Antwort 1", SOLUTION).lastLine())
        .endsWith("1 valid, 1 invalid");
  }

  @Test
  void anEmptySheetCalledAnswerIsAMissingBoard() throws IOException {
    assertThat(sheets(List.of(), "Puzzle", PUZZLE, "Answer", "").out()).contains("missing-board");
  }

  @Test
  void underGivensALabelledPairCountsAsOneBoard() throws IOException {
    String transcript =
        text(
            "Input:",
            rows(PUZZLE),
            "Output:",
            rows(SOLUTION),
            "Input:",
            rows(OTHER_PUZZLE),
            "Output:",
            rows(OTHER_SOLUTION));
    assertThat(validateText(transcript, "-g", givens(transcript)).lastLine())
        .endsWith("(2 solved)");
  }

  @Test
  void underGivensAnUnfinishedAnswerIsNeverThePuzzleOfTheNext() throws IOException {
    assertThat(
            validateText(text("ana: " + PUZZLE, "ben: " + SOLUTION), "-g", givens(PUZZLE))
                .lastLine())
        .endsWith("1 valid, 1 invalid");
  }

  @Test
  void aLongListOfGivensPairsInOrder() throws IOException {
    String answers =
        text(SOLUTION, OTHER_SOLUTION).repeat(1500) + text(OTHER_SOLUTION, OTHER_SOLUTION);
    assertThat(
            validateText(answers, "-g", givens(text(PUZZLE, OTHER_PUZZLE).repeat(1501))).lastLine())
        .endsWith("3001 valid, 1 invalid");
  }
}
