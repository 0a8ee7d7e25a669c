package org.sudokuvalidator.core;

import java.util.ArrayList;
import java.util.List;

/** Lists the rules that a grid breaks. It does not ask whether a puzzle can be solved. */
public final class RuleEngine {
  private RuleEngine() {}

  /**
   * Checks a grid.
   *
   * @param grid the grid to check
   * @param mode whether blanks are allowed
   * @return an unmodifiable list, empty if the grid is valid: one violation for each value repeated
   *     in a row, then in a column, then in a box, and one for all the blanks
   */
  public static List<Violation> check(Grid grid, Mode mode) {
    List<Violation> violations = new ArrayList<>();
    int[][] units = grid.units().members;
    for (int unit = 0; unit < units.length; unit++) {
      for (int left = repeatedValues(grid, units[unit]); left != 0; left &= left - 1) {
        violations.add(duplicate(grid, unit, Integer.numberOfTrailingZeros(left)));
      }
    }
    if (mode.equals(Mode.COMPLETE)) {
      addBlanks(grid, violations);
    }
    return List.copyOf(violations);
  }

  /**
   * Checks a grid as an answer to a puzzle.
   *
   * @param grid the answer
   * @param mode whether blanks are allowed
   * @param givens the puzzle, whose clues the answer must keep
   * @return what {@link #check(Grid, Mode)} finds, then one violation for each changed clue
   * @throws IllegalArgumentException if the two grids differ in size or in the shape of their boxes
   */
  public static List<Violation> check(Grid grid, Mode mode, Grid givens) {
    if (!grid.hasShapeOf(givens)) {
      throw new IllegalArgumentException("the grid and its givens must have the same boxes");
    }
    List<Violation> violations = new ArrayList<>(check(grid, mode));
    for (int index = 0; index < grid.size() * grid.size(); index++) {
      int given = givens.value(index);
      if (given != 0 && given != grid.value(index)) {
        List<Cell> cell = List.of(grid.units().cell(index));
        violations.add(new Violation(Rule.GIVEN_CHANGED, cell, given, grid.value(index)));
      }
    }
    return List.copyOf(violations);
  }

  /** One bit for each value that a unit holds more than once. Bit 0, for blanks, is left out. */
  private static int repeatedValues(Grid grid, int[] unit) {
    int seen = 0;
    int repeated = 0;
    for (int index : unit) {
      int bit = 1 << grid.value(index);
      repeated |= seen & bit;
      seen |= bit;
    }
    return repeated & ~1;
  }

  private static Violation duplicate(Grid grid, int unit, int value) {
    Units units = grid.units();
    List<Cell> cells = new ArrayList<>();
    for (int index : units.members[unit]) {
      if (grid.value(index) == value) {
        cells.add(units.cell(index));
      }
    }
    return new Violation(units.rule(unit), cells, value, units.number(unit));
  }

  private static void addBlanks(Grid grid, List<Violation> violations) {
    List<Cell> blanks = new ArrayList<>();
    for (int index = 0; index < grid.size() * grid.size(); index++) {
      if (grid.value(index) == 0) {
        blanks.add(grid.units().cell(index));
      }
    }
    if (!blanks.isEmpty()) {
      violations.add(new Violation(Rule.INCOMPLETE, blanks, 0, 0));
    }
  }
}
