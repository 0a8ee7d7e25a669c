package org.sudokuvalidator.report.display;

import java.util.List;
import org.sudokuvalidator.core.Cell;
import org.sudokuvalidator.core.Grid;
import org.sudokuvalidator.core.Rule;
import org.sudokuvalidator.core.Ruleset;
import org.sudokuvalidator.result.BoardResult;
import org.sudokuvalidator.result.Patches;

/**
 * Draws a grid as text. Even without colour, a cell at fault is {@code [5]}, a player's entry is
 * {@code (5)}, and an entry at fault is {@code <5>}.
 */
public final class BoardDrawing {
  private final List<String> symbols;
  private final boolean color;

  /** How many characters a value takes. */
  private final int width;

  /** How many characters a row's number takes, with the space before it. */
  private final int margin;

  /** For grids with as many rows as there are symbols: one for each value, starting with 1. */
  public BoardDrawing(List<String> symbols, boolean color) {
    this.symbols = symbols;
    this.color = color;
    width = symbols.get(symbols.size() - 1).length();
    margin = Integer.toString(symbols.size()).length() + 1;
  }

  /** Values that are not among the clues are drawn as entries. Each line ends in a line feed. */
  public String draw(Grid grid, Grid clues, List<Cell> atFault) {
    int size = grid.size();
    String rule =
        " ".repeat(margin + 1)
            + ("+" + "-".repeat(grid.boxWidth() * (width + 2))).repeat(grid.boxHeight())
            + "+\n";
    StringBuilder text = columnLetters(grid.boxWidth());
    for (int row = 0; row < size; row++) {
      text.append(row % grid.boxHeight() == 0 ? rule : "");
      text.append(padded(Integer.toString(row + 1), margin)).append(' ');
      for (int column = 0; column < size; column++) {
        Cell cell = new Cell(row, column);
        text.append(column % grid.boxWidth() == 0 ? "|" : "");
        text.append(cell(grid, clues, cell, atFault));
      }
      text.append("|\n");
    }
    return text.append(rule).toString();
  }

  /** Draws a checked grid with its boxes or its regions. No value is drawn as an entry. */
  public String draw(BoardResult.Drawing drawing) {
    Grid grid = drawing.grid();
    Ruleset ruleset = drawing.ruleset();
    if (grid.boxHeight() > 0 && ruleset.rules().contains(Rule.DUPLICATE_IN_BOX)) {
      return draw(grid, grid, drawing.atFault());
    }
    Patches regions = new Patches(ruleset, Rule.DUPLICATE_IN_BOX, Rule.DUPLICATE_IN_REGION);
    return drawJigsaw(grid, regions, drawing.atFault());
  }

  /** A border may run between any two cells, so each has room for one on every side. */
  private String drawJigsaw(Grid grid, Patches regions, List<Cell> atFault) {
    int size = grid.size();
    StringBuilder text = columnLetters(1);
    for (int row = 0; row <= size; row++) {
      StringBuilder above = new StringBuilder(" ".repeat(margin + 1));
      StringBuilder cells = new StringBuilder(padded(Integer.toString(row + 1), margin) + " ");
      for (int column = 0; column <= size; column++) {
        boolean top = regions.hasBorderAbove(row, column);
        boolean left = regions.hasBorderLeftOf(row, column);
        boolean across = top || regions.hasBorderAbove(row, column - 1);
        boolean down = left || regions.hasBorderLeftOf(row - 1, column);
        above.append(across ? (down ? '+' : '-') : (down ? '|' : ' '));
        cells.append(left ? '|' : ' ');
        if (column < size) {
          above.append((top ? "-" : " ").repeat(width + 2));
          cells.append(row < size ? cell(grid, grid, new Cell(row, column), atFault) : "");
        }
      }
      text.append(above).append('\n').append(row < size ? cells + "\n" : "");
    }
    return text.toString();
  }

  /** The first line, given how many cells stand between two places for a border. */
  private StringBuilder columnLetters(int betweenBorders) {
    StringBuilder text = new StringBuilder(" ".repeat(margin));
    for (int column = 0; column < symbols.size(); column++) {
      int gap = column % betweenBorders == 0 ? 3 : 2;
      text.append(padded(String.valueOf((char) ('A' + column)), width + gap));
    }
    return text.append('\n');
  }

  private String cell(Grid grid, Grid clues, Cell cell, List<Cell> atFault) {
    int value = grid.valueAt(cell);
    String symbol = padded(value == 0 ? "." : Escapes.visible(symbols.get(value - 1)), width);
    boolean entry = value != clues.valueAt(cell);
    if (isAmong(cell, atFault)) {
      return Paint.BAD.on(entry ? "<" + symbol + ">" : "[" + symbol + "]", color);
    }
    return entry ? Paint.ENTRY.on("(" + symbol + ")", color) : " " + symbol + " ";
  }

  /** Not List.contains: linking a record's equals takes longer than the rest of the run. */
  private static boolean isAmong(Cell cell, List<Cell> cells) {
    for (Cell other : cells) {
      if (other.row() == cell.row() && other.column() == cell.column()) {
        return true;
      }
    }
    return false;
  }

  private static String padded(String text, int width) {
    return " ".repeat(Math.max(0, width - text.length())) + text;
  }
}
