package org.sudokuvalidator.core;

import java.util.Comparator;
import java.util.List;

/**
 * A cage of Killer Sudoku: cells whose values differ and, if it has a sum, add up to that.
 *
 * @param sum what its values add up to once it is full, or {@link #NO_SUM}
 * @param cells its cells, in reading order
 */
public record Cage(int sum, List<Cell> cells) {
  /** The sum of a cage that has none. It is not 0, so that a sum of 0 is refused as a mistake. */
  public static final int NO_SUM = Integer.MIN_VALUE;

  /**
   * Makes a cage. Whether any values can reach its sum is not asked.
   *
   * @param sum at least 1, or {@link #NO_SUM}
   * @param cells in any order; they are copied
   * @throws IllegalArgumentException if the sum is any other number, or there is no cell or one
   *     twice
   */
  public Cage {
    if (sum < 1 && sum != NO_SUM) {
      throw new IllegalArgumentException("a cage's sum must be at least 1, not " + sum);
    }
    if (cells.isEmpty()) {
      throw new IllegalArgumentException(describe(sum) + " has no cells; name at least one");
    }
    cells =
        cells.stream()
            .sorted(Comparator.comparingInt(Cell::row).thenComparingInt(Cell::column))
            .toList();
    for (int index = 1; index < cells.size(); index++) {
      if (cells.get(index).equals(cells.get(index - 1))) {
        throw new IllegalArgumentException(
            describe(sum) + " names " + cells.get(index) + " twice; name each cell once");
      }
    }
  }

  /**
   * Makes a cage whose values need only differ.
   *
   * @param cells in any order; they are copied
   * @return the cage
   * @throws IllegalArgumentException if there is no cell or one twice
   */
  public static Cage withoutSum(List<Cell> cells) {
    return new Cage(NO_SUM, cells);
  }

  /**
   * Says whether its values must add up to {@link #sum()}.
   *
   * @return false if they need only differ
   */
  public boolean hasSum() {
    return sum != NO_SUM;
  }

  private static String describe(int sum) {
    return sum == NO_SUM ? "a cage with no sum" : "the cage of " + sum;
  }
}
