package org.sudokuvalidator.input.workbook;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.sudokuvalidator.Boards;
import org.sudokuvalidator.input.BoardSources;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.BoardSource;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Variants;
import org.sudokuvalidator.input.places.Range;

/** Makes small workbooks for tests, and says what reading one gives. */
public final class Workbooks {
  private Workbooks() {}

  static byte[] fixture(String name) throws IOException {
    return Files.readAllBytes(Path.of("src/test/resources/workbooks", name));
  }

  static Map<String, String> parts(String fixture) throws IOException {
    Map<String, String> parts = new HashMap<>();
    try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(fixture(fixture)))) {
      for (ZipEntry part = zip.getNextEntry(); part != null; part = zip.getNextEntry()) {
        parts.put(part.getName(), new String(zip.readAllBytes(), UTF_8));
      }
    }
    return parts;
  }

  /** LibreOffice's workbook, with other rows on its first sheet. */
  static byte[] xlsx(String rows) throws IOException {
    return xlsxWith(
        "xl/worksheets/sheet1.xml", "<worksheet><sheetData>" + rows + "</sheetData></worksheet>");
  }

  static byte[] xlsxWith(String part, String xml) throws IOException {
    Map<String, String> parts = parts("libreoffice.xlsx");
    parts.put(part, xml);
    return zip(parts);
  }

  static String grid(String board, String margin) {
    return Boards.rows(board).stream()
        .map(cells -> row(margin + cells, 1))
        .collect(Collectors.joining());
  }

  static String row(String cells, int repeats) {
    return "<table-row number-rows-repeated='%d'><table-cell><p>%s</p></table-cell></table-row>"
        .formatted(repeats, cells.replace(",", "</p></table-cell><table-cell><p>"));
  }

  public static byte[] ods(String rows) throws IOException {
    return odsWith(
        "content.xml",
        "<d><body><spreadsheet><table name='S'>" + rows + "</table></spreadsheet></body></d>");
  }

  /** A workbook with one board on each sheet, given as a name and then its board. */
  public static byte[] sheets(String... namesAndBoards) throws IOException {
    StringBuilder tables = new StringBuilder();
    for (int at = 0; at < namesAndBoards.length; at += 2) {
      tables.append(
          "<table name='%s'>%s</table>"
              .formatted(namesAndBoards[at], grid(namesAndBoards[at + 1].replace('.', '0'), "")));
    }
    return odsWith("content.xml", "<d><body><spreadsheet>" + tables + "</spreadsheet></body></d>");
  }

  static byte[] odsWith(String part, String xml) throws IOException {
    return zip(Map.of("mimetype", "application/vnd.oasis.opendocument.spreadsheet", part, xml));
  }

  public static byte[] zip(Map<String, String> parts) throws IOException {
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

  static String read(byte[] book) {
    return read(book, ReadOptions.standard());
  }

  static String read(byte[] book, String range) {
    ReadOptions usual = ReadOptions.standard();
    return read(
        book,
        new ReadOptions(
            usual.shape(),
            false,
            ReadOptions.Chosen.NONE,
            0,
            Range.parse(range),
            UTF_8,
            usual.purpose(),
            Variants.NONE));
  }

  /** One line for each entry, and for what ended the reading. */
  static String read(byte[] book, ReadOptions options) {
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
