package org.sudokuvalidator.input.workbook;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.OTHER_PUZZLE;
import static org.sudokuvalidator.Boards.OTHER_SOLUTION;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.SOLUTION;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sudokuvalidator.Boards;
import org.sudokuvalidator.input.BoardSources;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.BoardSource;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.board.Range;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Variants;

class WorkbookSourceTest {
  private static final String BLANK_LAST_ROW = PUZZLE.substring(0, 72) + ".".repeat(9);

  @ParameterizedTest
  @ValueSource(strings = {"libreoffice.xlsx", "libreoffice.ods"})
  void readsEverySheetThatLibreOfficeSaved(String name) throws IOException {
    assertThat(read(Boards.gzip(fixture(name))))
        .contains(
            "sheet Read me",
            "title Monday's puzzle",
            "Monday's puzzle " + PUZZLE,
            "first " + PUZZLE + ">" + SOLUTION,
            "second " + OTHER_PUZZLE + ">" + OTHER_SOLUTION,
            "Formulas " + Boards.put(SOLUTION, "B1", '.'),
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
  void aNumberTooLongToBeKeptIsNoBoardOfZeros() {
    assertThat(CellTexts.number(1234341221434320d)).isEqualTo("1.23434122143432E+15");
    assertThat(CellTexts.number(Math.nextDown(5d))).isEqualTo("5");
  }

  @Test
  void aCutOffOrAlteredFileIsUnreadable() throws IOException {
    byte[] book = ods(grid(PUZZLE, ""));
    String altered = new String(book, ISO_8859_1).replace("<p>7", "<p>2");
    assertThat(read(Arrays.copyOf(book, book.length - 30))).startsWith("unreadable");
    assertThat(read(altered.getBytes(ISO_8859_1))).startsWith("unreadable");
  }

  @Test
  void lostSharedStringsAreNotReadAsBlanks() throws IOException {
    Map<String, String> parts = new HashMap<>();
    try (ZipInputStream zip =
        new ZipInputStream(new ByteArrayInputStream(fixture("libreoffice.xlsx")))) {
      for (ZipEntry part = zip.getNextEntry(); part != null; part = zip.getNextEntry()) {
        parts.put(part.getName(), new String(zip.readAllBytes(), UTF_8));
      }
    }
    parts.remove("xl/sharedStrings.xml");
    assertThat(read(zip(parts))).startsWith("unreadable");
  }

  @Test
  void whatIsNoReadableWorkbookIsRefusedWithItsCause() throws IOException {
    assertThat(read(zip(Map.of("a.csv", PUZZLE)))).startsWith("unsupported-file: this is a zip");
    assertThat(read(odsWith("META-INF/manifest.xml", "<m><encryption-data/></m>")))
        .startsWith("unsupported-file: this file has a password");
    assertThat(read(ods("<a>".repeat(200)))).contains("100 levels");
    assertThat(read(ods("<a b='" + "c".repeat(5_000_000) + "'/>"))).contains("bytes of XML");
    assertThat(read(ods(row("&entity;", 1)))).startsWith("unreadable");
    assertThat(read(ods(""))).startsWith("no-board");
  }

  private static byte[] fixture(String name) throws IOException {
    return Files.readAllBytes(Path.of("src/test/resources/workbooks", name));
  }

  private static String grid(String board, String margin) {
    return Boards.rows(board).stream()
        .map(cells -> row(margin + cells, 1))
        .collect(Collectors.joining());
  }

  private static String row(String cells, int repeats) {
    return "<table-row number-rows-repeated='%d'><table-cell><p>%s</p></table-cell></table-row>"
        .formatted(repeats, cells.replace(",", "</p></table-cell><table-cell><p>"));
  }

  private static byte[] ods(String rows) throws IOException {
    return odsWith(
        "content.xml",
        "<d><body><spreadsheet><table name='S'>" + rows + "</table></spreadsheet></body></d>");
  }

  private static byte[] odsWith(String part, String xml) throws IOException {
    return zip(Map.of("mimetype", "application/vnd.oasis.opendocument.spreadsheet", part, xml));
  }

  private static byte[] zip(Map<String, String> parts) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      zip.setLevel(Deflater.NO_COMPRESSION);
      for (Map.Entry<String, String> part : parts.entrySet()) {
        zip.putNextEntry(new ZipEntry(part.getKey()));
        zip.write(part.getValue().getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }

  private static String read(byte[] book) {
    return read(book, ReadOptions.standard());
  }

  private static String read(byte[] book, String range) {
    ReadOptions usual = ReadOptions.standard();
    return read(
        book,
        new ReadOptions(
            usual.shape(),
            false,
            List.of(),
            0,
            Range.parse(range),
            UTF_8,
            usual.purpose(),
            Variants.NONE));
  }

  /** One line for each entry, and for what ended the reading. */
  private static String read(byte[] book, ReadOptions options) {
    List<String> lines = new ArrayList<>();
    try (BoardSource source = BoardSources.open(new ByteArrayInputStream(book), options)) {
      for (Entry entry = source.next(); entry != null; entry = source.next()) {
        lines.add(describe(entry));
      }
    } catch (FileFault e) {
      lines.add(describe(e.fault()));
    } catch (IOException e) {
      lines.add("unreadable: " + e.getMessage());
    }
    return String.join("\n", lines);
  }

  private static String describe(Entry entry) {
    if (entry instanceof PassedOver part) {
      return part.kind().id() + " " + part.text();
    }
    if (entry instanceof Board board) {
      return board.isMalformed()
          ? describe(board.faults().get(0))
          : board.grids().stream()
              .map(placed -> Boards.line(placed.grid()))
              .collect(Collectors.joining(">", board.id() + " ", ""));
    }
    Fault fault = (Fault) entry;
    String place =
        fault.place() == null
            ? ""
            : " at " + fault.place().sheet() + "!" + fault.place().sheetCell();
    return fault.kind().id() + place + ": " + fault.message() + fault.advice();
  }
}
