package org.sudokuvalidator.input.board;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.core.Cell;

/**
 * Why some input is not a board. Inside a {@link Board} it spoils that board; as an entry of its
 * own it is a fault of the file.
 *
 * @param message the cause and its cure
 * @param advice more of the cure, which names options, so that only the commands append it
 */
public record Fault(
    Kind kind, @Nullable Place place, List<Cell> cells, String message, String advice)
    implements Entry {
  /** The kinds of fault. */
  public enum Kind {
    BAD_CELL,
    ROW_LENGTH,
    ROW_COUNT,
    BOARD_LENGTH,
    MISSING_BOARD,
    BAD_SYNTAX,
    BAD_RULES,
    MERGE_CONFLICT,
    PASSED_OVER,
    NO_BOARD,
    BOARD_COUNT,
    LINE_TOO_LONG,
    UNSUPPORTED_FILE,
    UNREADABLE;

    private final String id = name().toLowerCase(Locale.ROOT).replace('_', '-');

    /** The rule id in reports. */
    public String id() {
      return id;
    }
  }

  public Fault(Kind kind, @Nullable Place place, String message) {
    this(kind, place, List.of(), message, "");
  }

  /** The same fault with more advice. */
  public Fault advising(String more) {
    return new Fault(kind, place, cells, message, advice + more);
  }

  /** The line of the fault, or 0 if it has no place. */
  public long line() {
    return place == null ? 0 : place.line();
  }
}
