package org.sudokuvalidator.input;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Cuts a stream into chunks of whole lines, in bounded memory. */
final class Chunks {
  private static final int CHUNK_BYTES = 256 * 1024;
  private static final int LONGEST_LINE = 1024 * 1024;

  private final InputStream in;
  private final Deque<byte[]> spareBuffers = new ArrayDeque<>();

  /** Bytes that were read but are not yet in a chunk. */
  private byte[] rest = new byte[0];

  private boolean ended;
  private @Nullable IOException failure;

  /** The start of the line that was too long, if one was. */
  private @Nullable String overlong;

  Chunks(InputStream in) {
    this.in = in;
  }

  /** The lines that decide the layout, after those that the user asked to skip. */
  Chunk head(long skipLines) throws FileFault {
    Chunk head = read(new byte[headBytes()]);
    while (head.lineNumber() < skipLines && head.hasLine()) {
      while (head.lineNumber() < skipLines && head.hasLine()) {
        head.nextLine();
      }
      long skipped = head.lineNumber();
      putBack(head);
      head = read(new byte[TextStream.HEAD_BYTES]);
      head.moveTo(0, skipped);
    }
    if (!head.hasLine()) {
      requireCleanEnd(head.lineNumber());
    }
    return head;
  }

  /** The next chunk, not yet numbered, or null once there is none or the stream has failed. */
  @Nullable Chunk next() {
    if (ended && rest.length == 0) {
      return null;
    }
    Chunk chunk = read(spareBuffers.isEmpty() ? new byte[CHUNK_BYTES] : spareBuffers.pop());
    return chunk.hasLine() ? chunk : null;
  }

  /** Takes back a chunk that is no longer used, so that its buffer can serve again. */
  void recycle(Chunk chunk) {
    if (chunk.bytes().length == CHUNK_BYTES) {
      spareBuffers.push(chunk.bytes());
    }
  }

  boolean isExhausted() {
    return ended && rest.length == 0 && failure == null && overlong == null;
  }

  /** Throws what cut the stream short, if anything did. The lines above it are good to check. */
  void requireCleanEnd(long linesRead) throws FileFault {
    if (overlong != null) {
      throw new FileFault(
          Fault.Kind.LINE_TOO_LONG,
          new Line(linesRead + 1, overlong, overlong).at(0),
          "this line is over 1 MiB, so the rest of the file was not read;"
              + " put each row or board on a line of its own");
    }
    if (failure != null) {
      throw FileFault.unreadable(failure);
    }
  }

  /** A small file is already in memory. Sizing its buffer to fit pays off over many files. */
  private int headBytes() {
    return in instanceof ByteArrayInputStream whole ? whole.available() + 1 : TextStream.HEAD_BYTES;
  }

  private void putBack(Chunk chunk) {
    int unread = chunk.length() - chunk.position();
    byte[] joined = new byte[unread + rest.length];
    System.arraycopy(chunk.bytes(), chunk.position(), joined, 0, unread);
    System.arraycopy(rest, 0, joined, unread, rest.length);
    rest = joined;
  }

  private Chunk read(byte[] first) {
    byte[] buffer = first.length > rest.length ? first : new byte[rest.length + CHUNK_BYTES];
    System.arraycopy(rest, 0, buffer, 0, rest.length);
    int filled = fill(buffer, rest.length);
    int end = endOfWholeLines(buffer, filled);
    while (end == 0 && !ended && filled <= LONGEST_LINE + 1) {
      buffer = Arrays.copyOf(buffer, buffer.length + CHUNK_BYTES);
      filled = fill(buffer, filled);
      end = endOfWholeLines(buffer, filled);
    }
    if (filled > LONGEST_LINE && firstLineIsTooLong(buffer)) {
      overlong = new String(buffer, 0, 200, StandardCharsets.UTF_8);
      ended = true;
      end = 0;
    }
    rest = Arrays.copyOfRange(buffer, end, ended ? end : filled);
    return new Chunk(buffer, end);
  }

  private int fill(byte[] buffer, int from) {
    int filled = from;
    try {
      while (filled < buffer.length && !ended) {
        int count = in.read(buffer, filled, buffer.length - filled);
        ended = count < 0;
        filled += Math.max(count, 0);
      }
    } catch (IOException e) {
      failure = e;
      ended = true;
    }
    return filled;
  }

  private int endOfWholeLines(byte[] buffer, int filled) {
    if (ended && failure == null) {
      return filled;
    }
    // A last CR may be half of a CRLF.
    int end = filled > 0 && buffer[filled - 1] == '\r' ? filled - 1 : filled;
    while (end > 0 && !Chunk.isLineEnd(buffer[end - 1])) {
      end--;
    }
    return end;
  }

  /** A buffer only grows this large for its first line, so no other can be too long. */
  private static boolean firstLineIsTooLong(byte[] buffer) {
    for (int i = 0; i <= LONGEST_LINE; i++) {
      if (Chunk.isLineEnd(buffer[i])) {
        return false;
      }
    }
    return true;
  }
}
