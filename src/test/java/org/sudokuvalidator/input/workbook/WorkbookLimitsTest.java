package org.sudokuvalidator.input.workbook;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.input.workbook.Workbooks.grid;
import static org.sudokuvalidator.input.workbook.Workbooks.ods;
import static org.sudokuvalidator.input.workbook.Workbooks.parts;
import static org.sudokuvalidator.input.workbook.Workbooks.read;
import static org.sudokuvalidator.input.workbook.Workbooks.row;
import static org.sudokuvalidator.input.workbook.Workbooks.xlsx;
import static org.sudokuvalidator.input.workbook.Workbooks.xlsxWith;
import static org.sudokuvalidator.input.workbook.Workbooks.zip;

import java.io.IOException;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Each stated limit holds, and what is just inside it is read. */
class WorkbookLimitsTest {

  private static final String BOARD = grid(PUZZLE, "");

  private static void assertOverLimit(byte[] book, String limit) {
    assertThat(read(book)).contains("unsupported-file", "over the limit of " + limit);
  }

  @Test
  void aCellHasAtMost32767Characters() throws IOException {
    assertThat(read(ods(row("a".repeat(32_767), 1) + BOARD))).contains(PUZZLE);
    assertOverLimit(ods(row("a".repeat(32_768), 1)), "32,767");
    assertOverLimit(ods(row("a".repeat(20_000) + "</p><p>" + "a".repeat(20_000), 1)), "32,767");
    assertOverLimit(xlsx("<row><c t='str'><v>" + "a".repeat(32_768) + "</v></c></row>"), "32,767");
  }

  @Test
  void aRowHasLimitsOnItsColumnsAndItsCharacters() throws IOException {
    String repeated =
        "<table-row><table-cell number-columns-repeated='%d'><p>%s</p></table-cell></table-row>";
    assertOverLimit(ods(repeated.formatted(16_385, "1")), "16,384 columns");
    assertOverLimit(ods(repeated.formatted(1100, "a".repeat(1000))), "1,048,576 characters");
  }

  @Test
  void eachRepeatOfARowCountsTowardsTheLimits() throws IOException {
    assertOverLimit(ods(row("a".repeat(1000), 256_001)), "256,000,000 characters");
  }

  @Test
  void xmlHasLimitsOnItsDepthAndOnOneRow() throws IOException {
    assertOverLimit(ods("<a>".repeat(200)), "100 levels");
    assertOverLimit(ods("<a b='" + "c".repeat(5_000_000) + "'/>"), "4,194,304 bytes");
  }

  @Test
  void manyRowsTogetherMayBeOverTheLimitOfOne() throws IOException {
    String style = " s='" + "c".repeat(1_500_000) + "'/>";
    assertThat(read(ods(BOARD + ("<table-row" + style).repeat(4)))).isEqualTo("S " + PUZZLE);
    assertThat(read(xlsx(("<row r='1'" + style).repeat(4)))).contains(PUZZLE);
  }

  @Test
  void thereAreAtMost10000PartsAndSheets() throws IOException {
    Map<String, String> parts = parts("libreoffice.ods");
    IntStream.range(0, 10_000).forEach(part -> parts.put("p" + part, ""));
    assertOverLimit(zip(parts), "10,000 parts");
    assertOverLimit(ods("</table><table>".repeat(10_000)), "10,000 sheets");
  }

  @Test
  void aSizeThatTheIndexStatesIsRefusedBeforeAnythingIsUnpacked() throws IOException {
    byte[] book = ods(BOARD);
    int firstInIndex = new String(book, ISO_8859_1).indexOf("PK\001\002");
    book[firstInIndex + 27] = 0x41; // The top byte of the unpacked size.
    assertOverLimit(book, "1,024 MiB unpacked");
  }

  @Test
  void formulasThatTheLibraryWouldHoldHaveLimits() throws IOException {
    String formula = "<row><c r='A1'><f t='%s' ref='A1:A2'>%s</f><v>1</v></c></row>";
    assertOverLimit(xlsx(formula.formatted("array", "1").repeat(10_001)), "10,000 array formulas");
    assertOverLimit(
        xlsx(formula.formatted("shared", "1".repeat(9_951)).repeat(1000)), "10,000,000 characters");
  }

  @Test
  @Tag("slow")
  void sharedStringsHaveALimit() throws IOException {
    assertOverLimit(
        xlsxWith("xl/sharedStrings.xml", "<sst>" + "<si/>".repeat(1_500_001) + "</sst>"),
        "1,500,000");
  }

  @Test
  void aCellOffTheSheetIsDamageWhateverTheSheetsRootIsCalled() throws IOException {
    String sheet =
        "<other><sheetData><row r='1'><c r='ZZZZZZ1'><v>1</v></c></row></sheetData></other>";
    assertThat(read(xlsxWith("xl/worksheets/sheet1.xml", sheet))).startsWith("unreadable");
  }
}
