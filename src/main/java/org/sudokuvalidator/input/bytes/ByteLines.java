package org.sudokuvalidator.input.bytes;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A cursor over the lines of UTF-8 text, in bounded memory. It holds one chunk of whole lines at a
 * time, and leaves it unchanged until it is given back, so that the fast path may keep it.
 */
public final class ByteLines {
  public static final int LONGEST_LINE = 1024 * 1024;

  /** A JSON record or a quoted CSV field may be this long, since a model's reply may be. */
  public static final int LONGEST_RECORD = 16 * LONGEST_LINE;

  /**
   * Large, so that threads meet seldom. From 512 KiB, Java would give each chunk a region of the
   * heap to itself.
   */
  public static final int CHUNK_BYTES = 500 * 1024;

  private final InputStream in;
  private final Deque<byte[]> spares = new ArrayDeque<>();
  private byte[] chunk = new byte[0];
  private int position;

  /** The end of the chunk's complete lines. A partial line may follow, up to {@link #filled}. */
  private int limit;

  private int filled;
  private long number;
  private boolean ended;
  private @Nullable IOException failure;
  private boolean overlong;

  /** Skips the given number of lines, and loads the head of the text as the first chunk. */
  public ByteLines(Content content, long skipLines) {
    in = content.stream();
    load(Math.min(content.head().length, Content.HEAD_BYTES) + (content.isWhole() ? 1 : 0));
    while (number < skipLines && hasLine()) {
      next();
    }
    if (skipLines > 0) {
      load(Content.HEAD_BYTES);
    }
  }

  /** Whether there is another line. If not, see {@link #failure} and {@link #isOverlong}. */
  public boolean hasLine() {
    if (position == limit && !overlong && (!ended || filled > limit)) {
      load(CHUNK_BYTES);
    }
    return position < limit;
  }

  /** Takes the next line, which ends at LF, CRLF or CR. */
  public String next() {
    int start = position;
    int end = start;
    while (end < limit && !isLineEnd(chunk[end])) {
      end++;
    }
    moveTo(afterLineEnd(chunk, end, limit), number + 1);
    return decode(start, end);
  }

  /** Bytes that are not UTF-8 become U+FFFD; but a lone A0 is Windows-1252's no-break space. */
  private String decode(int start, int end) {
    String line = new String(chunk, start, end - start, UTF_8);
    if (line.indexOf('\ufffd') < 0) {
      return line;
    }
    String bytes = new String(chunk, start, end - start, ISO_8859_1);
    return new String(
        bytes.replaceAll("(?<![\\x80-\\x9f\\xa1-\\xff])\\xa0", " ").getBytes(ISO_8859_1), UTF_8);
  }

  /** The number of the last line taken. */
  public long number() {
    return number;
  }

  public byte[] chunk() {
    return chunk;
  }

  public int position() {
    return position;
  }

  public int limit() {
    return limit;
  }

  /** Moves the cursor to the start of a line in this chunk, and sets the count of lines read. */
  public void moveTo(int start, long linesAbove) {
    position = start;
    number = linesAbove;
  }

  /** Takes back an unused chunk for reuse, since a new array would not be in the CPU's cache. */
  public void recycle(byte[] earlier) {
    if (earlier.length == CHUNK_BYTES) {
      spares.push(earlier);
    }
  }

  /** Whether this chunk is the last, and nothing cut the text short. */
  public boolean isLastChunk() {
    return ended && filled == limit && failure == null && !overlong;
  }

  /** The read error that ended the text early, if any. The lines before it can still be checked. */
  public @Nullable IOException failure() {
    return failure;
  }

  /** Whether the text ended at a line over the limit. */
  public boolean isOverlong() {
    return overlong;
  }

  /** Moves past a line that is over the limit, without holding it. */
  public void skipOverlong() {
    int end = 0;
    while (end < filled ? !isLineEnd(chunk[end]) : !ended) {
      if (++end >= filled && !ended) {
        filled = 0;
        end = 0;
        fill();
      }
    }
    // Keep the line end, so that a CRLF is not split. next() then reads it as an empty line.
    position = Math.min(end, filled);
    load(CHUNK_BYTES);
    next();
  }

  public static boolean isLineEnd(byte b) {
    return b == '\n' || b == '\r';
  }

  /** Where the next line starts, given the index of a line end and the length of the text. */
  public static int afterLineEnd(byte[] bytes, int at, int length) {
    boolean crlf = at + 1 < length && bytes[at] == '\r' && bytes[at + 1] == '\n';
    return Math.min(length, at + (crlf ? 2 : 1));
  }

  /**
   * Starts a chunk with the unread bytes of the last. It grows only if its first line does not fit.
   */
  private void load(int size) {
    filled -= position;
    byte[] next =
        size == CHUNK_BYTES && filled <= size && !spares.isEmpty()
            ? spares.pop()
            : new byte[Math.max(size, filled)];
    System.arraycopy(chunk, position, next, 0, filled);
    chunk = next;
    position = 0;
    fill();
    while (limit == 0 && !ended && filled <= LONGEST_RECORD + 1) {
      chunk = Arrays.copyOf(chunk, Math.min(2 * chunk.length, LONGEST_RECORD) + CHUNK_BYTES);
      fill();
    }
    overlong =
        filled > LONGEST_RECORD
            && IntStream.rangeClosed(0, LONGEST_RECORD).noneMatch(at -> isLineEnd(chunk[at]));
    limit = overlong ? 0 : limit;
  }

  private void fill() {
    try {
      while (filled < chunk.length && !ended) {
        int count = in.read(chunk, filled, chunk.length - filled);
        ended = count < 0;
        filled += Math.max(count, 0);
      }
    } catch (IOException e) {
      failure = e;
      ended = true;
    }
    limit = filled;
    if (!ended || failure != null) {
      // A last CR may be half of a CRLF.
      limit -= limit > 0 && chunk[limit - 1] == '\r' ? 1 : 0;
      while (limit > 0 && !isLineEnd(chunk[limit - 1])) {
        limit--;
      }
    }
    filled = ended ? limit : filled;
  }
}
