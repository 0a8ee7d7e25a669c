package org.sudokuvalidator.core;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An immutable board from 4x4 to 25x25. Each cell holds a value from 1 to {@link #size()}, or 0 for
 * a blank. A grid may break the rules: {@link RuleEngine} says whether it does.
 */
public final class Grid {
  private final Units units;
  private final byte[] values;
  private final int filled;

  private Grid(Units units, int[] values) {
    int cells = units.size * units.size;
    if (values.length != cells) {
      throw new IllegalArgumentException("expected " + cells + " values, not " + values.length);
    }
    this.units = units;
    this.values = new byte[cells];
    int count = 0;
    for (int index = 0; index < cells; index++) {
      int value = values[index];
      if (value < 0 || value > units.size) {
        throw new IllegalArgumentException(
            units.cell(index) + " holds " + value + ", not 0 to " + units.size);
      }
      this.values[index] = (byte) value;
      count += Integer.signum(value);
    }
    filled = count;
  }

  /**
   * Makes a grid whose boxes are the squarest for its size, and wider than tall.
   *
   * @param rows the rows from the top, with 0 for a blank; they are copied
   * @return the grid
   * @throws IllegalArgumentException if the rows are not square, their number is prime or not from
   *     4 to 25, or a value is out of range
   */
  public static Grid of(int[][] rows) {
    Units units = Units.squarest(rows.length);
    int size = units.size;
    int[] values = new int[size * size];
    for (int row = 0; row < size; row++) {
      if (rows[row] == null || rows[row].length != size) {
        throw new IllegalArgumentException("row " + (row + 1) + " must have " + size + " cells");
      }
      System.arraycopy(rows[row], 0, values, row * size, size);
    }
    return new Grid(units, values);
  }

  /**
   * Makes a grid with boxes of any shape.
   *
   * @param boxHeight the rows in a box, at least 2
   * @param boxWidth the columns in a box, at least 2
   * @param values every cell in reading order, with 0 for a blank; they are copied
   * @return the grid, whose size is {@code boxHeight * boxWidth}
   * @throws IllegalArgumentException if the size is over 25, the number of values is not its
   *     square, or a value is out of range
   */
  public static Grid of(int boxHeight, int boxWidth, int[] values) {
    return new Grid(Units.of(boxHeight, boxWidth), values);
  }

  /**
   * Makes a grid that has no boxes, and so can have a prime size. It can be checked only by a
   * {@link Ruleset}.
   *
   * @param size the length of a side, from 4 to 25
   * @param values every cell in reading order, with 0 for a blank; they are copied
   * @return the grid
   * @throws IllegalArgumentException if the size is out of range, the number of values is not its
   *     square, or a value is out of range
   */
  public static Grid withoutBoxes(int size, int[] values) {
    return new Grid(Units.withoutBoxes(size), values);
  }

  /**
   * Gives the length of a side.
   *
   * @return the number of rows, of columns, of boxes and of values
   */
  public int size() {
    return units.size;
  }

  /**
   * Gives the height of a box.
   *
   * @return the rows in a box, or 0 if it has no boxes
   */
  public int boxHeight() {
    return units.boxHeight;
  }

  /**
   * Gives the width of a box.
   *
   * @return the columns in a box, or 0 if it has no boxes
   */
  public int boxWidth() {
    return units.boxWidth;
  }

  /**
   * Reads a cell.
   *
   * @param cell the cell to read
   * @return its value, or 0 if it is blank
   * @throws IllegalArgumentException if the cell is outside this grid
   */
  public int valueAt(Cell cell) {
    return values[units.indexOf(cell)];
  }

  /**
   * Makes a copy that differs in one cell.
   *
   * @param cell the cell to set
   * @param value its new value, or 0 to make it blank
   * @return the new grid
   * @throws IllegalArgumentException if the cell is outside this grid or the value out of range
   */
  public Grid with(Cell cell, int value) {
    int[] changed = toInts();
    changed[units.indexOf(cell)] = value;
    return new Grid(units, changed);
  }

  /**
   * Counts the cells that hold a value.
   *
   * @return the number of cells that are not blank
   */
  public int filledCells() {
    return filled;
  }

  /**
   * Copies the values out.
   *
   * @return new rows from the top, with 0 for a blank
   */
  public int[][] toArray() {
    int size = size();
    int[] all = toInts();
    int[][] rows = new int[size][];
    for (int row = 0; row < size; row++) {
      rows[row] = Arrays.copyOfRange(all, row * size, (row + 1) * size);
    }
    return rows;
  }

  private int[] toInts() {
    int[] ints = new int[values.length];
    Arrays.setAll(ints, index -> values[index]);
    return ints;
  }

  Units units() {
    return units;
  }

  int value(int index) {
    return values[index];
  }

  boolean hasShapeOf(Grid other) {
    return boxHeight() == other.boxHeight() && boxWidth() == other.boxWidth();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Grid grid && hasShapeOf(grid) && Arrays.equals(values, grid.values);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(values);
  }

  @Override
  public String toString() {
    return Arrays.deepToString(toArray());
  }
}
