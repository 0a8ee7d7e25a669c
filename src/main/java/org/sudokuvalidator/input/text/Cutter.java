package org.sudokuvalidator.input.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.LineLayout;
import org.sudokuvalidator.input.lexer.Comments;
import org.sudokuvalidator.input.lexer.Lexer;
import org.sudokuvalidator.input.lines.Delimited;
import org.sudokuvalidator.input.lines.Line;
import org.sudokuvalidator.input.lines.Lines;
import org.sudokuvalidator.input.places.Span;
import org.sudokuvalidator.input.records.Value;
import org.sudokuvalidator.input.words.Tokens;

/** Cuts the lines of a table into the fields of its records. */
final class Cutter {

  final char delimiter;
  private final Alphabet alphabet;
  private final Delimited delimited;

  /** The records that have been looked at and not yet taken, by the number of their first line. */
  private final Map<Long, Cut> sampled = new HashMap<>();

  /**
   * The fields of one record.
   *
   * @param lines how many it takes up, since a quoted field may hold line ends
   */
  record Cut(List<Value> fields, int lines) {
    long characters() {
      return fields.stream().mapToLong(field -> field.text().text().length()).sum();
    }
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
   * The record that starts so many lines ahead. It is kept, with whatever its fields are found to
   * hold, so that a long reply is not searched again when its turn comes.
   *
   * @throws FileFault if a quote is not closed
   */
  Cut sample(Lines lines, int distance) throws FileFault {
    long number = Objects.requireNonNull(lines.peek(distance)).number();
    Cut cut = sampled.containsKey(number) ? sampled.get(number) : cut(lines, distance);
    sampled.put(number, cut);
    return cut;
  }

  /**
   * The record that starts on the next line, which is this one. It throws as {@link #sample} does.
   */
  Cut next(Lines lines, Line first) throws FileFault {
    Cut kept = sampled.isEmpty() ? null : sampled.remove(first.number());
    return kept != null ? kept : cut(lines, 0);
  }

  private Cut cut(Lines lines, int distance) throws FileFault {
    Line line = Objects.requireNonNull(lines.peek(distance));
    if (line.cells() != null) {
      return new Cut(Value.ofEach(line.cells()), 1);
    }
    if (delimiter == LineLayout.WORDS) {
      return new Cut(Value.ofEach(wordsOf(line.text())), 1);
    }
    Delimited.Fields fields = delimited.cut(index -> textAt(lines, distance + index));
    return new Cut(Value.ofEach(fields.all()), fields.lines());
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
