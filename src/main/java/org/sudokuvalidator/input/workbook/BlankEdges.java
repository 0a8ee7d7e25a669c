package org.sudokuvalidator.input.workbook;

import java.util.Collection;
import java.util.IntSummaryStatistics;
import java.util.LongSummaryStatistics;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.words.Tokens;

/**
 * How far a sheet must reach to hold all of its board. A sheet ends at its last value, so a board's
 * last rows and columns leave no trace if they are blank.
 */
record BlankEdges(long height, int width) {
  /** The longest text that counts as a cell or a label. Nearly every title is longer. */
  private static final int LONGEST_CELL = 2;

  /**
   * Gives null if nothing can be missing. A short board that writes its blanks, or has none, has
   * really lost a row; and one without a high symbol may be of a smaller size.
   *
   * @param skipped how many rows at the top are left out
   */
  static @Nullable BlankEdges of(Collection<SheetRow> rows, long skipped, Alphabet alphabet) {
    LongSummaryStatistics lines = new LongSummaryStatistics();
    IntSummaryStatistics columns = new IntSummaryStatistics();
    IntSummaryStatistics codes = new IntSummaryStatistics();
    long filled = 0;
    for (SheetRow row : rows) {
      for (int column = 1; column <= row.cells().size(); column++) {
        String text = Tokens.plain(row.cell(column)).strip();
        if (!text.isEmpty() && text.length() <= LONGEST_CELL) {
          lines.accept(row.first());
          lines.accept(row.last());
          columns.accept(column);
          codes.accept(alphabet.code(text));
          filled += row.last() - row.first() + 1;
        }
      }
    }
    int size = alphabet.size();
    long tall = lines.getMax() - lines.getMin() + 1;
    long wide = columns.getMax() - columns.getMin() + 1L;
    long longer = Math.max(tall, wide);
    int most = (int) Math.ceil(Math.sqrt(size)) - 1;
    if (filled == 0
        || codes.getMin() <= 0
        || filled == tall * wide
        || Math.min(tall, wide) < size - 2 * most
        || (longer < size && codes.getMax() <= longer)) {
      return null;
    }
    // At the top left corner there is no doubt where the board lies. Elsewhere the finder decides.
    boolean inCorner =
        lines.getMax() <= skipped + size
            && columns.getMax() <= size
            && rows.iterator().next().first() == lines.getMin();
    return inCorner
        ? new BlankEdges(
            Math.min(skipped + size, lines.getMax() + most),
            Math.min(size, columns.getMax() + most))
        : new BlankEdges(lines.getMax() + most, columns.getMax() + most);
  }
}
