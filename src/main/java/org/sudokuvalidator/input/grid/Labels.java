package org.sudokuvalidator.input.grid;

import org.sudokuvalidator.input.board.Row;
import org.sudokuvalidator.input.board.Span;

/** The sequences that label rows or columns. */
enum Labels {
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

  boolean matches(int index, Span field) {
    return at(index).equalsIgnoreCase(field.text());
  }

  /** Whether a row holds just these labels from an index on. */
  boolean fill(Row row, int from, int size) {
    boolean all = from >= 0 && row.end == from + size;
    for (int index = 0; all && index < size; index++) {
      all = matches(index, row.cell(from + index));
    }
    return all;
  }
}
