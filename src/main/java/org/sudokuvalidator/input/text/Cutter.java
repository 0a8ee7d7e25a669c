package org.sudokuvalidator.input.text;

import java.util.ArrayList;
import java.util.List;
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
import org.sudokuvalidator.input.words.Tokens;

/** Cuts the lines of a table into the fields of its records. */
final class Cutter {

  final char delimiter;
  private final Alphabet alphabet;
  private final Delimited delimited;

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
   * The fields of the record that starts so many lines ahead. None is taken.
   *
   * @throws FileFault if a quote is not closed
   */
  Delimited.Fields cut(Lines lines, int distance) throws FileFault {
    Line line = Objects.requireNonNull(lines.peek(distance));
    if (line.cells() != null) {
      return new Delimited.Fields(line.cells(), 1);
    }
    if (delimiter == LineLayout.WORDS) {
      return new Delimited.Fields(wordsOf(line.text()), 1);
    }
    return delimited.cut(index -> textAt(lines, distance + index));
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
