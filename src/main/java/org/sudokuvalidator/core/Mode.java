package org.sudokuvalidator.core;

/** How much is asked of a grid. */
public enum Mode {
  /** No row, column or box holds a value twice. Blanks are allowed. */
  PARTIAL,
  /** Every row, column and box holds every value once. */
  COMPLETE
}
