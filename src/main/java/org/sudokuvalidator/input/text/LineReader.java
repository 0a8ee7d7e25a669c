package org.sudokuvalidator.input.text;

import java.util.List;
import org.sudokuvalidator.input.board.Span;

/** Turns the lines of one layout into entries. */
public interface LineReader {
  /** Takes the next line. */
  void read(Span line);

  /** Says that the text has ended. */
  default void finish() {}

  /**
   * Whether it holds nothing back, and would read the lines of its last board in just the same way
   * if they came again with other cells. The fast path relies on that.
   */
  boolean isAtRest();

  /** The fields of the last line that are not checked, so that other words may stand there. */
  default List<Span> freeFields() {
    return List.of();
  }
}
