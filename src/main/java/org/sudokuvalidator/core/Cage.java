package org.sudokuvalidator.core;

import java.util.Comparator;
import java.util.List;

/**
 * A cage of Killer Sudoku: cells whose values differ and add up to a sum.
 *
 * @param sum what its values add up to once it is full
 * @param cells its cells, in reading order
 */
public record Cage(int sum, List<Cell> cells) {
  /**
   * Makes a cage. Whether any values can reach its sum is not asked.
   *
   * @param sum at least 1
   * @param cells in any order; they are copied
   * @throws IllegalArgumentException if the sum is below 1, or there is no cell or one twice
   */
  public Cage {
    if (sum < 1) {
      throw new IllegalArgumentException("a cage's sum must be at least 1, not " + sum);
    }
    if (cells.isEmpty()) {
      throw new IllegalArgumentException("the cage of " + sum + " has no cells; name at least one");
    }
    cells =
        cells.stream()
            .sorted(Comparator.comparingInt(Cell::row).thenComparingInt(Cell::column))
            .toList();
    for (int index = 1; index < cells.size(); index++) {
      if (cells.get(index).equals(cells.get(index - 1))) {
        throw new IllegalArgumentException(
            "the cage of " + sum + " names " + cells.get(index) + " twice; name each cell once");
      }
    }
  }
}
