package org.sudokuvalidator.input.grid;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.words.Tokens;

/**
 * A line of column labels above a grid.
 *
 * @param offset the index of the cell that labels column A; above 0 there is a corner cell
 * @param width all its cells, padding included
 * @param overRule whether a Markdown alignment rule follows it
 */
public record ColumnLabels(int offset, int width, List<String> texts, boolean overRule) {
  /** The labels on a line such as {@code A,B,C} or {@code V1,V2,V3}, which cannot be a row. */
  public static @Nullable ColumnLabels ofNames(Row row, Alphabet alphabet) {
    int offset = row.end - alphabet.size();
    boolean named =
        offset >= 0
            && row.code(row.end - 1, alphabet) == Alphabet.BAD
            && Tokens.hasLetter(row.cell(offset).text());
    return named && seriesOn(row, alphabet.size()) != null
        ? new ColumnLabels(offset, row.width, row.texts(), false)
        : null;
  }

  /**
   * The labels on the first row of a file, or null. Here {@code 1,2,3,...} may be labels too.
   *
   * @param rows the candidate and the rows under it, up to a board's worth
   */
  public static @Nullable ColumnLabels ofFirst(
      List<Row> rows, boolean overRule, Alphabet alphabet) {
    int size = alphabet.size();
    Row first = rows.get(0);
    int offset = Math.max(0, (first.isEmpty() ? first.width : first.end) - size);
    LabelSeries labels = seriesOn(first, size);
    boolean header;
    if (overRule || labels == null) {
      header = overRule && (labels != null || first.isEmpty());
    } else if (offset == 0) {
      header = labels == LabelSeries.FROM_ZERO ? rows.size() != size : hasRowLabels(rows, 0, 1);
    } else if (labels == LabelSeries.FROM_ONE && first.cell(offset - 1).isEmpty()) {
      // ",1,2,3..." is also the first row of a board that starts in column B.
      header =
          hasRowLabels(rows, offset - 1, 0) || (rows.size() > size && !rows.get(size).isEmpty());
    } else {
      header = alphabet.code(first.cell(offset - 1).text()) <= 0;
    }
    return header ? new ColumnLabels(offset, first.width, first.texts(), overRule) : null;
  }

  /** The series that ends a row, with a corner cell at most before it. */
  private static @Nullable LabelSeries seriesOn(Row row, int size) {
    for (LabelSeries labels : LabelSeries.values()) {
      if (labels.fill(row, row.end - size, size) && row.start >= row.end - size - 1) {
        return labels;
      }
    }
    return null;
  }

  /** In spaced text the corner cell is only an indent, so the rows under it are wider by one. */
  private static boolean hasRowLabels(List<Row> rows, int column, int wider) {
    return rows.size() > 2
        && rows.get(1).width == rows.get(0).width + wider
        && Stream.of(LabelSeries.values())
            .anyMatch(
                labels ->
                    labels.matches(0, rows.get(1).cell(column))
                        && labels.matches(1, rows.get(2).cell(column)));
  }

  boolean isOn(Row row) {
    return row.width == width && row.texts().equals(texts);
  }
}
