package org.sudokuvalidator.input.board;

import java.util.function.IntFunction;
import org.sudokuvalidator.core.Cell;
import org.sudokuvalidator.core.Grid;
import org.sudokuvalidator.input.places.Place;
import org.sudokuvalidator.input.places.Span;

/**
 * A grid with the text and the position of each cell in its file.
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

  /** Whether nine tenths of a board are filled, which is more than the clues of a puzzle fill. */
  public static boolean isNearlyFull(int filled, int cells) {
    return filled * 10 >= cells * 9;
  }

  public Place placeOf(Cell cell) {
    return written.apply(cell.row() * grid.size() + cell.column()).place();
  }

  public PlacedGrid as(Role other) {
    return new PlacedGrid(grid, other, shape, written);
  }

  /** How many of this puzzle's clues another grid keeps; none if it has another size. */
  public int cluesKeptBy(PlacedGrid other) {
    int size = grid.size();
    int kept = 0;
    for (int row = 0; other.grid.size() == size && row < size; row++) {
      for (int column = 0; column < size; column++) {
        Cell cell = new Cell(row, column);
        int clue = grid.valueAt(cell);
        kept += Integer.signum(clue) & (clue == other.grid.valueAt(cell) ? 1 : 0);
      }
    }
    return kept;
  }

  /** Whether it keeps three quarters of a puzzle's clues, which an unrelated grid would not. */
  public boolean fits(PlacedGrid puzzle) {
    int clues = puzzle.grid.filledCells();
    return clues > 0 && puzzle.cluesKeptBy(this) * 4 >= clues * 3;
  }

  /** Whether it keeps all of a puzzle's clues. */
  public boolean keeps(PlacedGrid puzzle) {
    return puzzle.cluesKeptBy(this) == puzzle.grid.filledCells();
  }
}
