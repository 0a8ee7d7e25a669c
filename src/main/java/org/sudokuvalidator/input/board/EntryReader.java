package org.sudokuvalidator.input.board;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads one kind of file a step at a time, and gives what it finds to a consumer. */
public interface EntryReader extends AutoCloseable {
  /** Reads a little more, and says whether there was any. */
  boolean readMore() throws FileFault, IOException;

  /** Gives whatever it still holds. It is called once, at the end of the file or at a fault. */
  default void finish() throws FileFault {}

  /** How the file is read, in a user's words. */
  String describe();

  /** Why the file has no board, if it turns out so. */
  Fault noBoard();

  /**
   * The start of the file as text, which may show that its boards have another size. A text has its
   * own.
   */
  default String sample() {
    return "";
  }

  /** How its lines are written, if each is a record by itself. */
  default @Nullable LineLayout layout() {
    return null;
  }

  @Override
  default void close() {}
}
