package org.sudokuvalidator.core;

/**
 * One square of a grid.
 *
 * @param row the row, counted from 0 at the top
 * @param column the column, counted from 0 at the left
 */
public record Cell(int row, int column) {
  /**
   * Makes a cell.
   *
   * @param row the row, from 0
   * @param column the column, from 0 to 24
   * @throws IllegalArgumentException if either is out of range
   */
  public Cell {
    if (row < 0 || column < 0 || column >= Units.MAX_SIZE) {
      throw new IllegalArgumentException("no grid has row " + row + ", column " + column);
    }
  }

  /**
   * Names the cell as a spreadsheet would.
   *
   * @return the column letter and the row number, such as {@code A1} for the top left
   */
  public String name() {
    return appendName(new StringBuilder()).toString();
  }

  StringBuilder appendName(StringBuilder text) {
    return text.append(columnLetter()).append(row + 1);
  }

  char columnLetter() {
    return (char) ('A' + column);
  }

  @Override
  public String toString() {
    return name();
  }
}
