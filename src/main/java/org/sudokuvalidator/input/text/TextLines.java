package org.sudokuvalidator.input.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.Place;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.bytes.ByteLines;
import org.sudokuvalidator.input.bytes.Content;
import org.sudokuvalidator.input.table.Schema;
import org.sudokuvalidator.input.text.split.Quotes;
import org.sudokuvalidator.input.words.Phrase;
import org.sudokuvalidator.input.words.Tokens;

/**
 * The lines of a text file, with look-alike characters made plain. In CSV, a quoted field may join
 * several.
 */
public final class TextLines implements Lines {
  private static final int QUOTED_OF_OVERLONG = 200;

  /** The head grows to hold enough records to infer a schema, but stops at this many characters. */
  private static final int LONGEST_HEAD = 4 * ByteLines.LONGEST_LINE;

  /** The kinds of record that may be longer than a line of text. */
  public enum Records {
    NONE,
    CSV,
    JSON
  }

  private final ByteLines bytes;
  private final Records records;
  private List<Span> head = List.of();

  /** Lines of the head that the cursor has passed, and what stopped the head short. */
  private final Queue<Span> ahead = new ArrayDeque<>();

  private @Nullable FileFault failure;
  private boolean endsInHead;

  /** The lines that followed a stray quote, which are still to be given one by one. */
  private Iterator<String> unjoined = Collections.emptyIterator();

  private long unjoinedNumber;

  /** One line, or several that are joined by line feeds. */
  private record Line(long number, String raw, boolean joined, boolean overlong)
      implements Span.Origin {
    @Override
    public int length() {
      return raw.length();
    }

    @Override
    public Place at(int offset) {
      if (!joined) {
        return new Place(number, raw.codePointCount(0, offset) + 1, raw);
      }
      int start = raw.lastIndexOf('\n', offset - 1) + 1;
      int end = raw.indexOf('\n', offset);
      return new Place(
          number + Tokens.count(raw.substring(0, start), '\n'),
          raw.codePointCount(start, offset) + 1,
          raw.substring(start, end < 0 ? raw.length() : end));
    }
  }

  public TextLines(Content text, long skipLines, Records records) {
    bytes = new ByteLines(text, skipLines);
    this.records = records;
  }

  /** A line of a file, as it is read. */
  public static Span line(long number, String raw) {
    return new Span(Tokens.plain(raw), new Line(number, raw, raw.indexOf('\n') >= 0, false), 0);
  }

  /** Whether a line of JSON is only the start of one that was over the limit. */
  public static boolean isOverlong(Span line) {
    return line.origin() instanceof Line own && own.overlong;
  }

  /**
   * The underlying cursor, for the fast path to move; null while lines read from it are still
   * queued.
   */
  public @Nullable ByteLines bytes() {
    return ahead.isEmpty() && !unjoined.hasNext() && failure == null ? bytes : null;
  }

  @Override
  public List<Span> head() throws FileFault, IOException {
    if (!head.isEmpty()) {
      return head;
    }
    bytes.hasLine();
    byte[] chunk = bytes.chunk();
    int start = bytes.position();
    long above = bytes.number();
    head = new ArrayList<>();
    try {
      for (long length = 0;
          (bytes.chunk() == chunk && bytes.position() < bytes.limit())
              || (head.size() <= Schema.SAMPLE + 1 && length < LONGEST_HEAD); ) {
        Span line = read();
        if (line == null) {
          break;
        }
        head.add(line);
        length += line.text().length();
      }
    } catch (FileFault e) {
      failure = e;
    }
    endsInHead =
        failure == null
            && bytes.isLastChunk()
            && bytes.position() == bytes.limit()
            && !unjoined.hasNext();
    if (head.isEmpty()) {
      next();
    }
    // The fast path may take the head too, if the cursor can go back to its start.
    if (bytes.chunk() == chunk && failure == null && !bytes.isOverlong()) {
      bytes.moveTo(start, above);
      unjoined = Collections.emptyIterator();
    } else {
      ahead.addAll(head);
    }
    return head;
  }

  @Override
  public boolean endsInHead() {
    return endsInHead;
  }

  @Override
  public @Nullable Span next() throws FileFault, IOException {
    if (!ahead.isEmpty()) {
      return ahead.remove();
    }
    if (failure != null) {
      throw failure;
    }
    Span line = read();
    IOException cause = bytes.failure();
    if (line == null && cause != null) {
      throw cause;
    }
    return line;
  }

  private @Nullable Span read() throws FileFault {
    if (unjoined.hasNext()) {
      return shortLine(++unjoinedNumber, unjoined.next());
    }
    long number = bytes.number() + 1;
    if (!bytes.hasLine()) {
      return bytes.isOverlong() ? overlong(number) : null;
    }
    String raw = bytes.next();
    if (records == Records.JSON) {
      return new Span(raw, new Line(number, raw, false, false), 0);
    }
    return records == Records.NONE || raw.indexOf('"') < 0
        ? shortLine(number, raw)
        : quotedRecord(number, raw);
  }

  /**
   * A line with a quote, joined to the lines that its quoted fields span. A stray quote joins none.
   */
  private Span quotedRecord(long number, String raw) throws FileFault {
    Quotes quotes = new Quotes(raw);
    StringBuilder joined = new StringBuilder(quotes.isOpen() ? raw : "");
    while (quotes.isOpen() && (bytes.hasLine() || bytes.isOverlong())) {
      String more = bytes.isOverlong() ? null : bytes.next();
      if (more == null || joined.length() + more.length() > ByteLines.LONGEST_RECORD) {
        throw tooLong(number, raw, "this record is over 16 MiB", "close its quote, or shorten it");
      }
      joined.append('\n').append(more);
      quotes.add(more);
    }
    if (quotes.isWellFormed() && quotes.unquotedLength() <= ByteLines.LONGEST_LINE) {
      return line(number, joined.isEmpty() ? raw : joined.toString());
    }
    unjoined = joined.toString().lines().skip(1).iterator();
    unjoinedNumber = number;
    return shortLine(number, raw);
  }

  private static Span shortLine(long number, String raw) throws FileFault {
    if (raw.length() > ByteLines.LONGEST_LINE) {
      throw tooLong(
          number, raw, "this line is over 1 MiB", "put each row or board on a line of its own");
    }
    return new Span(Tokens.plain(raw), new Line(number, raw, false, false), 0);
  }

  private Span overlong(long number) throws FileFault {
    String start = new String(bytes.chunk(), 0, QUOTED_OF_OVERLONG, UTF_8);
    if (records != Records.JSON) {
      throw tooLong(
          number,
          start,
          "this line is over 16 MiB",
          "put each row or board on a line of its own, and shorten any reply");
    }
    bytes.skipOverlong();
    return new Span(start, new Line(number, start, false, true), 0);
  }

  private static FileFault tooLong(long number, String start, String cause, String cure) {
    return new FileFault(
        new Fault(
            Fault.Kind.LINE_TOO_LONG,
            new Place(number, 1, Phrase.shortened(start, QUOTED_OF_OVERLONG)),
            cause + ", so the rest of the file was not read; " + cure));
  }
}
