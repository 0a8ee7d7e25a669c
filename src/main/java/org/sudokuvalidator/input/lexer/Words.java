package org.sudokuvalidator.input.lexer;

import org.sudokuvalidator.input.places.Span;
import org.sudokuvalidator.input.words.Failures;
import org.sudokuvalidator.input.words.Tokens;

/** A line that is no part of a board. */
public record Words(Span line, Kind kind) implements Piece {
  /** How much the words can mean. */
  public enum Kind {
    /** A title, or what a program printed in place of a board. */
    PLAIN,
    /** It can be a title, but is never a fault. */
    COMMENT,
    /** A lone {@code -} or {@code ?}: a missing board in a list, and a mere rule between grids. */
    PLACEHOLDER
  }

  /** Whether they are like {@code No solution}, {@code Timed out} or {@code #N/A}. */
  public boolean reportFailure() {
    return kind != Kind.COMMENT
        && (Failures.areReported(text()) || Failures.isSpreadsheetError(text()));
  }

  /** The text without a sheet's padding. */
  public String text() {
    return Tokens.unpadded(line.text());
  }
}
