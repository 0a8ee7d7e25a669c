package org.sudokuvalidator.input.grid;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Alphabet;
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

  /** Whether the line is like {@code 530070000}. Its cells' spans are then made on demand. */
  private final boolean packed;

  public Row(Span line, List<Span> cells) {
    this(line, cells, null);
  }

  private Row(Span line, List<Span> cells, @Nullable Fault fault) {
    this.line = line;
    this.fault = fault;
    packed = false;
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

  /** A line with one character for each cell, all of them values or blanks. */
  public Row(Span line) {
    this.line = line;
    packed = true;
    cells = List.of();
    fault = null;
    width = line.text().length();
    start = 0;
    end = width;
  }

  public static Row broken(Span line, Fault fault) {
    return new Row(line, List.of(), fault);
  }

  public boolean isEmpty() {
    return end == 0 && fault == null;
  }

  /** Whether there are this many cells, and they were kept. */
  public boolean has(int count) {
    return count <= (packed ? width : cells.size());
  }

  /** The cell at an index; past those kept, an empty one at the end of the line. */
  public Span cell(int index) {
    return !has(index + 1) ? line.end() : packed ? line.part(index, index + 1) : cells.get(index);
  }

  /** What the cell at an index holds, as {@link Alphabet#code} gives it. */
  public int code(int index, Alphabet alphabet) {
    return packed && index < width
        ? alphabet.code(line.text().charAt(index))
        : alphabet.code(cell(index).text());
  }

  /** Whether every cell that was kept holds a value or a blank. */
  public boolean hasOnlyCells(Alphabet alphabet) {
    for (int index = 0; index < cells.size(); index++) {
      if (code(index, alphabet) == Alphabet.BAD) {
        return false;
      }
    }
    return true;
  }

  public List<String> texts() {
    return IntStream.iterate(0, index -> has(index + 1), index -> index + 1)
        .mapToObj(index -> cell(index).text())
        .toList();
  }
}
