package org.sudokuvalidator.input.table;

import java.util.function.Supplier;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.Span;

/**
 * One field of a record, however its format holds it.
 *
 * @param column counted from 0. A column may have several fields, as a list of answers does
 * @param board reads it as a board, which is malformed unless it holds one
 */
public record Field(int column, Span text, Holds holds, Supplier<Board> board) {
  /** What a field holds, as far as it alone can tell. */
  public enum Holds {
    NOTHING,
    /** A board, good or with some damage. */
    BOARD,
    /** Sentences with a board among them. */
    PROSE,
    /** Words that report a failure, or the start of a board. */
    FAILURE,
    OTHER
  }

  /** A field with nothing like a board in it. */
  public static Field boardless(int column, Span text, Holds holds, int cells) {
    return new Field(
        column,
        text,
        holds,
        () ->
            Board.malformed(
                text.place(),
                new Fault(
                    Fault.Kind.BOARD_LENGTH,
                    text.place(),
                    (text.isEmpty() ? "a board is missing here" : text.quoted() + " is not a board")
                        + "; put its "
                        + cells
                        + " cells here")));
  }
}
