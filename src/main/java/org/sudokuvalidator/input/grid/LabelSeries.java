package org.sudokuvalidator.input.grid;

import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.words.Tokens;

/** The sequences that label rows or columns. */
enum LabelSeries {
  FROM_ZERO,
  FROM_ONE,
  LETTERS;

  String at(int index) {
    return switch (this) {
      case FROM_ZERO -> Integer.toString(index);
      case FROM_ONE -> Integer.toString(index + 1);
      case LETTERS -> String.valueOf((char) ('A' + index));
    };
  }

  /** Whether a cell is the label at an index. A number may have a name before it, as in R1. */
  boolean matches(int index, Span cell) {
    return at(index)
        .equalsIgnoreCase(
            this == LETTERS ? cell.text() : cell.text().substring(stemOf(cell).length()));
  }

  /** The {@code Col} of {@code Col1}; empty for a bare number. */
  static String stemOf(Span cell) {
    String text = cell.text();
    int end = text.length();
    while (end > 0 && Tokens.isDigit(text.charAt(end - 1))) {
      end--;
    }
    return end > 0 && end < text.length() && Character.isLetter(text.charAt(0))
        ? text.substring(0, end)
        : "";
  }

  /** Whether a row holds just these labels from an index on. */
  boolean fill(Row row, int from, int size) {
    boolean all = from >= 0 && row.end == from + size;
    for (int index = 0; all && index < size; index++) {
      all =
          matches(index, row.cell(from + index))
              && stemOf(row.cell(from + index)).equals(stemOf(row.cell(from)));
    }
    return all;
  }
}
