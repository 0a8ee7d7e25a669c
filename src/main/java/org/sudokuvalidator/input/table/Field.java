package org.sudokuvalidator.input.table;

import java.util.List;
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
    /** A region map, cages or the name of a variant. */
    RULES,
    OTHER
  }

  /** The boards of a record. Prose counts only where there is no other. */
  public static List<Field> boardsIn(List<Field> record) {
    List<Field> boards = record.stream().filter(field -> field.holds == Holds.BOARD).toList();
    return boards.isEmpty()
        ? record.stream().filter(field -> field.holds == Holds.PROSE).limit(1).toList()
        : boards;
  }

  /** The same field, for a caller that may ask for its board many times. */
  public Field readOnce() {
    Board read = holds == Holds.BOARD ? board.get() : null;
    return read == null ? this : new Field(column, text, holds, () -> read);
  }

  public Field inColumn(int other) {
    return new Field(other, text, holds, board);
  }

  /** A field with nothing like a board in it. */
  public static Field boardless(int column, Span text, Holds holds, int cells) {
    Supplier<Board> refusal =
        () -> {
          String cause =
              holds == Holds.NOTHING
                  ? "a board is missing here"
                  : (text.isEmpty() ? "this" : text.quoted()) + " is not a board";
          return Board.malformed(
              Fault.Kind.BOARD_LENGTH, text.place(), cause + "; put its " + cells + " cells here");
        };
    return new Field(column, text, holds, refusal);
  }
}
