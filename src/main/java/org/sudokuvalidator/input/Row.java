package org.sudokuvalidator.input;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A line split into cells, padding and labels included. */
final class Row {
  /** A board's cells lie within this many columns. Keeping no more bounds a row's memory. */
  private static final int MOST_KEPT = 256;

  final Line line;
  final int width;

  /** The index of the first cell that is not empty, or the width if there is none. */
  final int start;

  /** The index after the last cell that is not empty, or 0 if there is none. */
  final int end;

  /** Why the line could not be split, if so. */
  final @Nullable Fault fault;

  private final List<Field> cells;

  Row(Line line, List<Field> cells) {
    this(line, cells, null);
  }

  private Row(Line line, List<Field> cells, @Nullable Fault fault) {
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

  static Row broken(Line line, Fault fault) {
    return new Row(line, List.of(), fault);
  }

  boolean isEmpty() {
    return end == 0 && fault == null;
  }

  /** Whether there are this many cells, and they were kept. */
  boolean has(int count) {
    return count <= cells.size();
  }

  /** The cell at an index; past those kept, an empty one at the end of the line. */
  Field cell(int index) {
    return has(index + 1) ? cells.get(index) : new Field("", line.text().stripTrailing().length());
  }

  List<Field> cells(int from, int to) {
    return cells.subList(from, to);
  }

  List<String> texts() {
    List<String> texts = new ArrayList<>();
    for (Field cell : cells) {
      texts.add(cell.text());
    }
    return texts;
  }
}
