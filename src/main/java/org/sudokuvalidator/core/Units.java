package org.sudokuvalidator.core;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The rows, columns and boxes of one shape of grid, as a table that one loop can check. */
final class Units {
  static final int MAX_SIZE = 25;

  private static final Map<Integer, Units> BY_SHAPE = new ConcurrentHashMap<>();
  private static final Rule[] RULES = {
    Rule.DUPLICATE_IN_ROW, Rule.DUPLICATE_IN_COLUMN, Rule.DUPLICATE_IN_BOX
  };

  final int boxHeight;
  final int boxWidth;
  final int size;

  /** The cell indexes of each unit, in reading order: all rows, then columns, then boxes. */
  final int[][] members;

  private final Cell[] cells;

  Units(int boxHeight, int boxWidth) {
    this.boxHeight = boxHeight;
    this.boxWidth = boxWidth;
    size = boxHeight * boxWidth;
    members = new int[RULES.length * size][size];
    cells = new Cell[size * size];
    for (int index = 0; index < cells.length; index++) {
      int row = index / size;
      int column = index % size;
      int box = row / boxHeight * boxHeight + column / boxWidth;
      members[row][column] = index;
      members[size + column][row] = index;
      members[2 * size + box][row % boxHeight * boxWidth + column % boxWidth] = index;
      cells[index] = new Cell(row, column);
    }
  }

  static Units of(int boxHeight, int boxWidth) {
    if (boxHeight < 2 || boxWidth < 2 || (long) boxHeight * boxWidth > MAX_SIZE) {
      throw new IllegalArgumentException(
          "a box must be at least 2x2 and hold at most 25 cells, not "
              + boxHeight
              + "x"
              + boxWidth);
    }
    int shape = boxHeight * MAX_SIZE + boxWidth;
    Units units = BY_SHAPE.get(shape);
    if (units == null) {
      // Not computeIfAbsent: linking a first lambda would slow the check of a single board.
      units = new Units(boxHeight, boxWidth);
      BY_SHAPE.put(shape, units);
    }
    return units;
  }

  /** The units whose boxes are the squarest for the size, and wider than tall. */
  static Units squarest(int size) {
    for (int height = (int) Math.sqrt(size); height >= 2 && size <= MAX_SIZE; height--) {
      if (size % height == 0) {
        return of(height, size / height);
      }
    }
    throw new IllegalArgumentException(
        "the size must be from 4 to 25 and not a prime, so that it divides into boxes; not "
            + size);
  }

  Cell cell(int index) {
    return cells[index];
  }

  Rule rule(int unit) {
    return RULES[unit / size];
  }

  /** The unit's number among those of its kind, from 1. */
  int number(int unit) {
    return unit % size + 1;
  }
}
