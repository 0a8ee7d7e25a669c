package org.sudokuvalidator.input.board;

/** What a grid is to its board, which decides how it is checked. */
public enum Role {
  /** A grid on its own, or a saved game. It may be unfinished, unless the user asks for more. */
  PLAIN,
  /** The board's other grids must keep its clues. It is always checked as partial. */
  PUZZLE,
  /** It must be complete, unless the user asks for less. */
  ANSWER
}
