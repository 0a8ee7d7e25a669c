package org.sudokuvalidator.input.workbook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.CLASH;
import static org.sudokuvalidator.Boards.SOLUTION;
import static org.sudokuvalidator.input.workbook.Workbooks.grid;
import static org.sudokuvalidator.input.workbook.Workbooks.ods;
import static org.sudokuvalidator.input.workbook.Workbooks.read;
import static org.sudokuvalidator.input.workbook.Workbooks.xlsx;
import static org.sudokuvalidator.input.workbook.Workbooks.zip;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.sudokuvalidator.Boards;

/** Workbooks as programs other than Excel and LibreOffice write them. */
class OtherWritersTest {
  private static final String SHEET = "xl/worksheets/sheet1.xml";

  /** The parts of a workbook whose first sheet has the solution, but for the given cell in A1. */
  private static Map<String, String> withFirstCell(String cell) throws IOException {
    String rows =
        Boards.rows(SOLUTION, "", "").stream()
            .map(row -> "<row>" + row.replaceAll("\\d", "<c><v>$0</v></c>") + "</row>")
            .collect(Collectors.joining());
    Map<String, String> parts = Workbooks.parts("libreoffice.xlsx");
    parts.put(
        SHEET,
        "<worksheet><sheetData>"
            + rows.replaceFirst("<c>.*?</c>", cell)
            + "</sheetData></worksheet>");
    return parts;
  }

  private static String odsWithFirstCell(String cell) throws IOException {
    return read(ods(grid(SOLUTION, "").replaceFirst("<table-cell>.*?</table-cell>", cell)));
  }

  @Test
  void aFormulasSavedZeroIsRefusedIfTheWorkbookNeedsRecalculation() throws IOException {
    Map<String, String> parts = withFirstCell("<c><f>B1</f><v>0</v></c>");
    assertThat(read(zip(parts))).contains("." + SOLUTION.substring(1));
    parts.compute(
        "xl/workbook.xml", (name, xml) -> xml.replace("<calcPr ", "<calcPr fullCalcOnLoad='1' "));
    assertThat(read(zip(parts))).contains("the formula in A1 has no saved value");
  }

  @Test
  void aDateIsReadAsOneButASmallValueStaysAValue() throws IOException {
    Map<String, String> parts = withFirstCell("<c s='1'><v>1</v></c>");
    parts.put(
        "xl/styles.xml",
        "<styleSheet><cellXfs><xf numFmtId='0'/><xf numFmtId='14'/></cellXfs></styleSheet>");
    assertThat(read(zip(parts))).contains(SOLUTION);
    parts.compute(
        SHEET,
        (name, xml) ->
            xml.replace("<sheetData>", "<sheetData><row><c s='1'><v>46083</v></c></row>"));
    assertThat(read(zip(parts))).contains("2026-03-02 " + SOLUTION);
  }

  @Test
  void theWorkbooksPartMayHaveAnyName() throws IOException {
    Map<String, String> renamed = new HashMap<>();
    withFirstCell("<c><v>1</v></c>")
        .forEach(
            (name, xml) ->
                renamed.put(
                    name.replace("workbook.xml", "book1.xml"),
                    xml.replace("workbook.xml", "book1.xml")));
    assertThat(read(zip(renamed))).contains(SOLUTION);
  }

  @Test
  void whatTheLibraryCannotReadIsNamedAndNotCalledDamage() throws IOException {
    assertThat(read(xlsx("<row><c t='d'><v>2026-03-02</v></c></row>")))
        .contains("has dates in ISO form");
    assertThat(
            read(
                xlsx(
                    "<row><c><f t='shared' ref='A1:B1' si='0'>WEEK1!A1</f><v>1</v></c><c><f t='shared' si='0'/><v>1</v></c></row>")))
        .contains("names a sheet");
    Map<String, String> strict = Workbooks.parts("libreoffice.xlsx");
    strict.replaceAll(
        (name, xml) ->
            xml.replace(
                    "schemas.openxmlformats.org/spreadsheetml/2006",
                    "purl.oclc.org/ooxml/spreadsheetml")
                .replace(
                    "schemas.openxmlformats.org/officeDocument/2006",
                    "purl.oclc.org/ooxml/officeDocument"));
    assertThat(read(zip(strict))).contains("is in Strict Open XML");
  }

  @Test
  void inAnOdsTheValueWinsOverWhatIsShown() throws IOException {
    assertThat(
            odsWithFirstCell(
                "<table-cell value-type='string' string-value='9'><p>1</p></table-cell>"))
        .contains("9" + SOLUTION.substring(1));
    assertThat(odsWithFirstCell("<table-cell value-type='boolean' boolean-value='true'/>"))
        .contains("A1 holds 'true'");
    assertThat(odsWithFirstCell("<table-cell value-type='date' date-value='2026-03-02'/>"))
        .contains("A1 holds '2026-03-02'");
    assertThat(
            odsWithFirstCell(
                "<table-cell><p><annotation><p>is it 7?</p></annotation>1</p></table-cell>"))
        .contains(SOLUTION);
  }

  @Test
  void theCacheOfALinkIsNoSheet() throws IOException {
    assertThat(
            read(
                ods(
                    grid(SOLUTION, "")
                        + "</table><table name='Link'><table-source/>"
                        + grid(CLASH, ""))))
        .isEqualTo("S " + SOLUTION);
  }
}
