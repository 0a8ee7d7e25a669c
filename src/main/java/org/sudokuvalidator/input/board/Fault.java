package org.sudokuvalidator.input.board;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.core.Cell;
import org.sudokuvalidator.input.places.Place;
import org.sudokuvalidator.input.places.Span;
import org.sudokuvalidator.input.words.Phrase;

/**
 * Why some input is not a board. Inside a {@link Board} it makes that board malformed; as an entry
 * of its own it applies to the whole file.
 *
 * @param message what is wrong, and how to fix it
 * @param advice further fixes that name command-line options, so only the commands print it
 * @param ambiguous whether the rows could be read as two different boards
 */
public record Fault(
    Kind kind,
    @Nullable Place place,
    List<Cell> cells,
    String message,
    String advice,
    boolean ambiguous)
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
    NO_PUZZLE,
    AMBIGUOUS_ANSWER,
    BAD_KEY,
    BOARD_COUNT,
    LINE_TOO_LONG,
    UNSUPPORTED_FILE,
    /**
     * A workbook past a limit, or a text that turns binary. Reports call it an unsupported file,
     * but it may hold boards.
     */
    UNSUPPORTED_PART,
    UNREADABLE;

    private final String id = name().toLowerCase(Locale.ROOT).replace('_', '-');

    /** The rule id in reports. */
    public String id() {
      return this == UNSUPPORTED_PART ? UNSUPPORTED_FILE.id : id;
    }

    /**
     * Whether, as the fault of a file, it means that some boards may have gone unread or to the
     * wrong puzzle.
     */
    public boolean spoilsScore() {
      return this != PASSED_OVER
          && this != BAD_KEY
          && this != NO_BOARD
          && this != NO_PUZZLE
          && this != UNSUPPORTED_FILE;
    }
  }

  public Fault(Kind kind, @Nullable Place place, String message) {
    this(kind, place, List.of(), message, "", false);
  }

  /** The fault of one cell, at the place where it is written. */
  public static Fault ofCell(Cell cell, Span written, String message) {
    return new Fault(Kind.BAD_CELL, written.place(), List.of(cell), message, "", false);
  }

  /** The fault of rows that could be read as two different boards. */
  public static Fault ofAmbiguity(Kind kind, Place place, String message) {
    return new Fault(kind, place, List.of(), message, "", true);
  }

  /** A copy with another place, message and advice. */
  public Fault retold(@Nullable Place elsewhere, String otherMessage, String otherAdvice) {
    return new Fault(kind, elsewhere, cells, otherMessage, otherAdvice, ambiguous);
  }

  /** The same fault with more advice. */
  public Fault advising(String more) {
    return retold(place, message, advice + more);
  }

  /** The fault of a label that the user gave and the file does not have. */
  public static Fault noSuchLabel(String label, Collection<String> seen, @Nullable Place place) {
    return new Fault(
        Kind.NO_BOARD,
        place,
        "nothing here has the label '"
            + label
            + "'; "
            + (seen.isEmpty()
                ? "its boards have no labels, so check it without naming one"
                : "name one of " + Phrase.listed(seen)));
  }

  /** The line of the fault, or 0 if it has no place. */
  public long line() {
    return place == null ? 0 : place.line();
  }
}
