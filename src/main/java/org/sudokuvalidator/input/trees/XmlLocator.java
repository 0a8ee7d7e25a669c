package org.sudokuvalidator.input.trees;

import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.places.Place;
import org.sudokuvalidator.input.places.Span;
import org.sudokuvalidator.input.words.Tokens;

/**
 * Follows the XML parser through its input, since StAX says only where a whole tag ends. That also
 * bounds memory: the parser may not read far past the last thing that was found.
 */
final class XmlLocator extends Reader {
  private static final int MOST_AHEAD = 2 << 20;

  private final Reader in;

  /** What the parser has read, from a little before the cursor. */
  private final StringBuilder seen = new StringBuilder();

  private int cursor;
  private long line = 1;
  private int column = 1;
  private @Nullable IOException failure;

  XmlLocator(Reader in) {
    this.in = in;
  }

  @Override
  public int read(char[] buffer, int offset, int length) throws IOException {
    if (seen.length() - cursor > MOST_AHEAD) {
      throw new IOException("a tag or a text is over 1 MiB");
    }
    try {
      int count = in.read(buffer, offset, length);
      seen.delete(0, cursor).append(buffer, offset, Math.max(count, 0));
      cursor = 0;
      return count;
    } catch (IOException e) {
      failure = e;
      throw e;
    }
  }

  /** Rethrows an I/O error, if there was one, since the parser reports it as a syntax error. */
  void rethrowFailure() throws IOException {
    if (failure != null) {
      throw failure;
    }
  }

  Place place() {
    return new Place(line, column, "");
  }

  /**
   * Finds a text in the input and moves past its first line. If entities have changed the text, it
   * is not found and the cursor stays.
   */
  Span find(String text) {
    String firstLine = text.substring(0, (text + "\n").indexOf('\n'));
    moveTo(seen.indexOf(firstLine, cursor));
    Place start = place();
    moveTo(seen.indexOf(firstLine, cursor) == cursor ? cursor + firstLine.length() : cursor);
    return new Span(
        Tokens.plain(text),
        offset -> {
          String before = text.substring(0, offset);
          int lines = Tokens.count(before, '\n');
          return new Place(
              start.line() + lines,
              lines == 0 ? start.column() + offset : offset - before.lastIndexOf('\n'),
              "");
        },
        0);
  }

  private void moveTo(int index) {
    for (; cursor < index; cursor++) {
      char c = seen.charAt(cursor);
      line += c == '\n' ? 1 : 0;
      column = c == '\n' ? 1 : column + (Character.isLowSurrogate(c) ? 0 : 1);
    }
  }

  @Override
  public void close() {}
}
