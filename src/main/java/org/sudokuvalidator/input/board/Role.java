package org.sudokuvalidator.input.board;

/** What a grid is to its board, which decides how it is checked. */
public enum Role {
  /** A grid on its own, or a saved game. It may be unfinished, unless the user asks for more. */
  PLAIN,
  /** The board's other grids must keep its clues. It is always checked as partial. */
  PUZZLE,
  /** It must be complete, unless the user asks for less. */
  ANSWER,
  /** An answer that the board's other answers must agree with, since they have no puzzle. */
  KEY,
  /** A game in progress or a copy of the puzzle. It must keep the clues, and may have blanks. */
  COPY,
  /** A further puzzle of a record. It is checked as partial, and on its own. */
  OTHER_PUZZLE,
  /** A puzzle that is checked as a separate board, and here only supplies its clues. */
  CLUES;

  /** Whether the board's other grids must keep its values. */
  public boolean givesClues() {
    return this == PUZZLE || this == KEY || this == CLUES;
  }
}
