package org.sudokuvalidator.core;

/** How much is asked of a grid. */
public enum Mode {
  /** No row, column, box or other unit holds a value twice. Blanks are allowed. */
  PARTIAL,
  /** No unit holds a value twice, and no cell is blank. */
  COMPLETE
}
