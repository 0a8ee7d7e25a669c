package org.sudokuvalidator.report;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.sudokuvalidator.core.Cell;
import org.sudokuvalidator.core.Rule;
import org.sudokuvalidator.core.Ruleset;
import org.sudokuvalidator.result.BoardResult;
import org.sudokuvalidator.result.Patches;

/** A grid as the page's template draws it. The class names are those of its style sheet. */
final class HtmlBoard {
  record Line(int number, List<Square> squares) {}

  /**
   * One cell.
   *
   * @param cage the classes of the outline of its cage; empty if it is in none
   * @param sum that of its cage if that has one and this is its first cell, else 0
   */
  record Square(String symbol, boolean atFault, String classes, String cage, int sum) {}

  private final BoardResult.Drawing drawing;
  private final Set<Cell> atFault;
  private final Patches regions;
  private final Patches windows;
  private final Patches cages;
  private final boolean diagonals;
  private final Map<Cell, Integer> sums = new HashMap<>();

  HtmlBoard(BoardResult.Drawing drawing) {
    this.drawing = drawing;
    Ruleset ruleset = drawing.ruleset();
    atFault = Set.copyOf(drawing.atFault());
    regions = new Patches(ruleset, Rule.DUPLICATE_IN_BOX, Rule.DUPLICATE_IN_REGION);
    windows = new Patches(ruleset, Rule.DUPLICATE_IN_WINDOW);
    cages = new Patches(ruleset, Rule.DUPLICATE_IN_CAGE);
    diagonals = ruleset.rules().contains(Rule.DUPLICATE_IN_DIAGONAL);
    ruleset.cages().forEach(cage -> sums.put(cage.cells().get(0), cage.hasSum() ? cage.sum() : 0));
  }

  int size() {
    return drawing.grid().size();
  }

  /** Whether it answers a puzzle, so that some values are not clues. */
  boolean hasEntries() {
    return !drawing.grid().equals(drawing.clues());
  }

  List<String> columns() {
    return IntStream.range(0, size()).mapToObj(at -> Character.toString('A' + at)).toList();
  }

  List<Line> rows() {
    return IntStream.range(0, size()).mapToObj(row -> new Line(row + 1, squares(row))).toList();
  }

  private List<Square> squares(int row) {
    return IntStream.range(0, size()).mapToObj(column -> square(row, column)).toList();
  }

  private Square square(int row, int column) {
    Cell cell = new Cell(row, column);
    int value = drawing.grid().valueAt(cell);
    String classes =
        when(value != drawing.clues().valueAt(cell), "entry")
            + when(regions.hasBorderAbove(row, column), "top")
            + when(regions.hasBorderLeftOf(row, column), "left")
            + when(windows.covers(row, column), "window")
            + when(diagonals && row == column, "falling")
            + when(diagonals && row + column == size() - 1, "rising");
    String outline =
        when(cages.hasBorderAbove(row, column), "n")
            + when(cages.hasBorderLeftOf(row, column + 1), "e")
            + when(cages.hasBorderAbove(row + 1, column), "s")
            + when(cages.hasBorderLeftOf(row, column), "w");
    return new Square(
        value == 0 ? "" : drawing.symbols().get(value - 1),
        atFault.contains(cell),
        classes.strip(),
        cages.covers(row, column) ? outline.strip() : "",
        sums.getOrDefault(cell, 0));
  }

  private static String when(boolean holds, String className) {
    return holds ? className + " " : "";
  }
}
