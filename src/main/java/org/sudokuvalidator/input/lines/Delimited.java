package org.sudokuvalidator.input.lines;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.bytes.Blocks;
import org.sudokuvalidator.input.places.Span;
import org.sudokuvalidator.input.words.Tokens;

/** Cuts a line into fields that know their places. Commons CSV reads any line with a quote. */
public final class Delimited {
  private final char delimiter;

  /**
   * The fields of one record.
   *
   * @param lines how many it takes up, since a quoted field may hold line ends
   */
  public record Fields(List<Span> all, int lines) {}

  /** Gives the lines of a record from its first, as far as the parser asks. */
  private static final class Feed extends Reader {
    private final IntFunction<@Nullable Span> source;
    private final List<Span> lines = new ArrayList<>();
    private Reader line = Reader.nullReader();
    private long characters;

    Feed(IntFunction<@Nullable Span> source) {
      this.source = source;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
      int count = line.read(buffer, offset, length);
      Span next = count < 0 && !isOverlong() ? source.apply(lines.size()) : null;
      if (next == null) {
        return count;
      }
      lines.add(next);
      characters += next.text().length() + 1;
      line = new StringReader(next.text() + "\n");
      return line.read(buffer, offset, length);
    }

    boolean isOverlong() {
      return characters > Blocks.LONGEST_RECORD;
    }

    @Override
    public void close() {}
  }

  public Delimited(char delimiter) {
    this.delimiter = delimiter;
  }

  /** The fields of one line, or null if it has a quote that is not closed. */
  public @Nullable List<Span> cut(Span line) {
    try {
      return cut(index -> index == 0 ? line : null).all();
    } catch (FileFault brokenQuote) {
      return null;
    }
  }

  /**
   * The fields of a record, given its lines by their index.
   *
   * @throws FileFault if a quote is not closed
   */
  public Fields cut(IntFunction<@Nullable Span> lines) throws FileFault {
    Span first = Objects.requireNonNull(lines.apply(0));
    if (first.text().indexOf('"') < 0) {
      return new Fields(cutIgnoringQuotes(first), 1);
    }
    CSVFormat format =
        CSVFormat.RFC4180.builder().setDelimiter(delimiter).setIgnoreSurroundingSpaces(true).get();
    Feed feed = new Feed(lines);
    try (CSVParser parser = format.parse(feed)) {
      CSVRecord values = parser.iterator().next();
      return new Fields(placed(values, Span.joined(feed.lines)), feed.lines.size());
    } catch (IOException | UncheckedIOException e) {
      throw new FileFault(
          feed.isOverlong()
              ? new Fault(
                  Fault.Kind.LINE_TOO_LONG,
                  first.place(),
                  "this record is over 16 MiB, so the rest of the file was not read; close its quote, or shorten it")
              : brokenQuote(first));
    }
  }

  /** What stands between the delimiters of one line, even within quotes. */
  public List<Span> cutIgnoringQuotes(Span line) {
    List<Span> fields = line.split(delimiter);
    fields.replaceAll(Span::trimmed);
    return fields;
  }

  public static Fault brokenQuote(Span line) {
    return new Fault(
        Fault.Kind.BAD_CELL,
        line.at(Math.max(0, line.text().indexOf('"'))),
        "a quote on this line is not closed at the end of its cell; close or remove it");
  }

  /** Commons CSV gives no position for a field, so the length of each value leads to the next. */
  private List<Span> placed(CSVRecord values, Span record) {
    String text = record.text();
    List<Span> fields = new ArrayList<>(values.size());
    int at = 0;
    for (String value : values) {
      while (at < text.length()
          && text.charAt(at) != delimiter
          && Character.isWhitespace(text.charAt(at))) {
        at++;
      }
      boolean quoted = text.startsWith("\"", at);
      int start = quoted ? at + 1 : at;
      int doubled = quoted ? Tokens.count(value, '"') : 0;
      Span.Origin origin =
          offset -> record.at(start + offset + (doubled == 0 ? 0 : quotesBefore(offset, value)));
      fields.add(new Span(value, origin, 0).trimmed());
      at = text.indexOf(delimiter, start + value.length() + doubled) + 1;
    }
    return fields;
  }

  private static int quotesBefore(int offset, String value) {
    return Tokens.count(value.substring(0, offset), '"');
  }
}
