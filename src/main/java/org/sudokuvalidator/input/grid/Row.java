package org.sudokuvalidator.input.grid;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.Span;

/** A line of a file or a sheet, split into cells or fields, with any padding and labels. */
public final class Row {
  /** A board's cells lie within this many columns. Keeping no more bounds a row's memory. */
  private static final int MOST_KEPT = 256;

  public final Span line;
  public final int width;

  /** The index of the first cell that is not empty, or the width if there is none. */
  public final int start;

  /** The index after the last cell that is not empty, or 0 if there is none. */
  public final int end;

  /** Why the line could not be split, if so. */
  public final @Nullable Fault fault;

  private final List<Span> cells;

  public Row(Span line, List<Span> cells) {
    this(line, cells, null);
  }

  private Row(Span line, List<Span> cells, @Nullable Fault fault) {
    this.line = line;
    this.fault = fault;
    width = cells.size();
    int first = 0;
    while (first < width && cells.get(first).isEmpty()) {
      first++;
    }
    int last = width;
    while (last > 0 && cells.get(last - 1).isEmpty()) {
      last--;
    }
    start = first;
    end = last;
    this.cells = width > MOST_KEPT ? List.copyOf(cells.subList(0, MOST_KEPT)) : cells;
  }

  public static Row broken(Span line, Fault fault) {
    return new Row(line, List.of(), fault);
  }

  public boolean isEmpty() {
    return end == 0 && fault == null;
  }

  /** Whether there are this many cells, and they were kept. */
  public boolean has(int count) {
    return count <= cells.size();
  }

  /** The cell at an index; past those kept, an empty one at the end of the line. */
  public Span cell(int index) {
    return has(index + 1) ? cells.get(index) : line.end();
  }

  /** Whether the text of every cell passes a test. */
  public boolean allCells(Predicate<String> test) {
    for (Span cell : cells) {
      if (!test.test(cell.text())) {
        return false;
      }
    }
    return true;
  }

  public List<String> texts() {
    return cells.stream().map(Span::text).toList();
  }
}
