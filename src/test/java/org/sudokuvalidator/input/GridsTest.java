package org.sudokuvalidator.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.CLASH;
import static org.sudokuvalidator.Boards.EMPTY;
import static org.sudokuvalidator.Boards.OTHER_PUZZLE;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.SOLUTION;
import static org.sudokuvalidator.Boards.csv;
import static org.sudokuvalidator.Boards.rows;
import static org.sudokuvalidator.Boards.text;
import static org.sudokuvalidator.input.Reading.messages;
import static org.sudokuvalidator.input.Reading.options;
import static org.sudokuvalidator.input.Reading.read;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sudokuvalidator.input.board.ReadOptions;

class GridsTest {
  private static final List<String> A = rows(PUZZLE, "", "0");
  private static final List<String> B = rows(OTHER_PUZZLE, "", "0");

  private static String withRow(List<String> rows, int index, String row) {
    List<String> changed = new ArrayList<>(rows);
    changed.set(index, row);
    return text(changed);
  }

  @Test
  void aRowIsNeverPaddedOrCut() {
    String shortRow = withRow(rows(PUZZLE), 3, ",8,,,,,,2");
    assertThat(read(shortRow)).containsExactly("row-length 4:10");
    assertThat(messages(shortRow)).startsWith("row 4 has 8 cells, not 9; add");
    String longRow = withRow(rows(PUZZLE), 3, ",8,,,,,,,2,");
    assertThat(read(longRow)).containsExactly("row-length 4:12");
    assertThat(messages(longRow)).startsWith("row 4 has 10 cells, not 9; remove");
    assertThat(messages(withRow(A, 3, "7"))).startsWith("row 4 has 1 cell,");
  }

  @Test
  void everyFaultOfABoardIsReportedInOrder() {
    List<String> lines = new ArrayList<>(A.subList(0, 8));
    lines.set(1, "0a00000b0");
    lines.set(2, "0000");
    assertThat(read(text(lines)))
        .containsExactly("bad-cell 2:2, bad-cell 2:8, row-length 3:5, row-count 8:1");
  }

  @Test
  void aQuoteNeverSpansLines() {
    String text = withRow(rows(PUZZLE), 3, ",\"8,,,,,,,2");
    assertThat(read(text + csv(SOLUTION))).containsExactly("bad-cell 4:2", SOLUTION);
    assertThat(messages(text)).contains("not closed");
  }

