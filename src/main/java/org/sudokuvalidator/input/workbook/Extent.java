package org.sudokuvalidator.input.workbook;

import java.io.IOException;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.Range;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.words.Tokens;

/** How far the rows of a sheet reach. Rows and columns count from 1. */
final class Extent {
  /** The longest text that counts as a cell or a label. Nearly every title is longer. */
  private static final int LONGEST_CELL = 2;

  /** The last row and the last column that hold something. */
  long height;

  int width;

  /** The first row and the first column with a short text, such as a board's cell. */
  long top = Integer.MAX_VALUE;

  int left = Integer.MAX_VALUE;

  /** How many cells hold something, and how many of those a symbol; and the highest symbol. */
  long filled;

  long symbols;
  int highest;

  long characters;

  /** Whether the range, if there is one, holds something. */
  boolean fillsRange;

  /** Measures the cursor's current sheet by reading its remaining rows. */
  Extent(Workbook.Cursor rows, ReadOptions options) throws FileFault, IOException {
    long above = 0;
    for (SheetRow row = rows.nextRow(); row != null; row = rows.nextRow()) {
      if (row.first() <= above) {
        throw Refusals.damaged("the rows are out of order");
      }
      above = row.last();
      if (row.last() > options.skipLines()) {
        add(row, options);
      }
    }
  }

  private void add(SheetRow row, ReadOptions options) {
    Range range = options.range();
    long first = Math.max(row.first(), options.skipLines() + 1);
    long repeats = row.last() - first + 1;
    boolean inRange =
        range != null && row.last() >= range.top() && first < range.top() + range.size();
    long length = 0;
    height = row.last();
    width = Math.max(width, row.cells().size());
    for (int column = 1; column <= row.cells().size(); column++) {
      String text = row.cell(column);
      if (text.isEmpty()) {
        continue;
      }
      length += text.length();
      filled += repeats;
      fillsRange |=
          range != null
              && inRange
              && column >= range.left()
              && column < range.left() + range.size();
      if (text.strip().length() <= LONGEST_CELL) {
        int code = options.alphabet().code(Tokens.plain(text).strip());
        symbols += code > 0 ? repeats : 0;
        highest = Math.max(highest, code);
        top = Math.min(top, first);
        left = Math.min(left, column);
      }
    }
    characters += length * repeats;
  }
}
