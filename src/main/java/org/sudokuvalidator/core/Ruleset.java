package org.sudokuvalidator.core;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The rules of one kind of Sudoku at one size, for {@link RuleEngine}. Immutable. Variants combine:
 * {@code Ruleset.classic(3, 3).withDiagonals().withCages(cages)}.
 */
public final class Ruleset {
  /** The indexes of the cells of the windows at B2, F2, B6 and F6. */
  private static final int[][] WINDOWS = {
    {10, 11, 12, 19, 20, 21, 28, 29, 30},
    {14, 15, 16, 23, 24, 25, 32, 33, 34},
    {46, 47, 48, 55, 56, 57, 64, 65, 66},
    {50, 51, 52, 59, 60, 61, 68, 69, 70}
  };

  // Steps from a cell to later ones, as rows down and columns to the right.
  private static final int[][] KNIGHT_MOVES = {{1, -2}, {1, 2}, {2, -1}, {2, 1}};
  private static final int[][] CORNERS = {{1, -1}, {1, 1}};
  private static final int[][] SIDES = {{0, 1}, {1, 0}};

  private final Units table;
  private final List<Cage> cages;
  private final List<CellPairs> pairs;

  private Ruleset(Units table, List<Cage> cages, List<CellPairs> pairs) {
    this.table = table;
    this.pairs = pairs;
    this.cages = cages;
  }

  /**
   * Makes the classic rules: no value twice in a row, a column or a box.
   *
   * @param boxHeight the rows in a box, at least 2
   * @param boxWidth the columns in a box, at least 2
   * @return the rules for grids whose size is {@code boxHeight * boxWidth}
   * @throws IllegalArgumentException if a side is below 2 or the size is over 25
   */
  public static Ruleset classic(int boxHeight, int boxWidth) {
    return new Ruleset(Units.of(boxHeight, boxWidth), List.of(), List.of());
  }

  /**
   * Makes the rules of a jigsaw, whose regions take the place of boxes.
   *
   * @param size from 4 to 25, primes too
   * @param regions a label for each cell in reading order: any {@code size} numbers, each on {@code
   *     size} cells, which need not touch
   * @return the rules
   * @throws IllegalArgumentException if the size is out of range, or the labels are not as above
   */
  public static Ruleset jigsaw(int size, int[] regions) {
    Units lines = Units.withoutBoxes(size);
    if (regions.length != size * size) {
      throw new IllegalArgumentException(
          "a region map must label " + size * size + " cells, not " + regions.length);
    }
    int[][] members = new int[size][];
    boolean[] taken = new boolean[regions.length];
    int found = 0;
    for (int first = 0; first < regions.length; first++) {
      if (!taken[first]) {
        int[] region = regionAt(first, regions, lines);
        for (int index : region) {
          taken[index] = true;
        }
        members[found++] = region;
      }
    }
    return new Ruleset(lines.with(Rule.DUPLICATE_IN_REGION, members), List.of(), List.of());
  }

  private static int[] regionAt(int first, int[] labels, Units lines) {
    int[] region = new int[lines.size];
    int count = 0;
    for (int index = first; index < labels.length; index++) {
      if (labels[index] == labels[first] && count++ < region.length) {
        region[count - 1] = index;
      }
    }
    if (count != region.length) {
      throw new IllegalArgumentException(
          ("the region at " + lines.cell(first) + " has " + count)
              + (count == 1 ? " cell" : " cells")
              + ("; put each of " + lines.size + " labels on " + lines.size + " cells"));
    }
    return region;
  }

  /**
   * Adds the rule of Sudoku X: no value twice on either long diagonal.
   *
   * @return these rules with that one
   */
  public Ruleset withDiagonals() {
    int size = size();
    int[][] diagonals = new int[2][size];
    for (int row = 0; row < size; row++) {
      diagonals[0][row] = row * size + row;
      diagonals[1][row] = row * size + size - 1 - row;
    }
    return withOnce(Rule.DUPLICATE_IN_DIAGONAL, diagonals);
  }

  /**
   * Adds the rule of Windoku: no value twice in the 3x3 windows at B2, F2, B6 and F6.
   *
   * @return these rules with that one
   * @throws IllegalArgumentException if the size is not 9
   */
  public Ruleset withWindows() {
    if (size() != 9) {
      throw new IllegalArgumentException(
          "only a 9x9 board has windows, and this one is " + size() + "x" + size());
    }
    return withOnce(Rule.DUPLICATE_IN_WINDOW, WINDOWS);
  }

  private Ruleset withOnce(Rule rule, int[][] units) {
    return rules().contains(rule) ? this : new Ruleset(table.with(rule, units), cages, pairs);
  }

