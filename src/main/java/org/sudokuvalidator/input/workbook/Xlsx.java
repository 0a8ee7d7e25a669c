package org.sudokuvalidator.input.workbook;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.FileFault;

/** An .xlsx or .xlsm, whose rows fastexcel streams. It reports damage by any runtime exception. */
final class Xlsx implements Workbook {
  private final boolean uncomputed;
  private final ReadableWorkbook book;

  Xlsx(Archive archive) throws FileFault, IOException {
    archive.verify();
    uncomputed = new XlsxSurvey(archive).hasUncomputedFormula();
    try {
      book = new ReadableWorkbook(archive.file());
    } catch (IOException | RuntimeException e) {
      throw Refusals.damaged(e);
    }
  }

  static boolean isIn(Archive archive) {
    return archive.has("xl/workbook.xml");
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
      // A program that leaves one formula uncomputed has computed none.
      return uncomputed && cell.getType() == CellType.FORMULA ? CellTexts.UNCOMPUTED : "";
    }
    if (value instanceof BigDecimal number) {
      return CellTexts.number(number.doubleValue());
    }
    // Excel writes a carriage return as _x000D_.
    return value instanceof String text
        ? text.replace("_x000D_", "\r")
        : value.toString().toUpperCase(Locale.ROOT);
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
        throw Refusals.damaged(e);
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
        throw Refusals.damaged(e);
      }
    }
  }
}
