package org.sudokuvalidator.input.workbook;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.Place;
import org.sudokuvalidator.input.board.Range;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.bytes.ByteLines;
import org.sudokuvalidator.input.bytes.Content;
import org.sudokuvalidator.input.table.Schema;
import org.sudokuvalidator.input.text.Lines;
import org.sudokuvalidator.input.words.Tokens;

/** Presents a rectangle of a sheet as lines of CSV, whose offsets map back to the sheet's cells. */
final class SheetLines implements Lines {
  /** What CSV must quote, and what would start a comment in it. */
  private static final Pattern NEEDS_QUOTES = Pattern.compile("[,\"\r\n#]|//");

  private static final SheetRow EMPTY = new SheetRow(0, 0, List.of());

  private final String sheet;
  private final Workbook.Cursor rows;
  private final Area area;
  private final Queue<Span> head = new ArrayDeque<>();
  private final boolean endsInHead;
  private @Nullable SheetRow row = EMPTY;
  private long number;

  /** The rows and columns to give. Columns before the left one are given empty. */
  record Area(long top, long bottom, int left, int right) {
    long cells() {
      return (bottom - top + 1) * right;
    }
  }

  SheetLines(String sheet, Workbook.Cursor rows, Area area) throws FileFault, IOException {
    this.sheet = sheet;
    this.rows = rows;
    this.area = area;
    number = area.top() - 1;
    for (int length = 0;
        (length < Content.HEAD_BYTES
                || (head.size() <= Schema.SAMPLE && length < ByteLines.LONGEST_LINE))
            && number < area.bottom(); ) {
      Span line = read();
      head.add(line);
      length += line.text().length() + 1;
    }
    endsInHead = number >= area.bottom();
  }

  @Override
  public List<Span> head() {
    return List.copyOf(head);
  }

  @Override
  public boolean endsInHead() {
    return endsInHead;
  }

  @Override
  public @Nullable Span next() throws FileFault, IOException {
    return head.isEmpty() && number < area.bottom() ? read() : head.poll();
  }

  private Span read() throws FileFault, IOException {
    number++;
    while (row != null && row.last() < number) {
      row = rows.nextRow();
    }
    SheetRow cells = row == null || row.first() > number ? EMPTY : row;
    StringBuilder line = new StringBuilder();
    int[] starts = new int[area.right()];
    for (int column = 1; column <= area.right(); column++) {
      starts[column - 1] = line.length();
      line.append(column < area.left() ? "" : field(cells.cell(column)));
      line.append(column < area.right() ? "," : "");
      Refusals.limit(line.length(), ByteLines.LONGEST_LINE, "characters in a row");
    }
    return new Span(line.toString(), origin(sheet, number, starts), 0);
  }

  /** Finds the cell at an offset, given where each starts in the line. */
  private static Span.Origin origin(String sheet, long row, int[] starts) {
    return offset -> {
      int found = Arrays.binarySearch(starts, offset);
      int column = found < 0 ? -found - 1 : found + 1;
      return new Place(row, column, "", sheet, Range.cellName(row, column));
    };
  }

  private static String field(String cell) {
    // Convert to ASCII first, since a full-width comma becomes a comma, which needs quotes.
    String text = Tokens.plain(cell).replace("\r\n", "\n").replace('\r', '\n');
    return !text.isEmpty() && NEEDS_QUOTES.matcher(text).find()
        ? '"' + text.replace("\"", "\"\"") + '"'
        : text;
  }
}
