package org.sudokuvalidator.input.board;

import org.sudokuvalidator.input.words.Phrase;
import org.sudokuvalidator.input.words.Tokens;

/** A piece of the input that knows where it stands: a line, a field or a cell. */
public record Span(String text, Origin origin, int offset) {
  private static final int LONGEST_QUOTED = 24;

  /** What a span was cut from. Each format says in its own way where an offset lies. */
  public interface Origin {
    /** The place of the character at an offset. */
    Place at(int offset);
  }

  /** Where it starts. */
  public Place place() {
    return at(0);
  }

  /** The place of one of its characters. */
  public Place at(int index) {
    return origin.at(offset + index);
  }

  public Span part(int start, int end) {
    return new Span(text.substring(start, end), origin, offset + start);
  }

  /** The empty span after its last character that is no space. */
  public Span end() {
    int end = text.stripTrailing().length();
    return part(end, end);
  }

  /** The same place with another text, whose offsets must mean the same. */
  public Span withText(String other) {
    return new Span(other, origin, offset);
  }

  /** Without the spaces and quotes around it. If nothing is left, it keeps its start. */
  public Span trimmed() {
    int start = 0;
    int end = text.length();
    while (start < end) {
      char first = text.charAt(start);
      char last = text.charAt(end - 1);
      if (Tokens.isSpace(first)) {
        start++;
      } else if (Tokens.isSpace(last)) {
        end--;
      } else if (end - start > 1 && first == last && (first == '"' || first == '\'')) {
        start++;
        end--;
      } else {
        return end - start == text.length() ? this : part(start, end);
      }
    }
    return part(0, 0);
  }

  public boolean isEmpty() {
    return text.isEmpty();
  }

  /** The text for a message: in quotes, and cut short if long. */
  public String quoted() {
    return "'" + Phrase.shortened(text, LONGEST_QUOTED) + "'";
  }
}
