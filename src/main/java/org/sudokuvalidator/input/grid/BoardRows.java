package org.sudokuvalidator.input.grid;

import java.util.List;

/** The rows of one board, however many, and any doubt about where it starts and ends. */
record BoardRows(List<Row> rows, Doubt doubt) {
  /** Why rows could be read as two different boards. */
  enum Doubt {
    NONE,
    PADDING,
    LABELS,
    GAP
  }
}
