package org.sudokuvalidator.input.grids;

import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.lexer.Words;

/** Is told what a text holds, in order. */
public interface Findings {
  void board(Candidate board);

  void words(Words words);

  /** Takes column labels, or empty rows that may have been meant as a board. */
  default void passedOver(PassedOver part) {}
}
