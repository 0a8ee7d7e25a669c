package org.sudokuvalidator.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.CLASH;
import static org.sudokuvalidator.Boards.EMPTY;
import static org.sudokuvalidator.Boards.OTHER_PUZZLE;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.SOLUTION;
import static org.sudokuvalidator.Boards.put;
import static org.sudokuvalidator.Boards.rows;
import static org.sudokuvalidator.Boards.text;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sudokuvalidator.Boards;
import org.sudokuvalidator.Folder;
import org.sudokuvalidator.files.Selection;
import org.sudokuvalidator.input.Reading;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.report.Format;

/**
 * Lines that look like those above them, but that a template must leave to the careful reader or
 * that the kernel must not clear. Each comparison is with a run that has no fast path.
 */
class FastPathEdgesTest {
  private static final int ENOUGH_TO_LEARN = 70;

  @TempDir Path root;

  /** The report on a record that is repeated above and below an odd one. */
  private String report(String usual, String odd, ReadOptions options, String givens)
      throws IOException {
    Folder folder = new Folder(root);
    Path file =
        folder.write("a.txt", text(usual).repeat(ENOUGH_TO_LEARN) + text(odd, usual, usual));
    String puzzles = givens == null ? null : folder.write("g.txt", givens).toString();
    Settings settings =
        new Settings(
            options,
            null,
            new Settings.SideFiles(puzzles, null, null, null),
            Selection.standard(),
            100,
            1,
            false,
            true);
    return Comparison.report(file, settings, Format.CSV)
        + Comparison.report(file, settings, Format.TEXT);
  }

  private String report(String usual, String odd) throws IOException {
    return report(usual, odd, ReadOptions.standard(), null);
  }

  private static String sixteen(int radix, String gap) {
    return Arrays.stream(Boards.solved(4, 4))
        .mapToObj(value -> Integer.toString(value, radix))
        .collect(Collectors.joining(gap));
  }

  @Test
  void aBoardThatMayCountFromZeroIsRefused() throws IOException {
    String zeros = PUZZLE.replace('.', '0');
    String fromZero = put(SOLUTION.replace('9', '0'), "A1", '0');
    assertThat(report(zeros, fromZero)).contains("1 malformed");
    assertThat(report(zeros + "," + zeros, zeros + "," + fromZero)).contains("1 malformed");
    assertThat(report(text(rows(zeros)), text(rows(fromZero)))).contains("1 malformed");
    assertThat(report(zeros, SOLUTION.replace('9', '0').replace('8', '0'))).contains("1 malformed");
  }

  @ParameterizedTest
  @ValueSource(strings = {"h", "0", "?", "é"})
  void anUnknownSymbolAmongLettersIsABadCell(String cell) throws IOException {
    String usual = "." + sixteen(36, "").substring(1);
    assertThat(
            report(usual, usual.substring(0, 255) + cell, Reading.options(4, 4, null, null), null))
        .contains("1 malformed");
  }

  @ParameterizedTest
  @ValueSource(strings = {"17", "99", "1x", "160", "16", "09"})
  void aNumberOfTwoDigitsMustBeOnTheBoard(String cell) throws IOException {
    String usual = sixteen(10, " ");
    assertThat(report(usual, cell + usual.substring(1), Reading.options(4, 4, null, null), null))
        .contains("72 valid, 1 ");
  }

  @ParameterizedTest
  @ValueSource(strings = {"5.3e80", "1111111111111111111111111111111111111111"})
  void aDamagedBoardInAFreeFieldIsMalformed(String field) throws IOException {
    assertThat(report("q7," + PUZZLE, field + "," + PUZZLE)).contains("1 malformed");
    assertThat(report("7," + PUZZLE, field + "," + PUZZLE)).contains("1 malformed");
  }

  @Test
  void aPuzzleIsCheckedUnlessAValidAnswerKeepsItsClues() throws IOException {
    String pair = PUZZLE + "," + SOLUTION;
    assertThat(report(pair, CLASH + "," + SOLUTION)).contains("duplicate-in-box: 1");
    String record =
        "{\"puzzle\": \"" + PUZZLE + "\", \"answer\": \"" + SOLUTION + "\", \"grid\": \"%s\"}";
    assertThat(report(record.formatted(PUZZLE), record.formatted(CLASH)))
        .contains("72 valid, 1 invalid");
    Path file =
        new Folder(root)
            .write("b.txt", text(pair).repeat(200) + text(CLASH + "," + SOLUTION).repeat(200));
    assertThat(Comparison.report(file, ReadOptions.standard(), null, 1, Format.TEXT))
        .contains("duplicate-in-box: 200");
  }

  @Test
  void givensAreKeptBesideAPuzzleOfTheRecordsOwn() throws IOException {
    String pair = PUZZLE + "," + SOLUTION;
    assertThat(report(pair, pair, ReadOptions.standard(), OTHER_PUZZLE)).contains("73 invalid");
  }

  @Test
  void givensOfAnotherSizeOrWithRulesOfTheirOwnAreHeeded() throws IOException {
    assertThat(report(SOLUTION, SOLUTION, Reading.autoSize(), "1..4.4....4.4..1"))
        .contains("73 malformed");
    String spoilt = text(PUZZLE).repeat(71) + text("lost", PUZZLE);
    assertThat(report(SOLUTION, SOLUTION, ReadOptions.standard(), spoilt))
        .contains("72 | " + SOLUTION);
    String diagonal = text("puzzle,variant", put(EMPTY, "A1", '1') + ",diagonal");
    assertThat(report(SOLUTION, SOLUTION, ReadOptions.standard(), diagonal)).contains("73 invalid");
  }

  @Test
  void aFaultHasItsPlaceAmongLooseCellsAndBesideAPackedPuzzle() throws IOException {
    assertThat(report(text(rows(PUZZLE, " , ", "")), text(rows(CLASH, " ,  ", ""))))
        .contains("1 invalid");
    String answer = ",\"" + String.join(" ", rows(SOLUTION, " ", "")) + "\"";
    assertThat(report(PUZZLE + answer, CLASH + answer)).contains(":71:15: duplicate-in-row");
  }

  @Test
  void aCountAboveALongListIsRight() throws IOException {
    Path file = new Folder(root).write("a.txt", "300\n" + text(PUZZLE).repeat(300));
    assertThat(Comparison.report(file, ReadOptions.standard(), null, 1, Format.CSV))
        .hasLineCount(301);
    assertThat(Comparison.report(file, ReadOptions.standard(), null, 1, Format.TEXT))
        .doesNotContain("Passed over");
  }
}
