package org.sudokuvalidator.input;

import org.jspecify.annotations.Nullable;

/** Turns the lines of one layout into boards. */
interface LineReader {
  /** Takes the next line of the file. */
  void read(Line line);

  /** Says that the file has ended. */
  default void finish() {}

  /** Hands over the next board that is ready, if any. */
  @Nullable Board poll();
}
