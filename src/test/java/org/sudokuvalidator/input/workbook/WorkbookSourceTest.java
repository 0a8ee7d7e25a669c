package org.sudokuvalidator.input.workbook;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.OTHER_PUZZLE;
import static org.sudokuvalidator.Boards.OTHER_SOLUTION;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.SOLUTION;
import static org.sudokuvalidator.input.workbook.Workbooks.fixture;
import static org.sudokuvalidator.input.workbook.Workbooks.grid;
import static org.sudokuvalidator.input.workbook.Workbooks.ods;
import static org.sudokuvalidator.input.workbook.Workbooks.odsWith;
import static org.sudokuvalidator.input.workbook.Workbooks.parts;
import static org.sudokuvalidator.input.workbook.Workbooks.read;
import static org.sudokuvalidator.input.workbook.Workbooks.row;
import static org.sudokuvalidator.input.workbook.Workbooks.xlsx;
import static org.sudokuvalidator.input.workbook.Workbooks.zip;

import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sudokuvalidator.Boards;

class WorkbookSourceTest {
  private static final String BLANK_LAST_ROW = PUZZLE.substring(0, 72) + ".".repeat(9);

  @ParameterizedTest
  @ValueSource(strings = {"libreoffice.xlsx", "libreoffice.ods"})
  void readsEverySheetThatLibreOfficeSaved(String name) throws IOException {
    assertThat(read(Boards.gzip(fixture(name))))
        .contains(
            "sheet Read me",
            "Monday's puzzle " + PUZZLE,
            "first " + PUZZLE + ">" + SOLUTION,
            "second " + OTHER_PUZZLE + ">" + OTHER_SOLUTION,
            "Formulas " + PUZZLE + ">" + Boards.put(SOLUTION, "B1", '.'),
            "bad-cell at Error!C2: C2 holds '#DIV/0!'")
        .doesNotContain("title Fill in each grid");
  }

  @Test
  void aFormulaThatWasNeverComputedIsABadCell() throws IOException {
    assertThat(read(fixture("openpyxl.xlsx")))
        .contains(
            "Monday's puzzle " + PUZZLE,
            "bad-cell at Error!C2: the formula in C2 has no saved value");
  }

  @Test
  void aRangeReadsItsSheetOrListsThoseThereAre() throws IOException {
    byte[] book = fixture("libreoffice.xlsx");
    assertThat(read(book, "monday!B2:J10")).isEqualTo("Monday " + PUZZLE);
    assertThat(read(book, "Friday!B2:J10")).startsWith("no-board").contains("'Monday', 'Results'");
    assertThat(read(book, "Monday!M2:U10")).startsWith("no-board: there is nothing in");
  }

  @Test
  void aPuzzleAtA1MayEndInABlankRow() throws IOException {
    assertThat(read(ods(grid(BLANK_LAST_ROW, "")))).isEqualTo("S " + BLANK_LAST_ROW);
  }

  @Test
  void aSolutionThatLostItsLastRowIsRefused() throws IOException {
    assertThat(read(ods(grid(SOLUTION.substring(0, 72), "")))).startsWith("row-count");
  }

  @Test
  void aPuzzleElsewhereThatEndsInABlankRowNeedsItsRange() throws IOException {
    byte[] book = ods(row("", 1) + grid(BLANK_LAST_ROW, ","));
    assertThat(read(book)).startsWith("row-count").contains("--range 'S!B2:J10'");
    assertThat(read(book, "B2:J10")).isEqualTo("S " + BLANK_LAST_ROW);
  }

  @Test
  void aFarAwayCellIsRefusedUnlessARangeLeavesItOut() throws IOException {
    byte[] book = ods(grid(PUZZLE, "") + row("", 1_000_000) + row(",".repeat(99) + "1", 1));
    assertThat(read(book)).startsWith("unsupported-file").contains("CV1000010", "--range");
    assertThat(read(book, "A1:I9")).isEqualTo("S " + PUZZLE);
  }

  @Test
  void aMillionEmptyRowsKeepTheNumbersOfThoseBelow() throws IOException {
    assertThat(read(ods(row("", 1_000_000) + grid(PUZZLE, "")), "A1000001:I1000009"))
        .isEqualTo("S " + PUZZLE);
  }

  @Test
  void aRoundedLongNumberIsNotReadAsABoardOfZeros() {
    assertThat(CellTexts.number(1234341221434320d)).isEqualTo("1.23434122143432E+15");
    assertThat(CellTexts.number(Math.nextDown(5d))).isEqualTo("5");
  }

  @Test
  void aCutOffOrAlteredFileIsUnreadable() throws IOException {
    byte[] book = ods(grid(PUZZLE, ""));
    String altered = new String(book, ISO_8859_1).replace("<p>7", "<p>2");
    assertThat(read(Arrays.copyOf(book, book.length - 30))).startsWith("unreadable");
    assertThat(read(altered.getBytes(ISO_8859_1))).startsWith("unreadable");
    String sheet = new String(xlsx("<row r='1'><c r='A1'><v>777</v></c></row>"), ISO_8859_1);
    assertThat(read(sheet.replace(">777<", ">222<").getBytes(ISO_8859_1))).startsWith("unreadable");
  }

