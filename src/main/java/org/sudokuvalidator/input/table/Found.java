package org.sudokuvalidator.input.table;

import java.util.Arrays;
import java.util.function.Supplier;
import org.sudokuvalidator.core.Grid;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.words.Failures;
import org.sudokuvalidator.input.words.Tokens;

/**
 * What a value holds.
 *
 * @param reading gives its board, which is malformed unless it holds a good one
 */
public record Found(Holds holds, Supplier<Board> reading) {
  /** The kinds of content, judged from the value alone and not from its column. */
  public enum Holds {
    NOTHING,
    /** A board and nothing else, good or damaged. */
    BOARD,
    /** Words with a board among them, or a large part of one. */
    PROSE,
    /** The start of a board, such as its first 30 cells. */
    CUT_OFF,
    /** A jigsaw's region map. */
    MAP,
    OTHER
  }

  public static Found of(Holds holds, Board board) {
    return new Found(holds, () -> board);
  }

  /** For a value with nothing like a board. Its fault is worded only if it is asked for. */
  public static Found boardless(Holds holds, Span text, int cells) {
    return new Found(
        holds,
        () -> {
          String message =
              holds == Holds.NOTHING
                  ? "a board is missing here; put its " + cells + " cells here"
                  : "there is no whole board in "
                      + (text.isEmpty() ? "this value" : text.quoted())
                      + "; one needs "
                      + cells
                      + " cells";
          return Board.malformed(Fault.Kind.BOARD_LENGTH, text.place(), message);
        });
  }

  public Board board() {
    return reading.get();
  }

  public boolean isBoard() {
    return holds == Holds.BOARD;
  }

  public boolean hasBoard() {
    return holds == Holds.BOARD || holds == Holds.PROSE;
  }

  /** Whether the value stands for a board that was not made: {@code timeout}, or a cut-off one. */
  public boolean isFailure(Value value) {
    String text = value.text().text();
    return holds == Holds.CUT_OFF
        || (holds == Holds.OTHER
            && Tokens.hasLetter(text)
            && (Failures.areReported(text) || Failures.isSpreadsheetError(text)));
  }

  /**
   * Whether it is blanks and one repeated value, as in {@code 1.1..11.1}, which only marks cells.
   */
  public boolean isMask() {
    if (!isBoard() || board().isMalformed()) {
      return false;
    }
    Grid grid = board().main().grid();
    return grid.filledCells() != 1
        && Arrays.stream(grid.toArray())
                .flatMapToInt(Arrays::stream)
                .filter(value -> value > 0)
                .distinct()
                .count()
            <= 1;
  }
}
