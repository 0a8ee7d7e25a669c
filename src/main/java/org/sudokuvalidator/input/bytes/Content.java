package org.sudokuvalidator.input.bytes;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Arrays;

/** The bytes of a file, whose head can be looked at before they are read. */
public final class Content {
  /** The number of bytes used to detect a file's format and layout. */
  public static final int HEAD_BYTES = 64 * 1024;

  private static final int SMALL_BYTES = 512;

  private final byte[] head;
  private final String latin1;
  private final InputStream rest;
  private final boolean whole;

  /** Reads the head. The caller closes the stream. */
  public static Content of(InputStream in) throws IOException {
    // Most files are one board, and need no room for a whole head.
    byte[] start = new byte[SMALL_BYTES];
    int length = in.readNBytes(start, 0, SMALL_BYTES);
    if (length == SMALL_BYTES) {
      start = Arrays.copyOf(start, HEAD_BYTES);
      length += in.readNBytes(start, length, HEAD_BYTES - length);
    }
    return new Content(Arrays.copyOf(start, length), in, length < HEAD_BYTES);
  }

  private Content(byte[] head, InputStream rest, boolean whole) {
    this.head = head;
    latin1 = new String(head, ISO_8859_1);
    this.rest = rest;
    this.whole = whole;
  }

  /** Reads a head that ends with the first line, or after so many bytes, and waits for no more. */
  public static Content ofFirstLine(InputStream in, int longest) throws IOException {
    InputStream buffered = new BufferedInputStream(in);
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    int last = 0;
    while (last != '\n' && line.size() < longest && (last = buffered.read()) >= 0) {
      line.write(last);
    }
    return new Content(line.toByteArray(), buffered, last < 0);
  }

  /** The same bytes with a longer head, if the first line is too long for this one. */
  public Content withFirstLine(int longest) throws IOException {
    if (whole || new Block(head, head.length).endOfLine(0) < head.length / 2) {
      return this;
    }
    byte[] longer = Arrays.copyOf(head, longest);
    int length = head.length + rest.readNBytes(longer, head.length, longest - head.length);
    return new Content(Arrays.copyOf(longer, length), rest, length < longest);
  }

  /** What follows the head. */
  InputStream rest() {
    return rest;
  }

  /** The first bytes, which the caller must not change. */
  public byte[] head() {
    return head;
  }

  /** Whether the head is all there is. */
  public boolean isWhole() {
    return whole;
  }

  /** Whether it starts with these bytes, given as one character each. */
  public boolean startsWith(String magic) {
    return latin1.startsWith(magic);
  }

  /** The head with one character for each byte. */
  public String latin1() {
    return latin1;
  }

  /** All the bytes. They can be read once, and at their end the stream may be closed. */
  public InputStream stream() {
    InputStream first = new ByteArrayInputStream(head);
    // Reading a terminal again after its end would wait for a second Ctrl-D.
    return isWhole() ? first : new SequenceInputStream(first, rest);
  }
}
