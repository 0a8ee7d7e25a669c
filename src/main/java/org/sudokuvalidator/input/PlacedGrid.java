package org.sudokuvalidator.input;

import org.sudokuvalidator.core.Cell;
import org.sudokuvalidator.core.Grid;

/** A grid that knows where in its file each cell was written. */
public final class PlacedGrid {
  private final Grid grid;
  private final Line[] lineOfRow;
  private final int[] offsets;

  PlacedGrid(Grid grid, Line[] lineOfRow, int[] offsets) {
    this.grid = grid;
    this.lineOfRow = lineOfRow;
    this.offsets = offsets;
  }

  public Grid grid() {
    return grid;
  }

  public Place placeOf(Cell cell) {
    return lineOfRow[cell.row()].at(offsets[cell.row() * grid.size() + cell.column()]);
  }
}