  /**
   * Adds the anti-knight rule: cells a knight's move apart differ.
   *
   * @return these rules with that one
   */
  public Ruleset withAntiKnight() {
    return withPairs(Rule.ANTI_KNIGHT, /* forbiddenDifference= */ 0, KNIGHT_MOVES);
  }

  /**
   * Adds the anti-king rule: cells that touch at a corner differ.
   *
   * @return these rules with that one
   */
  public Ruleset withAntiKing() {
    return withPairs(Rule.ANTI_KING, /* forbiddenDifference= */ 0, CORNERS);
  }

  /**
   * Adds the non-consecutive rule: cells that share a side do not differ by 1.
   *
   * @return these rules with that one
   */
  public Ruleset withNonConsecutive() {
    return withPairs(Rule.NON_CONSECUTIVE, /* forbiddenDifference= */ 1, SIDES);
  }

  /**
   * Adds the rule of disjoint groups: cells at the same place in their boxes differ.
   *
   * @return these rules with that one
   * @throws IllegalArgumentException if these are the rules of a jigsaw, which has no boxes
   */
  public Ruleset withDisjointGroups() {
    if (!table.hasBoxes()) {
      throw new IllegalArgumentException("disjoint groups need boxes, and a jigsaw has none");
    }
    List<int[]> steps = new ArrayList<>();
    for (int down = 0; down < size(); down += table.boxHeight) {
      int leftmost = down == 0 ? table.boxWidth : table.boxWidth - size();
      for (int right = leftmost; right < size(); right += table.boxWidth) {
        steps.add(new int[] {down, right});
      }
    }
    return withPairs(
        Rule.DUPLICATE_IN_GROUP, /* forbiddenDifference= */ 0, steps.toArray(new int[0][]));
  }

  /** The pairs stay in the order of the rules, whichever is added first. */
  private Ruleset withPairs(Rule rule, int forbiddenDifference, int[][] steps) {
    if (rules().contains(rule)) {
      return this;
    }
    int at = 0;
    while (at < pairs.size() && pairs.get(at).rule.compareTo(rule) < 0) {
      at++;
    }
    List<CellPairs> all = new ArrayList<>(pairs);
    all.add(at, new CellPairs(rule, forbiddenDifference, steps, size()));
    return new Ruleset(table, cages, List.copyOf(all));
  }

  /**
   * Adds cages to any that these rules have. They need not cover the board.
   *
   * @param more the cages to add
   * @return these rules with those cages
   * @throws IllegalArgumentException if a cell is outside the board or in two cages
   */
  public Ruleset withCages(List<Cage> more) {
    List<Cage> all = new ArrayList<>(cages);
    all.addAll(more);
    boolean[] caged = new boolean[size() * size()];
    int[][] members = new int[all.size()][];
    for (int cage = 0; cage < members.length; cage++) {
      members[cage] = all.get(cage).cells().stream().mapToInt(table::indexOf).toArray();
      for (int index : members[cage]) {
        if (caged[index]) {
          throw new IllegalArgumentException(
              table.cell(index) + " is in two cages; take it out of one");
        }
        caged[index] = true;
      }
    }
    int[][] added = Arrays.copyOfRange(members, cages.size(), members.length);
    return new Ruleset(table.with(Rule.DUPLICATE_IN_CAGE, added), List.copyOf(all), pairs);
  }

  /**
   * Gives the size of the grids that these rules are for.
   *
   * @return the length of a side
   */
  public int size() {
    return table.size;
  }

  /**
   * Lists the units. The rules about pairs of cells, disjoint groups among them, have none.
   *
   * @return unmodifiable: the rows, columns, boxes or regions, diagonals, windows and cages
   */
  public List<Unit> units() {
    List<Unit> units = new ArrayList<>();
    for (int unit = 0; unit < table.members.length; unit++) {
      List<Cell> cells = new ArrayList<>();
      for (int index : table.members[unit]) {
        cells.add(table.cell(index));
      }
      units.add(new Unit(table.rules[unit], cells));
    }
    return List.copyOf(units);
  }

  /**
   * Lists the cages.
   *
   * @return unmodifiable, in the order in which they were added
   */
  public List<Cage> cages() {
    return cages;
  }

  /**
   * Lists the rules that a grid can break, apart from {@link Rule#INCOMPLETE} and {@link
   * Rule#GIVEN_CHANGED}, which hold for every kind of Sudoku.
   *
   * @return an unmodifiable set
   */
  public Set<Rule> rules() {
    Set<Rule> rules = new LinkedHashSet<>(Arrays.asList(table.rules));
    for (Cage cage : cages) {
      if (cage.hasSum()) {
        rules.add(Rule.CAGE_SUM);
      }
    }
    for (CellPairs ofRule : pairs) {
      rules.add(ofRule.rule);
    }
    return Collections.unmodifiableSet(rules);
  }

  Units table() {
    return table;
  }

  List<CellPairs> pairs() {
    return pairs;
  }
}
