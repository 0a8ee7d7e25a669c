package org.sudokuvalidator.input.board;

import java.util.function.IntFunction;
import org.sudokuvalidator.core.Cell;
import org.sudokuvalidator.core.Grid;

/**
 * A grid that knows how its file has it.
 *
 * @param written each cell, by its index in reading order
 */
public record PlacedGrid(Grid grid, Role role, Shape shape, IntFunction<Span> written) {
  public Alphabet alphabet() {
    return shape.alphabet();
  }

  public boolean isFull() {
    return grid.filledCells() == grid.size() * grid.size();
  }

  public Place placeOf(Cell cell) {
    return written.apply(cell.row() * grid.size() + cell.column()).place();
  }

  public PlacedGrid as(Role other) {
    return new PlacedGrid(grid, other, shape, written);
  }

  /** Light enough to keep by the thousand: no problem points at a clue, so one place will do. */
  public PlacedGrid cluesOnly() {
    Span first = written.apply(0);
    return new PlacedGrid(grid, Role.CLUES, shape, index -> first);
  }
}
