package org.sudokuvalidator.input.text;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.table.FreeFields;

/** Turns the lines of one layout into entries. */
public interface LineReader {
  /** Takes the next line. */
  void read(Span line);

  /**
   * Does the part of {@link #read} that needs no earlier line, which may be on another thread. What
   * it gives does the rest, and is run in the order of the lines.
   */
  default Runnable prepare(Span line) {
    return () -> read(line);
  }

  /** Says that the text has ended. */
  default void finish() {}

  /**
   * Whether it holds nothing back, and would read the lines of its last board in just the same way
   * if they came again with other cells. The fast path relies on that.
   */
  boolean isAtRest();

  /**
   * The fields of the last line that are not checked, so that other words may stand there; or null
   * if the fast path must not learn from that line at all.
   */
  default @Nullable FreeFields freeFields() {
    return new FreeFields(List.of(), null, false);
  }
}
