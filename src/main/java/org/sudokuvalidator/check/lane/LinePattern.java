package org.sudokuvalidator.check.lane;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.LineLayout;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Role;
import org.sudokuvalidator.input.bytes.Block;
import org.sudokuvalidator.input.lines.Line;
import org.sudokuvalidator.input.places.Span;
import org.sudokuvalidator.input.records.FieldReader;
import org.sudokuvalidator.input.records.Value;
import org.sudokuvalidator.input.trees.JsonTree;
import org.sudokuvalidator.input.words.Tokens;

/**
 * Cuts lines that are like a file's first record: they have its keys and punctuation, a plain board
 * wherever it has one, and no board elsewhere.
 */
final class LinePattern {
  static final int NO_MATCH = -1;

  /** A key, which is punctuation; or else a string, or any other value but a list. */
  private static final Pattern JSON_VALUE =
      Pattern.compile(
          "\"(?:[^\"\\\\]++|\\\\.)*+\"\\s*+:|\"((?:[^\"\\\\]++|\\\\.)*+)\"|([^\\s,{}]++)");

  private static final Pattern WORD = Pattern.compile("([\\w.+-]++)");

  private final char delimiter;
  private final FieldReader reader;
  private final List<Slot> slots = new ArrayList<>();
  private final List<Role> roles = new ArrayList<>();

  /** What follows the last slot. */
  private byte[] tail = {};

  /** A value that may differ from line to line, and the text before it, which may not. */
  @SuppressWarnings("ArrayRecordComponent") // Slots are never compared.
  private record Slot(byte[] before, LineLayout.Use use, boolean quoted, boolean isId) {}

  private LinePattern(char delimiter, FieldReader reader) {
    this.delimiter = delimiter;
    this.reader = reader;
  }

  /** The pattern, or null if the record is not one that a line can be cut like. */
  static @Nullable LinePattern of(LineLayout layout, ReadOptions options) {
    LinePattern pattern = new LinePattern(layout.delimiter(), new FieldReader(options));
    String line = layout.line();
    List<MatchResult> values =
        valuesOf(layout)
            .matcher(line)
            .results()
            .filter(value -> value.start(groupOf(value)) >= 0)
            .toList();
    if (values.size() != layout.fields().size() || !areAllOf(layout, values)) {
      return null;
    }
    int from = 0;
    for (int index = 0; index < values.size(); index++) {
      MatchResult value = values.get(index);
      LineLayout.Field field = layout.fields().get(index);
      int start = value.start(groupOf(value));
      boolean quoted = line.startsWith("\"", start - 1) && layout.delimiter() != LineLayout.WORDS;
      if (layout.delimiter() == LineLayout.JSON
          && !quoted
          && (field.use() == LineLayout.Use.BOARD || value.group().contains("["))) {
        return null;
      }
      if (field.use() != LineLayout.Use.EMPTY) {
        pattern.slots.add(
            new Slot(
                line.substring(from, start).getBytes(UTF_8),
                field.use(),
                quoted,
                index == layout.id()));
        from = value.end(groupOf(value));
      }
      if (field.use() == LineLayout.Use.BOARD) {
        pattern.roles.add(field.role());
      }
    }
    pattern.tail = line.substring(from).getBytes(UTF_8);
    return pattern;
  }

  private static Pattern valuesOf(LineLayout layout) {
    return switch (layout.delimiter()) {
      case LineLayout.JSON -> JSON_VALUE;
      case LineLayout.WORDS -> WORD;
      default ->
          Pattern.compile(
              "(?:^ *+|(?<=[D]) *+)(?:\"([^\"]*+)\"|([^D\"]*+))(?=[D]|$)"
                  .replace('D', layout.delimiter()));
    };
  }

  /**
   * Whether the values of a table's record leave nothing over, as one with a doubled quote would.
   */
  private static boolean areAllOf(LineLayout layout, List<MatchResult> values) {
    return layout.delimiter() == LineLayout.JSON
        || layout.delimiter() == LineLayout.WORDS
        || values.stream().mapToInt(value -> value.group().length() + 1).sum()
            == layout.line().length() + 1;
  }

  private static int groupOf(MatchResult value) {
    return value.start(1) >= 0 ? 1 : value.groupCount();
  }

  /** The roles of its boards, from left to right. */
  List<Role> roles() {
    return roles;
  }

