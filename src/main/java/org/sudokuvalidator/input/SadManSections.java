package org.sudokuvalidator.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** The sections of a SadMan .sdk file: skips the notes, and joins a [State] to its [Puzzle]. */
final class SadManSections {
  private static final String PUZZLE = "[puzzle]";
  private static final String STATE = "[state]";

  private final ReadOptions options;
  private int notesLeft;

  /** The last [Puzzle], and whether it is still to be passed on. */
  private @Nullable Board puzzle;

  private boolean held;

  /** A [Puzzle] or [State] line, until the board under it is read. */
  private @Nullable Line section;

  SadManSections(ReadOptions options) {
    this.options = options;
  }

  /** Whether a line belongs to the notes. They end after N lines, so as to hide nothing below. */
  boolean skips(Line line) {
    String name = nameOn(line);
    if (name.equals("[pencilmarks]") || name.equals("[colours]")) {
      notesLeft = options.size();
      return true;
    }
    if (!name.isEmpty()) {
      notesLeft = 0;
    }
    if (notesLeft == 0 || line.text().isBlank()) {
      return false;
    }
    notesLeft--;
    return true;
  }

  /** Takes a title, once the boards above it are added. True if it opens a section of ours. */
  boolean open(Line title, Queue<Board> ready) {
    String name = nameOn(title);
    if (name.isEmpty()) {
      return false;
    }
    requireRows(ready);
    if (name.equals(PUZZLE)) {
      release(ready);
    }
    section = name.equals(PUZZLE) || name.equals(STATE) ? title : null;
    return section != null;
  }

  /** Passes a board on, but holds a [Puzzle] back until it is known whether a [State] follows. */
  void add(Board board, Queue<Board> ready) {
    Line heading = section;
    section = null;
    if (heading == null) {
      release(ready);
      ready.add(board);
    } else if (nameOn(heading).equals(PUZZLE)) {
      puzzle = board;
      held = true;
    } else if (puzzle == null) {
      ready.add(
          fault(
              heading,
              "[State] has no [Puzzle] above it to check it against; add one, or remove this line"));
    } else {
      ready.add(options.puzzlesOnly() ? puzzle : joined(puzzle, board));
      held = false;
    }
  }

  void finish(Queue<Board> ready) {
    requireRows(ready);
    release(ready);
  }

  private void requireRows(Queue<Board> ready) {
    if (section != null) {
      add(
          fault(section, "this section has no rows under it; add them, or remove this line"),
          ready);
    }
  }

  private void release(Queue<Board> ready) {
    if (puzzle != null && held) {
      ready.add(puzzle);
    }
    held = false;
  }

  private static Board fault(Line heading, String message) {
    return Board.malformed(new Fault(Fault.Kind.ROW_COUNT, heading.at(0), () -> message));
  }

  private static Board joined(Board puzzle, Board state) {
    List<Fault> faults = new ArrayList<>(puzzle.faults());
    faults.addAll(state.faults());
    return faults.isEmpty()
        ? new Board(puzzle.main(), state.grids(), false, faults)
        : Board.malformed(faults);
  }

  private static String nameOn(Line line) {
    String text = line.text().strip();
    int end = text.indexOf(']') + 1;
    // A spreadsheet pads the line with delimiters.
    boolean isName = text.startsWith("[") && Tokens.consistsOf(text.substring(end), ",;\t ");
    return isName ? text.substring(0, end).toLowerCase(Locale.ROOT) : "";
  }
}
