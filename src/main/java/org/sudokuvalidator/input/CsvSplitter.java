package org.sudokuvalidator.input;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/**
 * Splits delimited lines with Commons CSV, and finds where each field starts. One parser serves
 * many lines but is fed one at a time, so that an open quote cannot swallow the next.
 */
final class CsvSplitter {
  private final char delimiter;
  private final Feed feed = new Feed();
  private @Nullable Iterator<CSVRecord> records;

  /** A space as the delimiter stands for any run of spaces and tabs. */
  CsvSplitter(char delimiter) {
    this.delimiter = delimiter;
  }

  /** The fault of a line that {@link #split} refused. */
  static Fault brokenQuote(Line line) {
    return new Fault(
        Fault.Kind.BAD_CELL,
        line.at(Math.max(0, line.text().indexOf('"'))),
        () -> "a quote on this line is not closed at the end of its cell; close or remove it");
  }

  /**
   * The fields of a text that starts at an offset in its line, or null if its quoting is broken.
   */
  @Nullable List<Field> split(String part, int offset) {
    String text = delimiter == ' ' ? part.replace('\t', ' ') : part;
    CSVRecord values = parse(text);
    if (values == null) {
      return null;
    }
    List<Field> fields = new ArrayList<>(values.size());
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
        fields.add(Field.trimmed(value, offset + (quoted ? at + 1 : value.isEmpty() ? start : at)));
      }
      int end = quoted ? at + value.length() + Tokens.count(value, '"') + 2 : at;
      start = text.indexOf(delimiter, end) + 1;
    }
    return fields;
  }

  private @Nullable CSVRecord parse(String text) {
    feed.load(text + "\n");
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
    private String text = "";
    private int position;

    void load(String line) {
      text = line;
      position = 0;
    }

    @Override
    public int read(char[] buffer, int offset, int length) {
      int count = Math.min(length, text.length() - position);
      text.getChars(position, position + count, buffer, offset);
      position += count;
      return count == 0 ? -1 : count;
    }

    @Override
    public void close() {
      load("");
    }
  }
}
