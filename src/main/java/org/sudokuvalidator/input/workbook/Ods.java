package org.sudokuvalidator.input.workbook;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.CellReader;
import org.sudokuvalidator.input.board.FileFault;

/**
 * An .ods, streamed from its XML. The SODS library is not used: it drops a row that is repeated
 * over 10,000 times in silence, and makes an object of every cell of an empty, formatted area.
 */
final class Ods implements Workbook {
  private static final String TYPE = "application/vnd.oasis.opendocument.spreadsheet";
  private static final String MANIFEST = "META-INF/manifest.xml";

  /** A sheet is a table in the spreadsheet, in the body, in the document. */
  private static final int SHEET_DEPTH = 4;

  private static final int MOST_COLUMNS = 16_384;
  private static final int MOST_SPACES = 1000;
  private static final Set<String> NUMBERS = Set.of("float", "percentage", "currency");
  private static final Pattern ERROR = Pattern.compile("#[A-Z].*|Err:\\d+");

  private final Archive archive;

  Ods(Archive archive) throws FileFault, IOException {
    this.archive = archive;
    archive.verify();
    if (archive.has(MANIFEST)) {
      for (Xml manifest = new Xml(archive.open(MANIFEST)); manifest.nextIn(0); ) {
        if (manifest.name().equals("encryption-data")) {
          throw Refusals.password();
        }
      }
    }
  }

  static boolean isIn(Archive archive) throws IOException {
    try {
      return archive.has("mimetype")
          && TYPE.equals(
              new String(archive.open("mimetype").readNBytes(TYPE.length()), ISO_8859_1));
    } catch (IOException e) {
      throw Refusals.damaged(e);
    }
  }

  @Override
  public Cursor cursor() throws IOException {
    return new OdsCursor(new Xml(archive.open("content.xml")));
  }

  @Override
  public void close() {}

  private static final class OdsCursor implements Cursor {
    private final Xml xml;
    private long rowsAbove;
    private boolean linked;

    OdsCursor(Xml xml) {
      this.xml = xml;
    }

    @Override
    public @Nullable String nextSheet() throws FileFault, IOException {
      rowsAbove = 0;
      linked = false;
      while (xml.nextIn(0)) {
        xml.startStretch();
        if (xml.depth() == SHEET_DEPTH && xml.name().equals("table")) {
          return xml.attribute("name");
        }
      }
      return null;
    }

    @Override
    public @Nullable SheetRow nextRow() throws FileFault, IOException {
      try {
        while (xml.nextIn(SHEET_DEPTH)) {
          xml.startStretch();
          // A table with a source is the cache of a link to another file, and no sheet.
          linked |= xml.name().equals("table-source");
          if (xml.name().equals("table-row") && !linked) {
            long first = rowsAbove + 1;
            rowsAbove += count(xml, "number-rows-repeated");
            List<String> cells = cells();
            if (!cells.isEmpty()) {
              return new SheetRow(first, rowsAbove, cells);
            }
          }
        }
        return null;
      } catch (NumberFormatException e) {
        throw Refusals.damaged(e);
      }
    }

    private List<String> cells() throws FileFault, IOException {
      List<String> cells = new ArrayList<>();
      long column = 1;
      for (int row = xml.depth(); xml.nextIn(row); ) {
        long end = column + count(xml, "number-columns-repeated");
        for (String text = cell(); column < end && !text.isBlank(); column++) {
          Refusals.limit(column, MOST_COLUMNS, "columns");
          SheetRow.put(cells, (int) column, text);
        }
        column = end;
      }
      return cells;
    }

    private String cell() throws FileFault, IOException {
      String type = xml.attribute("value-type");
      String number = NUMBERS.contains(type) ? xml.attribute("value") : "";
      String string = xml.attribute("string-value");
      String other =
          xml.attribute("boolean-value")
              + xml.attribute("date-value")
              + xml.attribute("time-value");
      boolean uncomputed = !xml.attribute("formula").isEmpty() && !type.equals("string");
      String shown = paragraphs();
      // An error may be saved with the value 0, which would be a blank.
      if (!number.isEmpty() && (shown == null || !ERROR.matcher(shown).matches())) {
        return CellTexts.number(Double.parseDouble(number));
      }
      // A string's value wins over the text that is shown (ODF 1.3, 19.389).
      if (!string.isEmpty()) {
        return string;
      }
      return shown != null ? shown : uncomputed && other.isEmpty() ? CellReader.UNCOMPUTED : other;
    }

    /** The cell's own text, without that of its comment or drawings; null if it has none. */
    private @Nullable String paragraphs() throws FileFault, IOException {
      String text = null;
      for (int cell = xml.depth(); xml.nextIn(cell); ) {
        if (xml.depth() == cell + 1 && (xml.name().equals("p") || xml.name().equals("h"))) {
          text = (text == null ? "" : text + "\n") + xml.text(OdsCursor::whiteSpace);
          Xml.limitCell(text.length());
        }
      }
      return text;
    }

    private static String whiteSpace(Xml element) {
      return switch (element.name()) {
        case "s" -> " ".repeat(Math.min(count(element, "c"), MOST_SPACES));
        case "tab" -> "\t";
        case "line-break" -> "\n";
        default -> "";
      };
    }

    private static int count(Xml element, String attribute) {
      String count = element.attribute(attribute);
      return count.isEmpty() ? 1 : Math.max(1, Integer.parseInt(count));
    }
  }
}
