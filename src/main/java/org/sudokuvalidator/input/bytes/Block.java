package org.sudokuvalidator.input.bytes;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Whole lines of UTF-8 text, each with its line end but perhaps the last of a file.
 *
 * @param length how many of the bytes are in use; 0 stands for one line that is over the limit
 */
@SuppressWarnings("ArrayRecordComponent") // Blocks are large, and are never compared.
public record Block(byte[] bytes, int length) {
  /** Gives the blocks of a text in order. */
  public interface Source {
    /** The next block, or null after the last. */
    @Nullable Block next() throws IOException;

    /** Takes back a block that nobody will read again. Its memory is likely to be in the cache. */
    default void reuse(Block spent) {}
  }

  public static boolean isLineEnd(byte b) {
    return b == '\n' || b == '\r';
  }

  /** Where the line that has this index ends, before its LF, CRLF or CR. */
  public int endOfLine(int index) {
    for (int end = index; end < length; end++) {
      if (bytes[end] <= '\r' && isLineEnd(bytes[end])) {
        return end;
      }
    }
    return length;
  }

  /** Where the next line starts, given where one ends. */
  public int startAfter(int end) {
    boolean crlf = end + 1 < length && bytes[end] == '\r' && bytes[end + 1] == '\n';
    return Math.min(length, end + (crlf ? 2 : 1));
  }
}
