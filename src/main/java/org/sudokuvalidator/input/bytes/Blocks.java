package org.sudokuvalidator.input.bytes;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Cuts a text into blocks of whole lines, so that its size does not bear on memory. */
public final class Blocks implements Block.Source {
  /** A line of JSON, or a record of CSV, may be this long, since a model's reply may be. */
  public static final int LONGEST_RECORD = 16 << 20;

  private static final int BLOCK_BYTES = 128 * 1024;

  private final InputStream in;

  /** What has been read and is in no block yet. */
  private byte[] buffer;

  private byte[] spare = {};
  private int filled;
  private boolean ended;
  private boolean inOverlongLine;

  /** Is thrown once the lines before it have been given, since those can still be checked. */
  private @Nullable IOException failure;

  public Blocks(Content text) {
    buffer = text.head();
    filled = buffer.length;
    ended = text.isWhole();
    in = text.rest();
  }

  @Override
  public @Nullable Block next() throws IOException {
    if (inOverlongLine) {
      skipLine();
    }
    int end = wholeLines();
    while (end == 0 && !ended && filled <= LONGEST_RECORD) {
      readMore();
      end = wholeLines();
    }
    if (end > 0) {
      Block block = new Block(buffer, end);
      drop(end);
      return block;
    }
    if (failure != null) {
      throw failure;
    }
    inOverlongLine = !ended;
    return ended ? null : new Block(new byte[0], 0);
  }

  @Override
  public void reuse(Block spent) {
    spare = spent.bytes();
  }

  /** How many bytes of the buffer are whole lines. */
  private int wholeLines() {
    if (ended && failure == null) {
      return filled;
    }
    // A last CR may be half of a CRLF.
    int end = filled > 0 && buffer[filled - 1] == '\r' ? filled - 1 : filled;
    while (end > 0 && !Block.isLineEnd(buffer[end - 1])) {
      end--;
    }
    return end;
  }

  private void drop(int count) {
    buffer = Arrays.copyOfRange(buffer, count, filled);
    filled = buffer.length;
  }

  /** Reads until a line ends, and waits for no more: a pipe's writer may be waiting for us. */
  private void readMore() {
    if (filled == buffer.length) {
      int room = Math.min(Math.max(BLOCK_BYTES, 2 * filled), LONGEST_RECORD + 2);
      byte[] larger = spare.length == room ? spare : new byte[room];
      System.arraycopy(buffer, 0, larger, 0, filled);
      buffer = larger;
      spare = new byte[0];
    }
    try {
      for (boolean lineEnded = false; !lineEnded && !ended && filled < buffer.length; ) {
        int count = in.read(buffer, filled, buffer.length - filled);
        ended = count < 0;
        filled += Math.max(count, 0);
        lineEnded = count > 0 && new Block(buffer, filled).endOfLine(filled - count) < filled;
      }
    } catch (IOException e) {
      failure = e;
      ended = true;
    }
  }

  private void skipLine() {
    while (wholeLines() == 0 && !ended) {
      drop(filled - 1);
      readMore();
    }
    Block rest = new Block(buffer, filled);
    drop(rest.startAfter(rest.endOfLine(0)));
    inOverlongLine = false;
  }
}
