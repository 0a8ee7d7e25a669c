package org.sudokuvalidator.core.repeats;

import org.sudokuvalidator.core.Cell;
import org.sudokuvalidator.core.Grid;

/** Turns grids into plain values, in one array that it reuses. */
public final class GridValues {
  private final byte[] values = new byte[PuzzleKind.MAX_CELLS];

  /**
   * Gives the values of a grid.
   *
   * @param grid the puzzle
   * @param kind its kind
   * @return its cells in reading order, with 0 for a blank. The next call writes over them
   * @throws IllegalArgumentException if the kind has another size
   */
  public byte[] of(Grid grid, PuzzleKind kind) {
    int size = grid.size();
    if (size != kind.size()) {
      throw new IllegalArgumentException("a grid of size " + size + " is not of " + kind);
    }
    for (int row = 0; row < size; row++) {
      for (int column = 0; column < size; column++) {
        values[row * size + column] = (byte) grid.valueAt(new Cell(row, column));
      }
    }
    return values;
  }
}
