package org.sudokuvalidator.input.board;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A part of the input that holds words or numbers, but is not checked. */
public record PassedOver(Kind kind, String text, @Nullable Place place) implements Entry {
  /** What it was taken for. */
  public enum Kind {
    TITLE,
    COMMENT,
    HEADER,
    COLUMN_LABELS,
    NOTES,
    COUNT;

    /** As reports write it. */
    public String id() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }

  public PassedOver(Kind kind, Span span) {
    this(kind, span.text().strip(), span.place());
  }
}
