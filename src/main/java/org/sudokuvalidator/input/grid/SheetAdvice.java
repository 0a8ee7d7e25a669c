package org.sudokuvalidator.input.grid;

import java.util.List;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.Place;
import org.sudokuvalidator.input.board.Range;

/**
 * Advice for a board from a spreadsheet: one that has lost an empty edge, or has sums or notes
 * around it.
 */
final class SheetAdvice {
  private SheetAdvice() {}

  /**
   * Advice for a board in CSV that is a little short or narrow, and has empty cells for blanks;
   * else empty.
   */
  static String forLostEdge(List<Row> rows, int size) {
    int width = rows.stream().mapToInt(row -> row.width).max().orElse(0);
    int least = Math.min(width, rows.size());
    boolean lostEdge =
        least < size
            && least * 3 > size * 2
            && Math.max(width, rows.size()) <= size
            && rows.get(0).line.place().sheet().isEmpty()
            && rows.stream().allMatch(row -> row.width == width)
            && rows.stream().anyMatch(row -> row.texts().contains(""));
    return lostEdge
        ? "; a spreadsheet leaves out empty rows and columns at the edges when it saves CSV, so write all the sheet's blanks as 0 and save it again"
        : "";
  }

  /** Suggests as {@code --range} the square of valid cells that has the most values; else empty. */
  static String of(BoardRows board, Alphabet alphabet) {
    List<Row> rows = board.rows();
    int size = alphabet.size();
    // One long row, or a tenth row of cells, is damage that a range would only hide.
    boolean crowded =
        board.doubt() == BoardRows.Doubt.PADDING
            || rows.stream().filter(row -> row.width > size).count() * 2 > rows.size()
            || (rows.size() > size && rows.stream().anyMatch(row -> values(row, 0, alphabet) < 0));
    String best = "";
    int most = 0;
    for (int top = 0; crowded && top + size <= rows.size(); top++) {
      List<Row> band = rows.subList(top, top + size);
      for (int left = 0; band.get(0).has(left + size); left++) {
        int from = left;
        int values = band.stream().mapToInt(row -> values(row, from, alphabet)).sum();
        if (values > most) {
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
  private static int values(Row row, int left, Alphabet alphabet) {
    int values = 0;
    for (int column = left; column < left + alphabet.size(); column++) {
      int code = row.has(column + 1) ? alphabet.code(row.cell(column).text()) : Alphabet.BAD;
      values += code == Alphabet.BAD ? Short.MIN_VALUE : code > 0 ? 1 : 0;
    }
    return values;
  }
}
