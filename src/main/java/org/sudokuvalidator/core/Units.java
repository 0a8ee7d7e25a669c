package org.sudokuvalidator.core;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The units of a grid, as a table that one loop can check. A variant is more rows in it. */
final class Units {
  static final int MIN_SIZE = 4;
  static final int MAX_SIZE = 25;

  /** Two threads may each make one, which does no harm: all its fields are final. */
  private static final @Nullable Units[] BY_SHAPE = new Units[(MAX_SIZE + 1) * MAX_SIZE + 1];

  final int size;

  /** Both are 0 if there are no boxes. */
  final int boxHeight;

  final int boxWidth;

  /** The cell indexes of each unit, in reading order: all rows, then columns, then the rest. */
  final int[][] members;

  /** What a duplicate in each unit breaks. */
  final Rule[] rules;

  /** The same table turned round: for each 64 units, and each cell, a bit for those it is in. */
  final long[][] memberships;

  private final Cell[] cells;

  /** Rows, columns and boxes. */
  Units(int boxHeight, int boxWidth) {
    this(boxHeight * boxWidth, boxHeight, boxWidth);
  }

  private Units(int size, int boxHeight, int boxWidth) {
    this.size = size;
    this.boxHeight = boxHeight;
    this.boxWidth = boxWidth;
    members = new int[(hasBoxes() ? 3 : 2) * size][size];
    rules = new Rule[members.length];
    Arrays.fill(rules, 0, size, Rule.DUPLICATE_IN_ROW);
    Arrays.fill(rules, size, 2 * size, Rule.DUPLICATE_IN_COLUMN);
    Arrays.fill(rules, 2 * size, rules.length, Rule.DUPLICATE_IN_BOX);
    cells = new Cell[size * size];
    for (int index = 0; index < cells.length; index++) {
      int row = index / size;
      int column = index % size;
      members[row][column] = index;
      members[size + column][row] = index;
      if (hasBoxes()) {
        int box = row / boxHeight * boxHeight + column / boxWidth;
        members[2 * size + box][row % boxHeight * boxWidth + column % boxWidth] = index;
      }
      cells[index] = new Cell(row, column);
    }
    memberships = memberships(members, cells.length);
  }

  private Units(Units base, int[][] members, Rule[] rules) {
    size = base.size;
    boxHeight = base.boxHeight;
    boxWidth = base.boxWidth;
    cells = base.cells;
    this.members = members;
    this.rules = rules;
    memberships = memberships(members, cells.length);
  }

  private static long[][] memberships(int[][] members, int cells) {
    long[][] bits = new long[(members.length - 1) / Long.SIZE + 1][cells];
    for (int unit = 0; unit < members.length; unit++) {
      for (int cell : members[unit]) {
        bits[unit / Long.SIZE][cell] |= 1L << (unit % Long.SIZE);
      }
    }
    return bits;
  }

  static Units of(int boxHeight, int boxWidth) {
    if (boxHeight < 2 || boxWidth < 2 || (long) boxHeight * boxWidth > MAX_SIZE) {
      throw new IllegalArgumentException(
          "a box must be at least 2x2 and hold at most 25 cells, not "
              + boxHeight
              + "x"
              + boxWidth);
    }
    return shared(boxHeight * boxWidth, boxHeight, boxWidth);
  }

  /** Only rows and columns. */
  static Units withoutBoxes(int size) {
    if (size < MIN_SIZE || size > MAX_SIZE) {
      throw new IllegalArgumentException("the size must be from 4 to 25, not " + size);
    }
    return shared(size, 0, 0);
  }

  private static Units shared(int size, int boxHeight, int boxWidth) {
    int shape = boxHeight * MAX_SIZE + size;
    Units units = BY_SHAPE[shape];
    if (units == null) {
      units = new Units(size, boxHeight, boxWidth);
      BY_SHAPE[shape] = units;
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

  /** A table with more units. It stays in the order of the rules, whichever is added first. */
  Units with(Rule rule, int[][] more) {
    int at = rules.length;
    while (rules[at - 1].compareTo(rule) > 0) {
      at--;
    }
    List<int[]> allMembers = new ArrayList<>(Arrays.asList(members));
    allMembers.addAll(at, Arrays.asList(more));
    List<Rule> allRules = new ArrayList<>(Arrays.asList(rules));
    allRules.addAll(at, Collections.nCopies(more.length, rule));
    return new Units(this, allMembers.toArray(new int[0][]), allRules.toArray(new Rule[0]));
  }

  boolean hasBoxes() {
    return boxHeight > 0;
  }

  Cell cell(int index) {
    return cells[index];
  }

  int indexOf(Cell cell) {
    if (cell.row() >= size || cell.column() >= size) {
      throw new IllegalArgumentException(cell + " is outside a " + size + "x" + size + " grid");
    }
    return cell.row() * size + cell.column();
  }

  /** A row's, a column's or a box's number among those of its kind, from 1. */
  int number(int unit) {
    return unit % size + 1;
  }
}
