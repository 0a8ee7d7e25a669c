package org.sudokuvalidator.input.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.LineLayout;
import org.sudokuvalidator.input.board.Shape;
import org.sudokuvalidator.input.lexer.Comments;
import org.sudokuvalidator.input.lexer.Lexer;
import org.sudokuvalidator.input.lines.Delimited;
import org.sudokuvalidator.input.lines.Line;
import org.sudokuvalidator.input.lines.Lines;
import org.sudokuvalidator.input.places.Span;
import org.sudokuvalidator.input.records.Schema;
import org.sudokuvalidator.input.records.Value;
import org.sudokuvalidator.input.words.Tokens;

/** Cuts the lines of a table into the fields of its records. */
final class Cutter {
  /** Comments and empty lines are looked past, but not without end. */
  static final int MOST_LINES = 100_000;

  final char delimiter;

  private final Alphabet alphabet;
  private final Delimited delimited;

  /** The records that have been looked at and not yet taken, by the number of their first line. */
  private final Map<Long, TableRow> sampled = new HashMap<>();

  /**
   * One record.
   *
   * @param first the line on which it starts
   * @param lines how many it takes up, since a quoted field may hold line ends
   * @param hasBrokenQuote whether the line was cut without regard to its quotes. Only {@link
   *     #sample} gives such a row; {@link #next} throws instead
   */
  record TableRow(Line first, List<Value> fields, int lines, boolean hasBrokenQuote) {
    TableRow(Line first, List<Span> fields, int lines) {
      this(first, Value.ofEach(fields), lines, false);
    }
  }

  private enum Holds {
    NO_BOARD,
    PUZZLE,
    FULL_BOARD
  }

  Cutter(char delimiter, Alphabet alphabet) {
    this.delimiter = delimiter;
    this.alphabet = alphabet;
    delimited = new Delimited(delimiter);
  }

  /** Whether a line is no record: it is empty, a rule or a comment. */
  boolean skips(Line line) {
    String text = line.text().text();
    if (Comments.isComment(text, alphabet)) {
      return true;
    }
    String inside = Tokens.unpadded(text);
    return alphabet.hasLetterOrValue(text)
        ? Lexer.isFenceOrHint(inside)
        : !inside.contains("....")
            && !inside.contains(",")
            && !List.of("-", "?", "\"\"", "[]").contains(inside);
  }

  /**
   * The first records, of about so many characters at most. They are kept, with whatever their
   * fields are found to hold, so that a long reply is not searched again when its turn comes.
   */
  List<TableRow> sample(Lines lines, Predicate<Line> startsRecord, int mostCharacters) {
    List<TableRow> records = new ArrayList<>();
    long characters = 0;
    int distance = 0;
    Line line = lines.peek(0);
    while (line != null
        && records.size() < Schema.SAMPLE
        && distance < MOST_LINES
        && characters < mostCharacters) {
      TableRow row = startsRecord.test(line) ? cutAndKeep(lines, distance, line) : null;
      if (row != null) {
        records.add(row);
      }
      for (int left = row == null ? 1 : row.lines; left > 0 && line != null; left--) {
        characters += row == null ? 0 : line.text().text().length();
        line = lines.peek(++distance);
      }
    }
    return records;
  }

  /** A line with a broken quote is cut as if it had none, so that it is not taken for a title. */
  private TableRow cutAndKeep(Lines lines, int distance, Line first) {
    try {
      TableRow row = sampled.get(first.number());
      if (row == null) {
        row = cut(lines, distance, first);
        sampled.put(first.number(), row);
      }
      return row;
    } catch (FileFault reportedWhenItIsRead) {
      return new TableRow(first, Value.ofEach(delimited.cutIgnoringQuotes(first.text())), 1, true);
    }
  }

  /**
   * The record that starts at {@code first}, the next unread line. A sampled record is not cut
   * again.
   *
   * @throws FileFault if a quote is not closed
   */
  TableRow next(Lines lines, Line first) throws FileFault {
    TableRow kept = sampled.isEmpty() ? null : sampled.remove(first.number());
    return kept != null ? kept : cut(lines, 0, first);
  }

  private TableRow cut(Lines lines, int distance, Line first) throws FileFault {
    if (first.cells() != null) {
      return new TableRow(first, first.cells(), 1);
    }
    if (delimiter == LineLayout.WORDS) {
      return new TableRow(first, wordsOf(first.text()), 1);
    }
    Delimited.Fields fields = delimited.cut(index -> textAt(lines, distance + index));
    if (fields.lines() > 1) {
      Span last = Objects.requireNonNull(textAt(lines, distance + fields.lines() - 1));
      if (areTwoRows(first.text(), last, fields.all().size())) {
        throw new FileFault(Delimited.brokenQuote(first.text()));
      }
    }
    return new TableRow(first, fields.all(), fields.lines());
  }

  /**
   * Whether two stray quotes have joined separate rows into one record, as in {@code
   * 1,53..7...,"hard} and {@code 9,..3.2...,easy"}. The sign is that its first and last lines each
   * have the full number of fields, with puzzles and full boards in the same columns.
   */
  private boolean areTwoRows(Span first, Span last, int width) {
    List<Holds> above = contentsOf(first);
    return above.size() == width
        && Collections.frequency(above, Holds.NO_BOARD) < width
        && above.equals(contentsOf(last));
  }

  private List<Holds> contentsOf(Span line) {
    return delimited.cutIgnoringQuotes(line).stream()
        .map(field -> contentOf(field.text()))
        .toList();
  }

  private Holds contentOf(String field) {
    if (field.length() < Shape.FEWEST_CELLS || !alphabet.areCells(field)) {
      return Holds.NO_BOARD;
    }
    return alphabet.areValues(field) ? Holds.FULL_BOARD : Holds.PUZZLE;
  }

  private static @Nullable Span textAt(Lines lines, int distance) {
    Line line = lines.peek(distance);
    return line == null ? null : line.text();
  }

  private List<Span> wordsOf(Span line) {
    Span text = Comments.without(line, alphabet);
    List<Span> words = new ArrayList<>(2);
    for (Tokens tokens = new Tokens(text.text()); tokens.advance(); ) {
      words.add(text.part(tokens.offset(), tokens.offset() + tokens.length()));
    }
    return words.isEmpty() ? List.of(text) : words;
  }
}
