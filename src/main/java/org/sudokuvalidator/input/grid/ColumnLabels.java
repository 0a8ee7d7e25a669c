package org.sudokuvalidator.input.grid;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.Row;

/**
 * A line of column labels above a grid.
 *
 * @param offset the index of the cell that labels column A; above 0 there is a corner cell
 * @param width all its cells, padding included
 */
public record ColumnLabels(int offset, int width, List<String> texts) {
  private ColumnLabels(Row row, int offset) {
    this(offset, row.width, row.texts());
  }

  /** The header on a line of letters, wherever it stands, since it cannot be a row. */
  public static @Nullable ColumnLabels ofLetters(Row row, Alphabet alphabet) {
    int size = alphabet.size();
    if (alphabet.isCell((char) ('A' + size - 1))) {
      return null;
    }
    if (Labels.LETTERS.fill(row, row.end - size, size) && row.start >= row.end - size - 1) {
      return new ColumnLabels(row, row.end - size);
    }
    return null;
  }

  /**
   * The header on the first row of a file, where labels that could be cells count too.
   *
   * @param rows the first board's rows, and any stacked under them, starting with the candidate
   * @param overRule whether a Markdown alignment rule follows the candidate
   */
  public static @Nullable ColumnLabels ofFirst(
      List<Row> rows, boolean overRule, Alphabet alphabet) {
    int size = alphabet.size();
    Row first = rows.get(0);
    if (overRule && first.isEmpty()) {
      return new ColumnLabels(first, Math.max(0, first.width - size));
    }
    int offset = first.end - size;
    for (Labels labels : Labels.values()) {
      if (labels.fill(first, offset, size) && first.start >= offset - 1) {
        boolean cornered = offset > 0 && alphabet.code(first.cell(offset - 1).text()) <= 0;
        boolean bare =
            offset == 0 && (labels == Labels.FROM_ZERO ? rows.size() != size : hasRowLabels(rows));
        return cornered || bare || overRule ? new ColumnLabels(first, offset) : null;
      }
    }
    return null;
  }

  /** In spaced text the corner cell is only an indent, but the rows under it are wider. */
  private static boolean hasRowLabels(List<Row> rows) {
    for (Labels labels : Labels.values()) {
      if (rows.size() > 2
          && rows.get(1).width == rows.get(0).width + 1
          && labels.matches(0, rows.get(1).cell(0))
          && labels.matches(1, rows.get(2).cell(0))) {
        return true;
      }
    }
    return false;
  }

  public boolean isOn(Row row) {
    return row.width == width && row.texts().equals(texts);
  }
}
