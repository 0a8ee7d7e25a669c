package org.sudokuvalidator.input.grids;

import java.util.List;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.lexer.Row;
import org.sudokuvalidator.input.places.Place;
import org.sudokuvalidator.input.places.Range;

/**
 * Advice for a malformed board from a spreadsheet: one that lost an empty edge, or has sums beside
 * it.
 */
final class SheetAdvice {
  private SheetAdvice() {}

  /** The advice, or nothing. */
  static String on(List<Row> rows, Spacing.Doubt doubt, Alphabet alphabet) {
    int size = alphabet.size();
    if (hasLostAnEdge(rows, size)) {
      return "; a spreadsheet leaves out empty rows and columns at the edges when it saves CSV, so write all the sheet's blanks as 0 and save it again";
    }
    return doubt == Spacing.Doubt.PADDING || hasNotesAround(rows, size)
        ? bestRange(rows, size)
        : "";
  }

  /** Such as eight even rows of nine cells, with blanks left empty. */
  private static boolean hasLostAnEdge(List<Row> rows, int size) {
    int width = rows.get(0).width();
    int least = Math.min(width, rows.size());
    boolean slightlySmall =
        least < size && least * 3 > size * 2 && Math.max(width, rows.size()) <= size;
    return slightlySmall
        && rows.stream().allMatch(row -> row.width() == width)
        && rows.stream().anyMatch(row -> row.count(Alphabet.EMPTY) > 0);
  }

  /** One long row, or a tenth row of cells, is damage that a range would only hide. */
  private static boolean hasNotesAround(List<Row> rows, int size) {
    long wide =
        rows.stream()
            .filter(row -> row.end - row.start > size || (row.start > 0 && row.width() > size))
            .count();
    return wide * 2 > rows.size()
        || (rows.size() > size && rows.stream().anyMatch(row -> row.badCells > 0));
  }

  /** Suggests as {@code --range} the square of good cells that has the most values. */
  private static String bestRange(List<Row> rows, int size) {
    String best = "";
    int most = 1;
    for (int top = 0; top + size <= rows.size(); top++) {
      List<Row> band = rows.subList(top, top + size);
      for (int left = 0; left + size <= band.get(0).width(); left++) {
        int from = left;
        int values = band.stream().mapToInt(row -> values(row, from, size)).sum();
        if (values >= most) {
          most = values;
          Place start = band.get(0).line.place();
          best = new Range(start.sheet(), start.line(), left + 1, size).advice();
        }
      }
    }
    return best;
  }

  /**
   * Counts the values in N cells of a row. The result is far below 0 if a cell is missing or bad.
   */
  private static int values(Row row, int left, int size) {
    int values = 0;
    for (int column = left; column < left + size; column++) {
      int code = column < row.width() ? row.codes[column] : Alphabet.BAD;
      values += code == Alphabet.BAD ? Short.MIN_VALUE : code > 0 ? 1 : 0;
    }
    return values;
  }
}