  @Test
  void theWrongNumberOfRowsIsOneFault() {
    assertThat(messages(text(A.subList(0, 8))))
        .isEqualTo("the board that starts on line 1 has 8 rows, not 9; add the missing rows");
    assertThat(messages(text("", A, A.get(0))))
        .isEqualTo("the board that starts on line 2 has 10 rows, not 9; remove the extra rows");
    assertThat(messages(text(A.get(0)))).contains("has 1 row,");
    assertThat(read(text(A, B, A.subList(0, 8)))).containsExactly(PUZZLE, "row-count 19:1");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "=====",
        "# next",
        "// next",
        "Puzzle 12345",
        "Level: 2024-01-05",
        "[Solution]",
        "***",
        "+-+-+",
        "═╪═",
        ".-----.---.",
        "```",
        "]",
        "---------",
        "~~~ text"
      })
  void aShortBoardDoesNotAffectTheBoardsAfterASeparator(String between) {
    assertThat(read(text(A.subList(0, 8), between, B, between, A)))
        .containsExactly("row-count 8:1", OTHER_PUZZLE, PUZZLE);
  }

  @Test
  void rowsJoinAcrossAGapButNotAcrossATitle() {
    assertThat(read(text(A.subList(0, 3), "", A.subList(3, 9), "", B)))
        .containsExactly(PUZZLE, OTHER_PUZZLE);
    assertThat(read(text(A.subList(0, 3), "Next", A.subList(3, 9))))
        .containsExactly("row-count 3:1", "row-count 10:1");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Puzzle 123 45",
        "ab 1",
        "xxx",
        "NaN",
        "row=123456789",
        "530abc000",
        "Key:" + SOLUTION,
        "9",
        "--",
        "```5"
      })
  void aLineThatMayBeCellsIsNotATitle(String line) {
    assertThat(read(text(A, line))).singleElement().asString().contains("row-count 10:1");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"5,5,,,,,,,TODO", "#VALUE!,,,,,,,,", "#,,,,,,,,", "-,-,-,,,,,,", "Row 1 2 3 4 5"})
  void aSparseRowIsNoTitle(String line) {
    assertThat(read(text(line, rows(PUZZLE).subList(1, 9), ",,,,,,,,")))
        .singleElement()
        .asString()
        .containsPattern("^(bad-cell|row-length) 1:");
  }

  @Test
  void sizeLinesAreTitlesAtTheTopButAreRowsOfASmallBoard() {
    assertThat(read(text("# size", "9", "3 3", A))).containsExactly(PUZZLE);
    assertThat(read(text("3 3 3 3", A))).singleElement().asString().contains("row-count");
    assertThat(read("12 34\n34 12\n21 43\n43 21\n", options(2, 2, null, null)))
        .containsExactly("1234341221434321");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " ", ",", " | "})
  void dashesAreARowOnlyWhereDashesAreBlanks(String separator) {
    String board = ".".repeat(9) + PUZZLE.substring(9);
    List<String> dashed = rows(board, separator, "-");
    assertThat(read(text("-----------", dashed))).containsExactly(board);
    assertThat(read(text("Level -1", dashed.get(0), rows(PUZZLE, separator, "0"))))
        .containsExactly(PUZZLE);
  }

  @Test
  void lettersThatAreCellsAreNotReadAsWords() {
    String rows = text("Grid 1", "abcd", "cdab", "badc", "dcba");
    assertThat(read(rows, options(2, 2, "abcd", null))).containsExactly("1234341221434321");
  }

  @Test
  void cellsOutsideTheBracketsAreNotIgnored() {
    List<String> bracketed =
        rows(SOLUTION, ", ", "").stream().map(row -> "[" + row + "],").toList();
    String row = bracketed.get(2);
    for (String damaged :
        List.of(
            row + " 5", row + " " + row + " // two", "1 2 3 4 5 " + row, row + " and " + CLASH)) {
      assertThat(read(withRow(bracketed, 2, damaged)))
          .singleElement()
          .asString()
          .startsWith("row-length 3:");
    }
    assertThat(read(withRow(bracketed, 2, "grid[2] = " + row + " row 3")))
        .containsExactly(SOLUTION);
    assertThat(read(text(bracketed.subList(0, 4), "second =", bracketed)))
        .containsExactly("row-count 4:1", SOLUTION);
  }

  @Test
  void aSavesStateSectionIsCheckedAgainstItsPuzzleSection() {
    String saved =
        text(
            "[Puzzle]",
            A,
            "[state]",
            rows(SOLUTION, "", "."),
            "[PencilMarks]",
            Collections.nCopies(9, ",12,,345,,,,,"));
    assertThat(read(saved + saved))
        .containsExactly(PUZZLE + ">" + SOLUTION, PUZZLE + ">" + SOLUTION);
    assertThat(read(saved, ReadOptions.standard().forGivens())).containsExactly(PUZZLE);
    assertThat(read(saved + text(B))).endsWith(OTHER_PUZZLE);
    assertThat(read(text("[Puzzle]", A, B, "[Colours]", "", "1", "[Puzzle]", A, "Next", B)))
        .containsExactly(PUZZLE, OTHER_PUZZLE, PUZZLE, OTHER_PUZZLE);
    assertThat(read(text(A, "[State]", B))).containsExactly(PUZZLE, "row-count 10:1");
    assertThat(messages(text("[State]", B))).contains("no [Puzzle] above");
    assertThat(
            read(
                text(
                    "[Puzzle],,,,,,,,", "Monday", rows(PUZZLE), "[State],,,,,,,,", rows(SOLUTION))))
        .containsExactly(PUZZLE + ">" + SOLUTION);
    assertThat(read(text("[Puzzle]", A, "[Puzzle]", "[State]", B, "[Puzzle]")))
        .containsExactly(PUZZLE, "row-count 11:1", "row-count 22:1");
  }

  @Test
  void aSaveThatIsCutOffIsMalformed() {
    assertThat(read(text("[Puzzle]", A, "[State]"))).containsExactly("row-count 11:1");
    assertThat(messages(text("[Puzzle]", A, "[State]"))).contains("has no rows");
    assertThat(read(text("[Puzzle]", A.subList(0, 8), "[State]", A.subList(0, 2))))
        .containsExactly("row-count 9:1, row-count 12:1");
  }

  @ParameterizedTest
  @CsvSource({
    "4,4,4",
    "6,12,6",
    "15,15,15",
    "16,16,16",
    "25,25,25",
    "16,3,4",
    "7,7,0",
    "8,9,0",
    "26,26,0"
  })
  void suggestsTheSizeThatAFileHasTheShapeOf(int width, int rows, int size) {
    String message =
        messages(
            ((rows < 4 ? 1 : Math.min(width, 25)) + " ").repeat(width).concat("\n").repeat(rows));
    assertThat(message.contains("--size")).isEqualTo(size > 0);
    assertThat(message).contains(size > 0 ? "or --size " + size : "cells, not 9".substring(5));
  }

  @Test
  @Tag("slow")
  void boardsBeyondTheHeadAreReadTheSameWay() {
    List<String> boards = read(csv(PUZZLE).repeat(5000) + text(rows(SOLUTION, ";", "")));
    assertThat(boards.subList(0, 5000)).containsOnly(PUZZLE);
    assertThat(boards.get(5000)).startsWith("row-length 45001:");
  }

  @Test
  void aBoardInAnotherLayoutOrAlphabetIsNeverSkipped() {
    String array = text(rows(PUZZLE, ", ", "0").stream().map(row -> "[" + row + "],").toList());
    assertThat(read(array + text("", rows(CLASH, "", "."))))
        .hasSize(2)
        .last()
        .asString()
        .startsWith("row-length 11:");
    assertThat(read(text(rows(PUZZLE), "", rows(EMPTY, " ", "None"))))
        .hasSize(2)
        .last()
        .asString()
        .startsWith("row-length 11:");
    assertThat(read(text(A, "", Collections.nCopies(9, "bacdefghi")))).hasSize(2);
    assertThat(read(text(A, "", rows(EMPTY, "", "*")))).containsExactly(PUZZLE, EMPTY);
  }

  @Test
  void codeAroundAnArrayIsIgnored() {
    assertThat(
            read(
                text(
                    "g[9][9] = {",
                    rows(PUZZLE, ",", "0").stream().map(row -> "{" + row + "},// 1").toList(),
                    "};")))
        .containsExactly(PUZZLE);
  }

  @Test
  void longNumbersAndDecimalCommasAreCells() {
    assertThat(read(text(rows(SOLUTION, " ", "")).replaceAll("[1-9]", "$0,0")))
        .containsExactly(SOLUTION);
    assertThat(
            read(
                "1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1\n".replaceAll("[1-4]", "$0.000000"),
                options(2, 2, null, null)))
        .containsExactly("1234341221434321");
  }

  @Test
  void aStateFindsItsPuzzlePastOtherSections() {
    assertThat(read(text("[Puzzle]", A, "[Notes]", "[State]", B)))
        .containsExactly(PUZZLE + ">" + OTHER_PUZZLE);
    assertThat(read(text("[Puzzle]", A, "[Solution]", A, "[State]", B)))
        .containsExactly(PUZZLE, PUZZLE + ">" + PUZZLE, PUZZLE + ">" + OTHER_PUZZLE);
  }

  @Test
  void theSizeOfPackedBoardsIsSuggested() {
    assertThat(messages("12..\n".repeat(4))).endsWith("--size 4");
    assertThat(messages("ABCD ..EF 12.. G...\n".repeat(16))).endsWith("--size 16");

    assertThat(messages("1,2,3,4,5,6,7,8,9,10\n".repeat(10))).endsWith("--size 10");
  }

  @Test
  void barsMayStandBetweenCellsOrBetweenBoxes() {
    assertThat(read(text(rows(PUZZLE, "|", "")))).containsExactly(PUZZLE);
    assertThat(read(text(rows(PUZZLE, "|", " ")).replaceAll("(?m)^.*$", "|$0|")))
        .containsExactly(PUZZLE);
    assertThat(read("|12|34|\n|34|12|\n|21|43|\n|43|21|\n", options(2, 2, null, null)))
        .containsExactly("1234341221434321");
    assertThat(
            read(
                "||1 2||3 4||\n||3 4||1 2||\n||2 1||4 3||\n||4 3||2 1||\n",
                options(2, 2, null, null)))
        .containsExactly("1234341221434321");
    String wide = "10" + "|".repeat(9) + "\n";
    assertThat(read(wide.repeat(10), options(2, 5, null, null)))
        .containsExactly("a.........".repeat(10));
  }

  @Test
  void aRowThatLostItsFrameKeepsItsCells() {
    List<String> framed = rows(SOLUTION, "|", "").stream().map(row -> "|" + row + "|").toList();
    assertThat(read(withRow(framed, 4, rows(SOLUTION, "|", "").get(4)))).containsExactly(SOLUTION);
    assertThat(read(text(framed, "5"))).containsExactly("row-count 10:1, row-length 10:2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "sep=;",
        "\"sep=;\"",
        "SEP=,",
        "---;;;;;;;;",
        "],",
        "Day 1 2 3 4",
        "(new)",
        "Set-1"
      })
  void decorationAndTitlesAboveABoardHoldNoCells(String line) {
    assertThat(read(text(line, rows(PUZZLE, ";", "")))).containsExactly(PUZZLE);
  }

  @Test
  void manyTitlesInARowAreStillTitles() {
    assertThat(read(text(Collections.nCopies(12, "A few notes here"), A))).containsExactly(PUZZLE);
  }

  @Test
  void aWordEndsAnArrayAndAnEmptyLineDoesNot() {
    List<String> array = rows(SOLUTION, ", ", "").stream().map(row -> "[" + row + "],").toList();
    assertThat(read(text(array.subList(0, 4), "", array.subList(4, 9)))).containsExactly(SOLUTION);
    assertThat(read(text(array.subList(0, 4), "second = [", array.subList(4, 9))))
        .containsExactly("row-count 4:1", "row-count 10:1");
    assertThat(read(withRow(array, 2, "[\"4, 6, 5]"))).containsExactly("bad-cell 3:2");
    assertThat(read(withRow(array, 2, "at(2) " + array.get(2) + " (3)")))
        .containsExactly("row-length 3:37");
    assertThat(read(withRow(array, 2, "at(2) " + array.get(2) + " row(3)")))
        .containsExactly(SOLUTION);
  }

  @Test
  void aFarTooLongRowIsReportedAsTooLong() {
    assertThat(messages(withRow(A, 3, "ab ".repeat(10_000)))).contains("far too long");
  }
}
