package org.sudokuvalidator;

/** Thrown when a text is not exactly one board. */
public final class BoardFormatException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /** The id of the rule that the text breaks. */
  private final String ruleId;

  /** The line of the fault, or 0. */
  private final long line;

  /** The column of the fault, or 0. */
  private final int column;

  BoardFormatException(String ruleId, long line, int column, String message) {
    super((line == 0 ? "" : line + ":" + column + ": ") + ruleId + ": " + message);
    this.ruleId = ruleId;
    this.line = line;
    this.column = column;
  }

  /**
   * Names the first fault as reports do.
   *
   * @return a stable id such as {@code bad-cell}, or {@code board-count} for several boards
   */
  public String ruleId() {
    return ruleId;
  }

  /**
   * Gives the line of the fault.
   *
   * @return counted from 1, or 0 if the fault is in the text as a whole
   */
  public long line() {
    return line;
  }

  /**
   * Gives the column of the fault.
   *
   * @return counted from 1 in code points, or 0 if the fault is in the text as a whole
   */
  public int column() {
    return column;
  }
}
