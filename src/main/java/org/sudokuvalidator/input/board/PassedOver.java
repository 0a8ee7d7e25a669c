package org.sudokuvalidator.input.board;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.words.Phrase;
import org.sudokuvalidator.input.words.Tokens;

/** A part of the input that holds words or numbers, but is not checked. */
public record PassedOver(Kind kind, String text, @Nullable Place place) implements Entry {
  private static final int LONGEST_TEXT = 200;

  /** What it was taken for. The first four are said in every report; the rest are decoration. */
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

    public static final List<Kind> SAID = List.of(FILE, TITLE, COLUMN, SHEET);

    /** As reports write it. */
    public String id() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }

  /** Cuts a long text short. */
  public PassedOver {
    text = Phrase.shortened(text, LONGEST_TEXT);
  }

  /** A whole line, without its padding. */
  public PassedOver(Kind kind, Span line) {
    this(kind, Tokens.unpadded(line.text()), line.place());
  }

  public boolean isSaid() {
    return Kind.SAID.contains(kind);
  }
}
