package org.sudokuvalidator.input;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;

/** Whole lines of a file, still as bytes, with a cursor that decodes and numbers them. */
public final class Chunk {
  private final byte[] bytes;
  private final int length;
  private int position;
  private long linesBefore;

  Chunk(byte[] bytes, int length) {
    this.bytes = bytes;
    this.length = length;
  }

  public byte[] bytes() {
    return bytes;
  }

  public int length() {
    return length;
  }

  /** Where the next line starts. */
  public int position() {
    return position;
  }

  /** The number of the last line taken. */
  public long lineNumber() {
    return linesBefore;
  }

  /** Puts the cursor at the start of a line, which has this many lines above it in the file. */
  public void moveTo(int position, long linesBefore) {
    this.position = position;
    this.linesBefore = linesBefore;
  }

  public boolean hasLine() {
    return position < length;
  }

  /** Takes the next line, which ends at LF, CRLF, CR or the end of the chunk. */
  public Line nextLine() {
    int start = position;
    int end = start;
    // Most lines are printable ASCII to their end, which one comparison a byte shows.
    while (end < length && bytes[end] >= ' ') {
      end++;
    }
    int allBits = 0;
    while (end < length && !isLineEnd(bytes[end])) {
      allBits |= bytes[end++];
    }
    position = afterLineEnd(bytes, end, length);
    linesBefore++;
    if (allBits >= 0) {
      String ascii = new String(bytes, start, end - start, StandardCharsets.ISO_8859_1);
      return new Line(linesBefore, ascii, ascii);
    }
    String raw = decode(ByteBuffer.wrap(bytes, start, end - start));
    return new Line(linesBefore, raw, Line.plain(raw));
  }

  /** Where the next line starts, given the index of a line end and the length of the text. */
  public static int afterLineEnd(byte[] bytes, int at, int length) {
    boolean crlf = at + 1 < length && bytes[at] == '\r' && bytes[at + 1] == '\n';
    return Math.min(length, at + (crlf ? 2 : 1));
  }

  public static boolean isLineEnd(byte b) {
    return b == '\n' || b == '\r';
  }

  /** A byte that is not UTF-8 is taken as Latin-1, which suits Windows-1252 letters and spaces. */
  private static String decode(ByteBuffer in) {
    CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder();
    CharBuffer out = CharBuffer.allocate(in.remaining());
    while (decoder.decode(in, out, true).isError()) {
      out.put((char) Byte.toUnsignedInt(in.get()));
    }
    return out.flip().toString();
  }
}
