package org.sudokuvalidator.core;

import java.util.ArrayList;
import java.util.List;

/** Lists the rules that a grid breaks. It does not ask whether a puzzle can be solved. */
public final class RuleEngine {
  private RuleEngine() {}

  /**
   * Checks a grid by the classic rules.
   *
   * @param grid the grid to check
   * @param mode whether blanks are allowed
   * @return an unmodifiable list, empty if the grid is valid: one violation for each value repeated
   *     in a row, then in a column, then in a box, and one for all the blanks
   * @throws IllegalArgumentException if the grid has no boxes
   */
  public static List<Violation> check(Grid grid, Mode mode) {
    return List.copyOf(classicViolations(grid, mode));
  }

  /**
   * Checks a grid as an answer to a puzzle, by the classic rules.
   *
   * @param grid the answer
   * @param mode whether blanks are allowed
   * @param givens the puzzle, whose clues the answer must keep
   * @return what {@link #check(Grid, Mode)} finds, then one violation for each changed clue
   * @throws IllegalArgumentException if the two grids differ in size or in the shape of their
   *     boxes, or have no boxes
   */
  public static List<Violation> check(Grid grid, Mode mode, Grid givens) {
    if (!grid.hasShapeOf(givens)) {
      throw new IllegalArgumentException("the grid and its givens must have the same boxes");
    }
    return withChangedClues(classicViolations(grid, mode), grid, givens);
  }

  /**
   * Checks a grid by any rules. The shape of the grid's own boxes plays no part.
   *
   * @param grid the grid to check
   * @param mode whether blanks are allowed
   * @param ruleset the rules
   * @return an unmodifiable list, empty if the grid is valid: one violation for each value repeated
   *     in each of {@link Ruleset#units()}, then for each wrong sum, then for each pair of cells
   *     and rule that it breaks, and one for all the blanks
   * @throws IllegalArgumentException if the rules are for another size
   */
  public static List<Violation> check(Grid grid, Mode mode, Ruleset ruleset) {
    requireSize(grid, ruleset);
    return List.copyOf(violations(grid, mode, ruleset));
  }

  /**
   * Checks a grid as an answer to a puzzle, by any rules.
   *
   * @param grid the answer
   * @param mode whether blanks are allowed
   * @param givens the puzzle, whose clues the answer must keep
   * @param ruleset the rules
   * @return what {@link #check(Grid, Mode, Ruleset)} finds, then one violation for each changed
   *     clue
   * @throws IllegalArgumentException if the grids and the rules are not all of one size
   */
  public static List<Violation> check(Grid grid, Mode mode, Grid givens, Ruleset ruleset) {
    requireSize(grid, ruleset);
    requireSize(givens, ruleset);
    return withChangedClues(violations(grid, mode, ruleset), grid, givens);
  }

  private static List<Violation> classicViolations(Grid grid, Mode mode) {
    if (!grid.units().hasBoxes()) {
      throw new IllegalArgumentException(
          "the classic rules need boxes, and this grid has none; check it with a Ruleset");
    }
    return withBlanks(duplicates(grid, grid.units()), grid, mode);
  }

  private static void requireSize(Grid grid, Ruleset ruleset) {
    if (grid.size() != ruleset.size()) {
      throw new IllegalArgumentException(
          "the rules are for size " + ruleset.size() + ", but the grid has size " + grid.size());
    }
  }

  private static List<Violation> violations(Grid grid, Mode mode, Ruleset ruleset) {
    List<Violation> violations = duplicates(grid, ruleset.table());
    List<Cage> cages = ruleset.cages();
    for (int cage = 0; cage < cages.size(); cage++) {
      addWrongSum(grid, cages.get(cage), violations);
    }
    List<CellPairs> pairs = ruleset.pairs();
    for (int rule = 0; rule < pairs.size(); rule++) {
      addClashes(grid, pairs.get(rule), violations);
    }
    return withBlanks(violations, grid, mode);
  }

