package org.sudokuvalidator.input.text;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.table.FreeFields;

/** Turns the lines of one layout into entries. */
public interface LineReader {
  /** Takes the next line. */
  void read(Span line);

  /** Says that the text has ended. */
  default void finish() {}

  /**
   * Whether nothing is pending, and the lines of the last board would be read the same way if they
   * came again with other cells. The fast path relies on that.
   */
  boolean isAtRest();

  /**
   * The unchecked fields of the last line, which may differ on later lines; or null if the fast
   * path must not use that line as a sample.
   */
  default @Nullable FreeFields freeFields() {
    return new FreeFields(List.of(), null, false);
  }
}
