package org.sudokuvalidator.input.board;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.places.Place;
import org.sudokuvalidator.input.places.Span;
import org.sudokuvalidator.input.words.Phrase;
import org.sudokuvalidator.input.words.Tokens;
import org.sudokuvalidator.input.words.Vocabulary;

/**
 * A part of the input that holds words or numbers, but is not checked.
 *
 * @param note what else the user should know about it; usually empty
 */
public record PassedOver(Kind kind, String text, @Nullable Place place, String note)
    implements Entry {
  /** Readers hold titles back until they know what those are for, so they come in any order. */
  public static final Comparator<PassedOver> BY_LINE =
      Comparator.comparingLong(part -> part.place == null ? 0 : part.place.line());

  private static final int LONGEST_TEXT = 200;

  /**
   * What the text was read as. Every report lists the first four kinds; the rest are decoration.
   */
  public enum Kind {
    FILE,
    TITLE,
    COLUMN,
    SHEET,
    COMMENT,
    HEADER,
    COLUMN_LABELS,
    NOTES,
    COUNT;

    public static final List<Kind> REPORTED = List.of(FILE, TITLE, COLUMN, SHEET);

    /** As reports write it. */
    public String id() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }

  /** Cuts a long text short. */
  public PassedOver {
    text = Phrase.shortened(text, LONGEST_TEXT);
  }

  public PassedOver(Kind kind, String text, @Nullable Place place) {
    this(kind, text, place, "");
  }

  /** Its text in quotes, cut to a length, and then its note. */
  public String quoted(int longest) {
    return "'" + Phrase.shortened(text, longest) + "'" + (note.isEmpty() ? "" : "; " + note);
  }

  public String quoted() {
    return quoted(text.length());
  }

  /** A whole line, without its padding. */
  public PassedOver(Kind kind, Span line) {
    this(kind, Tokens.unpadded(line.text()), line.place());
  }

  /**
   * What a line above a list is: the count of its boards, a header such as {@code puzzle}, or a
   * title.
   */
  public static Kind kindAboveList(String line) {
    String text = Tokens.unpadded(line);
    return Tokens.isDigits(text)
        ? Kind.COUNT
        : Vocabulary.isPlainPuzzle(text) ? Kind.HEADER : Kind.TITLE;
  }

  public boolean isReported() {
    return Kind.REPORTED.contains(kind);
  }
}
