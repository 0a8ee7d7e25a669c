package org.sudokuvalidator.core;

import java.util.Arrays;

/** A rule about pairs of cells, as a table that one loop can check. */
final class CellPairs {
  final Rule rule;

  /** Two values that differ by this break the rule. */
  final int forbiddenDifference;

  /** The cell indexes of each pair, one after the other. Both they and the pairs are in order. */
  final int[] cells;

  /**
   * Pairs each cell with those that are some steps away.
   *
   * @param steps rows down and columns to the right. They lead only to later cells, in reading
   *     order, so that each pair is listed once
   */
  CellPairs(Rule rule, int forbiddenDifference, int[][] steps, int size) {
    this.rule = rule;
    this.forbiddenDifference = forbiddenDifference;
    int[] found = new int[2 * steps.length * size * size];
    int count = 0;
    for (int index = 0; index < size * size; index++) {
      for (int[] step : steps) {
        int row = index / size + step[0];
        int column = index % size + step[1];
        if (row < size && column >= 0 && column < size) {
          found[count++] = index;
          found[count++] = row * size + column;
        }
      }
    }
    cells = Arrays.copyOf(found, count);
  }
}