  private static List<Violation> withBlanks(List<Violation> violations, Grid grid, Mode mode) {
    if (mode.equals(Mode.COMPLETE) && grid.filledCells() < grid.size() * grid.size()) {
      violations.add(blanks(grid));
    }
    return violations;
  }

  private static List<Violation> duplicates(Grid grid, Units units) {
    List<Violation> violations = new ArrayList<>();
    for (int word = 0; word < units.memberships.length; word++) {
      for (long left = withRepeats(grid, units.memberships[word]); left != 0; left &= left - 1) {
        addDuplicates(grid, units, word * Long.SIZE + Long.numberOfTrailingZeros(left), violations);
      }
    }
    return violations;
  }

  /** Which of 64 units hold a value twice. It looks at each cell once, however many it is in. */
  private static long withRepeats(Grid grid, long[] unitsOfCell) {
    long[] holding = new long[grid.size() + 1];
    long repeating = 0;
    for (int cell = 0; cell < unitsOfCell.length; cell++) {
      int value = grid.value(cell);
      repeating |= holding[value] & unitsOfCell[cell];
      holding[value] |= unitsOfCell[cell];
      holding[0] = 0; // Blanks may repeat.
    }
    return repeating;
  }

  private static List<Violation> withChangedClues(
      List<Violation> violations, Grid grid, Grid givens) {
    int cells = grid.size() * grid.size();
    for (int index = 0; index < cells; index++) {
      int given = givens.value(index);
      // One test for "is a clue, and differs": blanks fall at random, so a branch on them
      // mispredicts.
      if (given * (given - grid.value(index)) != 0) {
        List<Cell> cell = List.of(grid.units().cell(index));
        violations.add(new Violation(Rule.GIVEN_CHANGED, cell, given, grid.value(index)));
      }
    }
    return List.copyOf(violations);
  }

  private static void addDuplicates(Grid grid, Units units, int unit, List<Violation> violations) {
    int seen = 0;
    int repeated = 0;
    for (int index : units.members[unit]) {
      int bit = 1 << grid.value(index);
      repeated |= seen & bit;
      seen |= bit;
    }
    // Bit 0 is that of the blanks.
    for (int left = repeated & ~1; left != 0; left &= left - 1) {
      violations.add(duplicate(grid, units, unit, Integer.numberOfTrailingZeros(left)));
    }
  }

  private static Violation duplicate(Grid grid, Units units, int unit, int value) {
    List<Cell> cells = new ArrayList<>();
    for (int index : units.members[unit]) {
      if (grid.value(index) == value) {
        cells.add(units.cell(index));
      }
    }
    Cell start = units.cell(units.members[unit][0]);
    return new Violation(units.rules[unit], cells, value, units.number(unit), start);
  }

  private static void addWrongSum(Grid grid, Cage cage, List<Violation> violations) {
    int total = 0;
    boolean full = true;
    for (Cell cell : cage.cells()) {
      int value = grid.valueAt(cell);
      total += value;
      full &= value != 0;
    }
    if (cage.hasSum() && (full ? total != cage.sum() : total >= cage.sum())) {
      violations.add(new Violation(Rule.CAGE_SUM, cage.cells(), cage.sum(), total));
    }
  }

  private static void addClashes(Grid grid, CellPairs pairs, List<Violation> violations) {
    int[] cells = pairs.cells;
    for (int at = 0; at < cells.length; at += 2) {
      int first = grid.value(cells[at]);
      int second = grid.value(cells[at + 1]);
      if (Math.abs(first - second) == pairs.forbiddenDifference && first != 0 && second != 0) {
        List<Cell> both = List.of(grid.units().cell(cells[at]), grid.units().cell(cells[at + 1]));
        violations.add(new Violation(pairs.rule, both, first, second));
      }
    }
  }

  private static Violation blanks(Grid grid) {
    List<Cell> blanks = new ArrayList<>();
    for (int index = 0; index < grid.size() * grid.size(); index++) {
      if (grid.value(index) == 0) {
        blanks.add(grid.units().cell(index));
      }
    }
    return new Violation(Rule.INCOMPLETE, blanks, 0, 0);
  }
}
