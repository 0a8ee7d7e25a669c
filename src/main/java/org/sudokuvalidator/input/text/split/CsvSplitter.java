package org.sudokuvalidator.input.text.split;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.words.Tokens;

/**
 * Splits delimited lines with Commons CSV, and finds where each field starts. One parser serves
 * many lines but is fed one at a time, so that an open quote cannot swallow the next.
 */
public final class CsvSplitter {
  private final char delimiter;
  private final Feed feed = new Feed();
  private @Nullable Iterator<CSVRecord> records;

  /** A space as the delimiter stands for any run of spaces and tabs. */
  public CsvSplitter(char delimiter) {
    this.delimiter = delimiter;
  }

  /** The fault of a line that {@link #split} refused. */
  public static Fault brokenQuote(Span line) {
    return new Fault(
        Fault.Kind.BAD_CELL,
        line.at(Math.max(0, line.text().indexOf('"'))),
        "a quote on this line is not closed at the end of its cell; close or remove it");
  }

  /** The fields of a line, or null if its quoting is broken. */
  public @Nullable List<Span> split(Span line) {
    String text = delimiter == ' ' ? line.text().replace('\t', ' ') : line.text();
    CSVRecord values = parse(text);
    if (values == null) {
      return null;
    }
    List<Span> fields = new ArrayList<>(values.size());
    int start = 0;
    for (String value : values.values()) {
      int at = start;
      while (at < text.length()
          && text.charAt(at) != delimiter
          && Character.isWhitespace(text.charAt(at))) {
        at++;
      }
      boolean quoted = text.startsWith("\"", at);
      if (quoted || delimiter != ' ' || !value.isEmpty()) {
        int offset = quoted ? at + 1 : value.isEmpty() ? start : at;
        fields.add(field(line, value, offset, quoted).trimmed());
      }
      int end = quoted ? at + value.length() + Tokens.count(value, '"') + 2 : at;
      start = text.indexOf(delimiter, end) + 1;
    }
    return fields;
  }

  /** A quote in a quoted field is written twice, which moves all that follows it. */
  private static Span field(Span line, String value, int offset, boolean quoted) {
    int start = line.offset() + offset;
    if (!quoted || value.indexOf('"') < 0) {
      return new Span(value, line.origin(), start);
    }
    return new Span(
        value,
        at -> line.origin().at(at + Tokens.count(value.substring(0, at - start), '"')),
        start);
  }

  private @Nullable CSVRecord parse(String text) {
    feed.line = new StringReader(text + "\n");
    try {
      if (records == null) {
        records =
            CSVFormat.DEFAULT
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(true)
                .get()
                .parse(feed)
                .iterator();
      }
      return records.next();
    } catch (IOException | UncheckedIOException brokenQuoting) {
      records = null;
      return null;
    }
  }

  /** A reader that ends after each line, until it is given the next. */
  private static final class Feed extends Reader {
    private Reader line = nullReader();

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
      return line.read(buffer, offset, length);
    }

    @Override
    public void close() {}
  }
}