  @Test
  void lostSharedStringsAreNotReadAsBlanks() throws IOException {
    Map<String, String> parts = parts("libreoffice.xlsx");
    parts.remove("xl/sharedStrings.xml");
    assertThat(read(zip(parts))).startsWith("unreadable");
    int strings =
        parts("libreoffice.xlsx").get("xl/sharedStrings.xml").split("<si>", -1).length - 1;
    assertThat(read(xlsx("<row r='1'><c r='A1' t='s'><v>" + strings + "</v></c></row>")))
        .startsWith("unreadable");
  }

  @Test
  void whatIsNoReadableWorkbookIsRefusedWithItsCause() throws IOException {
    assertThat(read(zip(Map.of("a.csv", PUZZLE)))).startsWith("unsupported-file: this is a zip");
    assertThat(read(odsWith("META-INF/manifest.xml", "<m><encryption-data/></m>")))
        .startsWith("unsupported-file: this file has a password");

    assertThat(read(ods(row("&entity;", 1)))).startsWith("unreadable");
    assertThat(read(ods(""))).startsWith("no-board");
  }

  @Test
  void aPuzzleElsewhereThatEndsInABlankColumnNeedsItsRange() throws IOException {
    String puzzle = PUZZLE.replaceAll("(.{8}).", "$1.");
    byte[] book = ods(row("", 1) + grid(puzzle, ",,"));
    assertThat(read(book)).startsWith("row-length").contains("--range 'S!C2:K10'");
    assertThat(read(book, "C2:K10")).isEqualTo("S " + puzzle);
  }

  @Test
  void onlyAShortBoardThatHasGapsMayEndInBlankRows() throws IOException {
    assertThat(read(ods(row("Monday", 1) + grid(PUZZLE.substring(0, 63), ""))))
        .contains(PUZZLE.substring(0, 63) + ".".repeat(18));
    assertThat(read(ods(row("Monday", 1) + grid(SOLUTION.substring(0, 63), ""))))
        .contains("row-count")
        .doesNotContain("--range");
    assertThat(read(ods(grid(PUZZLE.substring(0, 36), ""))))
        .contains("no-board")
        .doesNotContain("--range");
  }

  @Test
  void aPuzzleAtA1MayLackItsLastTwoRowsAndColumnsButNoMore() throws IOException {
    String corner =
        Boards.put(SOLUTION, "A1", '.').substring(0, 63).replaceAll("(.{7})..", "$1..")
            + ".".repeat(18);
    assertThat(read(ods(grid(corner, "")))).isEqualTo("S " + corner);
    assertThat(read(ods(grid(PUZZLE.substring(0, 54), "")))).startsWith("row-count");
  }

  @Test
  void aCellOfAnOdsIsItsNumberUnlessItShowsAnError() throws IOException {
    String book = grid(Boards.put(PUZZLE, "A1", 'Q'), "");
    UnaryOperator<String> withA1 =
        cell -> book.replace("<table-cell><p>Q</p>", "<table-cell " + cell);
    assertThat(read(ods(withA1.apply("value-type='float' value='1'><p>1.00 €</p>"))))
        .isEqualTo("S " + Boards.put(PUZZLE, "A1", '1'));
    assertThat(read(ods(withA1.apply("value-type='float' value='0'><p>Err:502</p>"))))
        .startsWith("bad-cell at S!A1");
    assertThat(read(ods(withA1.apply("formula='of:=B1'>"))))
        .contains("the formula in A1 has no saved value");
    assertThat(read(ods(withA1.apply("formula='of:=B1' value-type='string'>"))))
        .isEqualTo("S " + PUZZLE);
  }

  @Test
  void aSheetOfMarksIsNoDamagedBoard() throws IOException {
    assertThat(read(ods(row("Name,Mark,Year", 1) + row("Jo,7,2", 12))))
        .startsWith("sheet S\nno-board");
  }

  @Test
  void aWideSheetOfOtherNumbersIsNoBoardUnlessOneIsInIt() throws IOException {
    String marks = row("Jo,71,82,93,64,55,46,37,7", 9);
    assertThat(read(ods(marks))).startsWith("sheet S\nno-board");
    assertThat(read(ods(marks + row("Al," + PUZZLE.substring(1), 1))))
        .contains("board-length at S!B10");
  }

  @Test
  void aSheetLongerThanItsHeadIsReadToItsEnd() throws IOException {
    assertThat(read(ods(row(PUZZLE, 1000) + row(OTHER_PUZZLE, 1))))
        .hasLineCount(1001)
        .endsWith(OTHER_PUZZLE);
  }

  @Test
  void rowsOutOfOrderAreDamage() throws IOException {
    assertThat(read(xlsx("<row r='2'><c r='A2'><v>1</v></c></row>".repeat(2))))
        .startsWith("unreadable");
  }
}
