package org.sudokuvalidator.input.board;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Yields the entries of one file in order, so that callers need not know its format. */
public interface BoardSource extends AutoCloseable {
  /** The next entry, or null after the last. A file without any board ends in a fault. */
  @Nullable Entry next() throws FileFault, IOException;

  /** How the file is read, in a user's words. */
  String describe();

  /** The next board, for a caller that has no use for what is passed over. */
  default @Nullable Board nextBoard() throws FileFault, IOException {
    for (Entry entry = next(); entry != null; entry = next()) {
      if (entry instanceof Board board) {
        return board;
      }
      if (entry instanceof Fault fault) {
        throw new FileFault(fault);
      }
    }
    return null;
  }

  /** Frees the source's own resources. The caller closes the input stream. */
  @Override
  default void close() {}
}
