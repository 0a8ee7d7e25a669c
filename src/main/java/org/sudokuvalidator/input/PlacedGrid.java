package org.sudokuvalidator.input;

import org.sudokuvalidator.core.Cell;
import org.sudokuvalidator.core.Grid;

/** A grid that knows where in its file each cell was written. */
public final class PlacedGrid {
  private final Grid grid;
  private final WrittenCells written;

  PlacedGrid(Grid grid, WrittenCells written) {
    this.grid = grid;
    this.written = written;
  }

  public Grid grid() {
    return grid;
  }

  public Place placeOf(Cell cell) {
    return written.place(cell.row() * grid.size() + cell.column());
  }
}
