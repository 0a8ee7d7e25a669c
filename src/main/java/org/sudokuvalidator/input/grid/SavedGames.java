package org.sudokuvalidator.input.grid;

import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.Role;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.words.Tokens;

/** Joins the {@code [State]} of a SadMan .sdk file to its {@code [Puzzle]}. */
public final class SavedGames {
  private static final String PUZZLE = "[puzzle]";
  private static final String STATE = "[state]";

  private final boolean puzzlesOnly;
  private final Consumer<Entry> out;

  /** The last [Puzzle], and whether it is still to be passed on. */
  private @Nullable Board puzzle;

  private boolean held;

  /** A [Puzzle] or [State] line, until the board under it is read. */
  private @Nullable Span heading;

  SavedGames(boolean puzzlesOnly, Consumer<Entry> out) {
    this.puzzlesOnly = puzzlesOnly;
    this.out = out;
  }

  /** The name on a line such as {@code [Puzzle],,,} in lower case, or else empty. */
  public static String sectionOn(Span line) {
    if (line.text().indexOf('[') < 0) {
      return "";
    }
    String text = line.text().strip();
    int end = text.indexOf(']') + 1;
    boolean isName = text.startsWith("[") && Tokens.consistsOf(text.substring(end), ",;\t ");
    return isName ? text.substring(0, end).toLowerCase(Locale.ROOT) : "";
  }

  /** Takes a title, after the boards above it were added. Returns true for [Puzzle] or [State]. */
  boolean opensSection(Span title) {
    String name = sectionOn(title);
    if (name.isEmpty()) {
      return false;
    }
    requireRows();
    if (name.equals(PUZZLE)) {
      release();
    }
    heading = name.equals(PUZZLE) || name.equals(STATE) ? title : null;
    return heading != null;
  }

  /** Passes a board on, but holds a [Puzzle] back until it is known whether a [State] follows. */
  void add(Board board) {
    Span above = heading;
    heading = null;
    if (above == null) {
      release();
      out.accept(board);
    } else if (sectionOn(above).equals(PUZZLE)) {
      puzzle = board.captioned(PUZZLE);
      held = true;
    } else if (puzzle == null) {
      out.accept(fault(above, "[State] has no [Puzzle] above it to check it against; add one"));
    } else {
      out.accept(
          puzzlesOnly
              ? puzzle
              : Board.joined(puzzle.start(), List.of(puzzle.as(Role.PUZZLE), board)));
      held = false;
    }
  }

  void finish() {
    requireRows();
    release();
  }

  boolean isAtRest() {
    return heading == null && !held;
  }

  private void requireRows() {
    if (heading != null) {
      add(fault(heading, "this section has no rows under it; add them"));
    }
  }

  private void release() {
    if (puzzle != null && held) {
      out.accept(puzzle);
    }
    held = false;
  }

  private static Board fault(Span heading, String message) {
    return Board.malformed(
        Fault.Kind.ROW_COUNT, heading.place(), message + ", or remove this line");
  }
}
