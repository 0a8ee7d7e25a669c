package org.sudokuvalidator.input;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;

/** UTF-16 as UTF-8, so that everything after it handles one encoding. */
final class Utf16Stream extends InputStream {
  private final Reader reader;
  private final char[] chars = new char[8192];
  private ByteArrayInputStream encoded = new ByteArrayInputStream(new byte[0]);

  private Utf16Stream(InputStream in) {
    reader = new InputStreamReader(in, StandardCharsets.UTF_16);
  }

  static InputStream of(InputStream withByteOrderMark) {
    return new Utf16Stream(withByteOrderMark);
  }

  @Override
  public int read() throws IOException {
    refill();
    return encoded.read();
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    refill();
    return encoded.read(buffer, offset, length);
  }

  private void refill() throws IOException {
    // The decoder gives a surrogate pair whole or not at all, so each read can be encoded alone.
    int count = encoded.available() > 0 ? 0 : reader.read(chars);
    if (count > 0) {
      encoded =
          new ByteArrayInputStream(new String(chars, 0, count).getBytes(StandardCharsets.UTF_8));
    }
  }
}
