package org.sudokuvalidator.input.workbook;

import org.sudokuvalidator.core.Cell;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.Place;
import org.sudokuvalidator.input.board.Range;
import org.sudokuvalidator.input.board.ReadOptions;

/**
 * A sheet ends at its last value, so a board's last rows and columns leave no trace if they are
 * blank. This puts them back where there is no doubt, and asks for a range where there is.
 */
final class BlankEdges {
  private BlankEdges() {}

  /**
   * Whether the sheet is one puzzle at its top left corner whose last few rows or columns are
   * blank. It must hold only symbols and empty cells: a short board that writes its blanks, or has
   * none, has really lost a row. The highest symbol rules out a board of a smaller size.
   */
  static boolean isShortPuzzle(Extent sheet, ReadOptions options) {
    long rows = sheet.height - options.skipLines();
    long longer = Math.max(rows, sheet.width);
    return sheet.top == options.skipLines() + 1
        && sheet.left == 1
        && sheet.symbols == sheet.filled
        && sheet.filled < rows * sheet.width
        && Math.min(rows, sheet.width) > options.size() - Math.sqrt(options.size())
        && (longer == options.size() || (longer < options.size() && sheet.highest > longer));
  }

  /** Refuses the board, or adds advice to its fault, if its last rows or columns may be blank. */
  static Board judge(Board board, String name, Extent sheet, ReadOptions options) {
    return board.isMalformed()
        ? advised(board, name, sheet, options.size())
        : unlessShifted(board, name, sheet);
  }

  private static Board advised(Board board, String name, Extent sheet, int size) {
    Fault first = board.faults().get(0);
    long rows = sheet.height - sheet.top + 1;
    long columns = sheet.width - sheet.left + 1L;
    long span = Math.min(rows, columns);
    // If blanks are not written as empty cells, a row or column was lost, and a range would hide
    // that.
    boolean hasGaps = sheet.filled < rows * columns && sheet.filled - sheet.symbols < size;
    boolean misshapen =
        first.kind() == Fault.Kind.ROW_COUNT || first.kind() == Fault.Kind.ROW_LENGTH;
    return misshapen
            && hasGaps
            && span < size
            && span > size / 2
            && !first.advice().contains("--range")
        ? board.advising(new Range(name, sheet.top, sheet.left, size).advice())
        : board;
  }

  /** Seven rows of values in C3:K9 are read as C1:K9, but the board may as well be C3:K11. */
  private static Board unlessShifted(Board board, String name, Extent sheet) {
    int size = board.main().grid().size();
    Place first = board.main().placeOf(new Cell(0, 0));
    Place last = board.main().placeOf(new Cell(size - 1, size - 1));
    boolean inCells = last.line() > first.line() && last.column() - first.column() == size - 1;
    boolean mayBeLower = sheet.top > first.line() && last.line() == sheet.height;
    boolean mayBeRight = sheet.left > first.column() && last.column() == sheet.width;
    if (!inCells || !(mayBeLower || mayBeRight) || (first.line() == 1 && first.column() == 1)) {
      return board;
    }
    Range read = new Range(name, first.line(), first.column(), size);
    Range shifted =
        new Range(
            name,
            mayBeLower ? sheet.top : first.line(),
            mayBeRight ? sheet.left : first.column(),
            size);
    String message =
        "this board is blank along an edge, and a sheet does not show which; write its blanks as 0";
    return Board.malformed(
            board.start(),
            new Fault(mayBeLower ? Fault.Kind.ROW_COUNT : Fault.Kind.ROW_LENGTH, first, message))
        .called(board.id())
        .advising(shifted.advice() + ", or if in " + read + ", that range");
  }
}
