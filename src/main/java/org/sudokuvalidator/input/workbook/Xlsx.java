package org.sudokuvalidator.input.workbook;

import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.files.Explained;
import org.sudokuvalidator.input.board.CellReader;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.Shape;

/** An .xlsx or .xlsm, whose rows fastexcel streams. It reports damage by any runtime exception. */
final class Xlsx implements Workbook {
  /**
   * Matches a number format that has a day, a year or an hour outside its quoted texts and colours.
   */
  private static final Pattern DATE_FORMAT =
      Pattern.compile("(?i)(?:\"[^\"]*+\"|\\[[^\\]]*+]|\\\\.|[^\"\\[\\\\dyh])*+[dyh]");

  /**
   * Numbers up to this may be a board's values, so they stay numbers even if formatted as dates.
   */
  private static final int HIGHEST_VALUE = Shape.LARGEST_SIDE;

  private static final String PARTS = "[Content_Types].xml";
  private static final int LAST_DATE = 2_958_465;

  private final XlsxSurvey survey;
  private final ReadableWorkbook book;

  Xlsx(Archive archive) throws FileFault, IOException {
    archive.verify();
    survey = new XlsxSurvey(archive);
    try {
      book = new ReadableWorkbook(archive.file(), new ReadingOptions(survey.hasStyles(), false));
    } catch (IOException | RuntimeException e) {
      throw explained(e);
    }
  }

  /**
   * Whether a zip has a workbook's part, under its usual name or one that its list of parts gives.
   */
  static boolean isIn(Archive archive) throws FileFault, IOException {
    for (Xml parts = archive.has(PARTS) ? new Xml(archive.open(PARTS)) : null;
        parts != null && parts.nextIn(0); ) {
      if (parts.attribute("ContentType").matches(".*\\.sheet\\.(macroEnabled\\.)?main\\+xml")) {
        return true;
      }
    }
    return archive.has("xl/workbook.xml");
  }

  private Explained explained(Exception cause) {
    return survey.obstacle().isEmpty()
        ? Refusals.damaged(cause)
        : new Explained(
            "this workbook "
                + survey.obstacle()
                + ", which cannot be read; save it as .ods, or its sheets as CSV",
            cause);
  }

  @Override
  public Cursor cursor() {
    return new XlsxCursor();
  }

  @Override
  public void close() throws IOException {
    book.close();
  }

  private String text(Cell cell) {
    Object value = cell.getValue();
    if (value == null) {
      // If one formula has no saved value, assume that the program that wrote the file computed
      // none.
      return survey.hasUncomputedFormula() && cell.getType() == CellType.FORMULA
          ? CellReader.UNCOMPUTED
          : "";
    }
    if (value instanceof BigDecimal number) {
      return text(cell, number.doubleValue());
    }
    // Excel writes a carriage return as _x000D_.
    return value instanceof String text
        ? text.replace("_x000D_", "\r")
        : value.toString().toUpperCase(Locale.ROOT);
  }

  private String text(Cell cell, double number) {
    if (number == 0 && cell.getType() == CellType.FORMULA && survey.isLeftToCompute()) {
      return CellReader.UNCOMPUTED;
    }
    String format = cell.getDataFormatString();
    if (number <= HIGHEST_VALUE
        || number > LAST_DATE
        || format == null
        || !DATE_FORMAT.matcher(format).lookingAt()) {
      return CellTexts.number(number);
    }
    // Convert by hand, since Cell.asDate throws for a formula.
    LocalDateTime date =
        (book.isDate1904() ? LocalDate.of(1904, 1, 1) : LocalDate.of(1899, 12, 30))
            .atStartOfDay()
            .plusSeconds(Math.round(number * Duration.ofDays(1).toSeconds()));
    return date.toString().replace("T00:00", "").replace('T', ' ');
  }

  private final class XlsxCursor implements Cursor {
    private final Iterator<Sheet> sheets = book.getSheets().iterator();
    private Stream<Row> stream = Stream.empty();
    private Iterator<Row> rows = Collections.emptyIterator();

    @Override
    public @Nullable String nextSheet() throws IOException {
      try {
        stream.close();
        if (!sheets.hasNext()) {
          return null;
        }
        Sheet sheet = sheets.next();
        stream = sheet.openStream();
        rows = stream.iterator();
        return Objects.requireNonNull(sheet.getName());
      } catch (IOException | RuntimeException e) {
        throw explained(e);
      }
    }

    @Override
    public @Nullable SheetRow nextRow() throws IOException {
      try {
        while (rows.hasNext()) {
          List<String> cells = new ArrayList<>();
          long number = 0;
          for (Cell cell : rows.next()) {
            if (cell != null) {
              // The row's own number is one too low where the file leaves it out.
              number = cell.getAddress().getRow() + 1L;
              SheetRow.put(cells, cell.getColumnIndex() + 1, text(cell));
            }
          }
          if (!cells.isEmpty()) {
            return new SheetRow(number, number, cells);
          }
        }
        return null;
      } catch (RuntimeException e) {
        throw explained(e);
      }
    }
  }
}
