package org.sudokuvalidator.input.board;

import java.io.IOException;

/** Reads one kind of file a step at a time, and gives what it finds to a consumer. */
public interface EntryReader extends AutoCloseable {
  /** Reads a little more, and says whether there was any. */
  boolean readMore() throws FileFault, IOException;

  /** Gives whatever it still holds. It is called once, at the end of the file or at a fault. */
  void finish() throws FileFault;

  /** How the file is read, in a user's words. */
  String describe();

  /** Why the file has no board, if it turns out so. */
  Fault noBoard();

  /** The start of the file as text, which may show that its boards have another size. */
  String sample();

  @Override
  default void close() {}
}
