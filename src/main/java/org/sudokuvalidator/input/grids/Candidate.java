package org.sudokuvalidator.input.grids;

import java.util.function.Supplier;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.places.Span;

/**
 * The text of one board, good or damaged. It is read only on demand, since a long reply may have
 * thousands of drafts.
 *
 * @param before the words before it on its first line, such as {@code solution =}
 * @param after the words after it, if it is one word itself
 * @param rows how many rows it has; 0 if it is all on one line
 * @param lastRow the text of its last row, or of all of it
 */
public record Candidate(
    String before, Span after, int rows, Span lastRow, Supplier<Board> reading) {
  public boolean isOnOneLine() {
    return rows == 0;
  }

  public Board read() {
    return reading.get();
  }
}
