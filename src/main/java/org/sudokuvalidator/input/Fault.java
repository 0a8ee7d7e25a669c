package org.sudokuvalidator.input;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.core.Cell;

/**
 * Why some input is not a board.
 *
 * @param message a supplier, because most faults of a very bad file are only counted
 */
public record Fault(Kind kind, @Nullable Place place, List<Cell> cells, Supplier<String> message) {
  /** The kinds of fault, with their rule ids. */
  public enum Kind {
    BAD_CELL("bad-cell"),
    ROW_LENGTH("row-length"),
    ROW_COUNT("row-count"),
    BOARD_LENGTH("board-length"),
    NO_BOARD("no-board"),
    BOARD_COUNT("board-count"),
    LINE_TOO_LONG("line-too-long"),
    UNSUPPORTED_FILE("unsupported-file"),
    UNREADABLE("unreadable");

    private final String id;

    Kind(String id) {
      this.id = id;
    }

    public String id() {
      return id;
    }
  }

  /** A fault that names no cell. */
  public Fault(Kind kind, @Nullable Place place, Supplier<String> message) {
    this(kind, place, List.of(), message);
  }

  /** The line of the fault, or 0 if it has no place. */
  public long line() {
    return place == null ? 0 : place.line().number();
  }
}