  /**
   * Matches the line that starts at an index.
   *
   * @param found is given where each board starts, and then where the id starts and ends
   * @return where the line ends, or {@link #NO_MATCH}
   */
  int match(Block block, int start, int[] found) {
    int at = start;
    int boards = 0;
    for (int index = 0; index < slots.size() && at != NO_MATCH; index++) {
      Slot slot = slots.get(index);
      at = after(slot.before, block, at);
      if (at != NO_MATCH && slot.use == LineLayout.Use.BOARD) {
        found[boards++] = at;
        at =
            at + ByteOps.CELLS < block.length() && Kernel.isPlain(block.bytes(), at)
                ? at + ByteOps.CELLS
                : NO_MATCH;
      } else if (at != NO_MATCH) {
        int from = at;
        at = afterFreeValue(slot, block, at);
        if (slot.isId) {
          found[roles.size()] = from;
          found[roles.size() + 1] = at;
        }
      }
    }
    at = at == NO_MATCH ? at : after(tail, block, at);
    return at != NO_MATCH && at < block.length() && Block.isLineEnd(block.bytes()[at])
        ? at
        : NO_MATCH;
  }

  /** The id of a line that matched, as its reader would give it. */
  String idOf(Block block, int[] found) {
    int start = found[roles.size()];
    int length = found[roles.size() + 1] - start;
    if (length == 0) {
      return "";
    }
    Value id =
        valueOf(
            Objects.requireNonNull(
                textOf(
                    new String(block.bytes(), start, length, UTF_8),
                    start > 0 && block.bytes()[start - 1] == '"')));
    return id.isEmpty() ? "" : id.text().text();
  }

  private Value valueOf(String text) {
    Span span = Line.of(1, text).text();
    return Value.of(delimiter == LineLayout.JSON ? span : span.trimmed());
  }

  private static int after(byte[] text, Block block, int start) {
    int end = start + text.length;
    boolean same = end <= block.length();
    for (int index = 0; same && index < text.length; index++) {
      same = text[index] == block.bytes()[start + index];
    }
    return same ? end : NO_MATCH;
  }

  private int afterFreeValue(Slot slot, Block block, int start) {
    byte[] bytes = block.bytes();
    int end = start;
    boolean digits = true;
    for (; end < block.length() && !endsValue(bytes[end], slot.quoted); end++) {
      digits &= Tokens.isDigit((char) bytes[end]);
      // The quote in \" does not end a string of JSON.
      end +=
          bytes[end] == '\\'
                  && delimiter == LineLayout.JSON
                  && end + 1 < block.length()
                  && bytes[end + 1] >= ' '
              ? 1
              : 0;
    }
    // Most values are short numbers, which are too short for a board and good in any format.
    if (digits
        && end > start
        && end - start <= Long.BYTES
        && (bytes[start] != '0' || end == start + 1)) {
      return end;
    }
    String text = textOf(new String(bytes, start, end - start, UTF_8), slot.quoted);
    return text == null
            || (slot.use == LineLayout.Use.NOTE && reader.survey(valueOf(text)).hasBoard())
        ? NO_MATCH
        : end;
  }

  private boolean endsValue(byte b, boolean quoted) {
    if (b == '"' || (b >= 0 && b < ' ')) {
      return true;
    }
    // In JSON a slash starts a comment, which may hide the rest of the line.
    return !quoted
        && (delimiter == LineLayout.JSON
            ? b == ',' || b == '}' || b == ' ' || b == '/'
            : b == delimiter);
  }

  /**
   * What a value says; null if it is broken, or could make its line something else than a record.
   */
  private @Nullable String textOf(String written, boolean quoted) {
    if (delimiter == LineLayout.JSON) {
      boolean simple =
          quoted ? written.indexOf('\\') < 0 : written.equals("true") || written.equals("false");
      return simple ? written : JsonTree.scalarIn(quoted ? '"' + written + '"' : written);
    }
    if (delimiter == LineLayout.WORDS) {
      return WORD.matcher(written).matches() ? written : null;
    }
    // A line that starts with # or ``` is no record, and a full-width comma is a comma.
    boolean startsWell =
        written.isEmpty()
            || Character.isLetterOrDigit(written.charAt(0))
            || written.charAt(0) == '-';
    return startsWell && Tokens.plain(written).equals(written) ? written : null;
  }
}
