package org.sudokuvalidator.input.workbook;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Shape;
import org.sudokuvalidator.input.lines.Line;
import org.sudokuvalidator.input.lines.Lines;
import org.sudokuvalidator.input.places.Place;
import org.sudokuvalidator.input.places.Range;
import org.sudokuvalidator.input.places.Span;
import org.sudokuvalidator.input.records.Schema;
import org.sudokuvalidator.input.words.Tokens;

/** The rows of one sheet as lines, all as wide as the widest of the first. */
final class SheetLines extends Lines {
  private static final int FIRST_ROWS = 1000;
  private static final int LONGEST_ROW = 1 << 20;
  private static final SheetRow EMPTY = new SheetRow(0, 0, List.of());

  private final String name;
  private final Workbook.Cursor cursor;
  private final Budget budget;
  private final @Nullable Range range;
  private final Deque<SheetRow> first = new ArrayDeque<>();
  private final boolean endsInFirst;
  private @Nullable SheetRow row = EMPTY;
  private long lastRead;
  private long number;
  private int width;

  /** The rows are given as far as this one, even if they are empty. */
  private long height;

  /** Reads the first rows of the cursor's sheet. */
  SheetLines(String name, Workbook.Cursor cursor, Budget budget, ReadOptions options)
      throws FileFault, IOException {
    this.name = name;
    this.cursor = cursor;
    this.budget = budget;
    range = options.range();
    number = range == null ? options.skipLines() : Math.max(options.skipLines(), range.top() - 1);
    SheetRow next = EMPTY;
    for (long characters = 0;
        range == null && next != null && first.size() < FIRST_ROWS && characters < LONGEST_ROW; ) {
      next = readRow();
      if (next != null && next.last() > number) {
        first.add(next);
        width = Math.max(width, next.cells().size());
        characters += next.characters();
      }
    }
    endsInFirst = next == null;
    if (range != null) {
      width = range.left() + range.size() - 1;
      height = range.top() + range.size() - 1;
    }
  }

  boolean isEmpty() {
    return range == null && first.isEmpty();
  }

  /** The first rows as CSV, which show the size of the boards. Nothing is taken. */
  String firstRows() {
    return first.stream()
        .limit(Schema.SAMPLE)
        .map(
            own ->
                (String.join(",", own.cells())
                        + ",".repeat(Math.min(width - own.cells().size(), Schema.SAMPLE))
                        + "\n")
                    .repeat((int) Math.min(own.last() - own.first() + 1, Shape.LARGEST_SIDE)))
        .collect(Collectors.joining());
  }

  /** Puts back the last rows and columns of a board, which leave no trace if they are blank. */
  void restoreBlankEdges(Alphabet alphabet) {
    BlankEdges edges = endsInFirst ? BlankEdges.of(first, number, alphabet) : null;
    if (edges != null) {
      width = Math.max(width, edges.width());
      height = edges.height();
    }
  }

  private @Nullable SheetRow readRow() throws FileFault, IOException {
    SheetRow next = cursor.nextRow();
    if (next != null) {
      if (next.first() <= lastRead) {
        throw Refusals.damaged("the rows are out of order");
      }
      if (range == null) {
        budget.spend(name, next, next.last() - lastRead, Math.max(width, next.cells().size()));
      }
      lastRead = next.last();
    }
    return next;
  }

  @Override
  protected @Nullable Line read() throws FileFault, IOException {
    while (row != null && row.last() <= number) {
      row = !first.isEmpty() ? first.remove() : endsInFirst ? null : readRow();
    }
    if (row == null && number >= height) {
      return null;
    }
    number++;
    return lineOf(number, row == null || row.first() > number ? EMPTY : row);
  }

  private Line lineOf(long line, SheetRow own) throws FileFault {
    int columns = range == null ? Math.max(width, own.cells().size()) : width;
    List<Span> cells = new ArrayList<>(columns);
    int[] starts = new int[columns];
    StringBuilder text = new StringBuilder();
    for (int column = 1; column <= columns; column++) {
      String cell = Tokens.plain(own.cell(column)).replace("\r\n", "\n").replace('\r', '\n');
      int at = column;
      cells.add(new Span(cell, offset -> place(line, at), 0).trimmed());
      starts[column - 1] = text.length() + (column > 1 ? 1 : 0);
      text.append(column > 1 ? "," : "").append(cell);
      Refusals.limit(text.length(), LONGEST_ROW, "characters in a row");
    }
    Span.Origin origin =
        offset -> {
          int found = Arrays.binarySearch(starts, offset);
          return place(line, found < 0 ? -found - 1 : found + 1);
        };
    return new Line(line, new Span(text.toString(), origin, 0), cells);
  }

  private Place place(long line, int column) {
    return new Place(line, column, "", name, Range.cellName(line, column));
  }
}
