package org.sudokuvalidator;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.core.Cell;
import org.sudokuvalidator.core.Grid;
import org.sudokuvalidator.core.Mode;
import org.sudokuvalidator.core.RuleEngine;
import org.sudokuvalidator.input.BoardSources;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.BoardSource;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.places.Place;

/** Reads and checks 9x9 boards. For the reasons why a grid is invalid, see {@link RuleEngine}. */
public final class Sudoku {
  private static final int SIZE = 9;

  private Sudoku() {}

  /**
   * Says whether an array is a solved 9x9 board. It never throws.
   *
   * @param rows the rows from the top
   * @return true if every row, column and box holds all of 1 to 9; false otherwise, and for null,
   *     ragged, wrongly sized or out-of-range input
   */
  public static boolean isValidSolution(int @Nullable [] @Nullable [] rows) {
    if (rows == null || rows.length != SIZE) {
      return false;
    }
    try {
      return RuleEngine.check(Grid.of(rows), Mode.COMPLETE).isEmpty();
    } catch (IllegalArgumentException notAGrid) {
      return false;
    }
  }

  /**
   * Reads one 9x9 board, in any layout that the validator reads. It does not check the rules.
   *
   * @param text the board, as the content of a file
   * @return the grid; of a puzzle with its answer, the answer
   * @throws BoardFormatException if the text is malformed, or holds no board or several
   */
  public static Grid parse(String text) {
    // The mark says that this is text, so that it is never taken for an archive.
    byte[] bytes =
        (text.startsWith("\ufeff") ? text : "\ufeff" + text).getBytes(StandardCharsets.UTF_8);
    try (BoardSource source =
        BoardSources.open(new ByteArrayInputStream(bytes), ReadOptions.standard())) {
      Board board = wellFormed(Objects.requireNonNull(source.nextBoard()));
      Board second =
          board.grids().size() > (board.puzzle() == null ? 1 : 2) ? board : source.nextBoard();
      if (second != null) {
        Place place =
            wellFormed(second).grids().get(second.grids().size() - 1).placeOf(new Cell(0, 0));
        throw refusal(
            new Fault(
                Fault.Kind.BOARD_COUNT,
                place,
                "the text holds more than one board; pass one at a time"));
      }
      return board.main().grid();
    } catch (FileFault e) {
      throw refusal(e.fault());
    } catch (IOException e) {
      throw refusal(new Fault(Fault.Kind.UNREADABLE, null, String.valueOf(e.getMessage())));
    }
  }

  private static Board wellFormed(Board board) {
    if (board.isMalformed()) {
      throw refusal(board.faults().get(0));
    }
    return board;
  }

  private static BoardFormatException refusal(Fault fault) {
    Place place = fault.place();
    return new BoardFormatException(
        fault.kind().id(), fault.line(), place == null ? 0 : place.column(), fault.message());
  }
}
