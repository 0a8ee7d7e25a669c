package org.sudokuvalidator.report;

import java.util.List;
import org.sudokuvalidator.core.Cell;
import org.sudokuvalidator.core.Grid;

/**
 * Draws a grid as text. Even without colour, a cell at fault is {@code [5]}, a player's entry is
 * {@code (5)}, and an entry at fault is {@code <5>}.
 */
public final class BoardDrawing {
  private final List<String> symbols;
  private final boolean color;

  /** The symbols say how each value is written, starting with that of 1. */
  public BoardDrawing(List<String> symbols, boolean color) {
    this.symbols = symbols;
    this.color = color;
  }

  /** Values that are not among the clues are drawn as entries. Each line ends in a line feed. */
  public String draw(Grid grid, Grid clues, List<Cell> atFault) {
    int size = grid.size();
    int width = symbols.get(size - 1).length();
    int margin = Integer.toString(size).length() + 1;
    String rule =
        " ".repeat(margin + 1)
            + ("+" + "-".repeat(grid.boxWidth() * (width + 2))).repeat(grid.boxHeight())
            + "+\n";
    StringBuilder text = new StringBuilder(" ".repeat(margin));
    for (int column = 0; column < size; column++) {
      int gap = column % grid.boxWidth() == 0 ? 3 : 2;
      text.append(padded(String.valueOf((char) ('A' + column)), width + gap));
    }
    text.append('\n');
    for (int row = 0; row < size; row++) {
      text.append(row % grid.boxHeight() == 0 ? rule : "");
      text.append(padded(Integer.toString(row + 1), margin)).append(' ');
      for (int column = 0; column < size; column++) {
        Cell cell = new Cell(row, column);
        int value = grid.valueAt(cell);
        String symbol = padded(value == 0 ? "." : Escapes.visible(symbols.get(value - 1)), width);
        text.append(column % grid.boxWidth() == 0 ? "|" : "");
        text.append(cell(symbol, value != clues.valueAt(cell), isAmong(cell, atFault)));
      }
      text.append("|\n");
    }
    return text.append(rule).toString();
  }

  private String cell(String symbol, boolean entry, boolean atFault) {
    if (atFault) {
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
