package org.sudokuvalidator.input.lexer;

import org.sudokuvalidator.input.places.Span;

/** What a line is, judged from the line alone. */
public sealed interface Piece permits Piece.Nothing, Piece.Packed, Piece.Header, Row, Words {
  /** A line that only sets rows apart. */
  enum Nothing implements Piece {
    EMPTY_LINE,
    /** Such as {@code ---+---}, a lone bracket or a code fence. */
    RULE
  }

  /** A board written as one word, with the text before and after it on its line. */
  record Packed(Span before, Span cells, Span after) implements Piece {}

  /**
   * The labels of the columns, such as {@code ,A,B,C,D}.
   *
   * @param start the index of the first label in the row
   */
  record Header(Row row, int start) implements Piece {}
}
