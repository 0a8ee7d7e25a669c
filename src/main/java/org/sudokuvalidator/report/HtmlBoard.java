package org.sudokuvalidator.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.sudokuvalidator.core.Cell;
import org.sudokuvalidator.core.Grid;
import org.sudokuvalidator.result.BoardResult;

/**
 * A grid as the page's template draws it.
 *
 * @param hasEntries whether it answers a puzzle, so that some values are not clues
 */
record HtmlBoard(int size, List<String> columns, List<Line> rows, boolean hasEntries) {
  record Line(int number, List<Square> squares) {}

  /** The classes are those of the template's style sheet. */
  record Square(String symbol, boolean atFault, String classes) {}

  static HtmlBoard of(BoardResult.Drawing drawing) {
    Grid grid = drawing.grid();
    Set<Cell> atFault = Set.copyOf(drawing.atFault());
    List<String> columns = new ArrayList<>();
    List<Line> rows = new ArrayList<>();
    for (int row = 0; row < grid.size(); row++) {
      List<Square> squares = new ArrayList<>();
      for (int column = 0; column < grid.size(); column++) {
        Cell cell = new Cell(row, column);
        int value = grid.valueAt(cell);
        String symbol = value == 0 ? "" : drawing.symbols().get(value - 1);
        String classes =
            (value == drawing.clues().valueAt(cell) ? "" : "entry ")
                + (row % grid.boxHeight() == 0 ? "top " : "")
                + (column % grid.boxWidth() == 0 ? "left " : "");
        squares.add(new Square(symbol, atFault.contains(cell), classes.strip()));
      }
      columns.add(String.valueOf((char) ('A' + row)));
      rows.add(new Line(row + 1, squares));
    }
    return new HtmlBoard(grid.size(), columns, rows, !grid.equals(drawing.clues()));
  }
}
