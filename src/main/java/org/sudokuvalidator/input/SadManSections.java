package org.sudokuvalidator.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** The sections of a SadMan .sdk file: skips the notes, and joins a [State] to its [Puzzle]. */
final class SadManSections {
  private final ReadOptions options;
  private int notesLeft;
  private boolean inPuzzle;

  /** The last [Puzzle], and whether it is still to be passed on. */
  private @Nullable Board puzzle;

  private boolean held;

  /** The [State] line, until the board under it is read. */
  private @Nullable Line state;

  SadManSections(ReadOptions options) {
    this.options = options;
  }

  /** Whether a line belongs to the notes. They end after N lines, so that they hide no board. */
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
    if (state != null || name.equals("[puzzle]")) {
      finish(ready);
    }
    inPuzzle = name.equals("[puzzle]");
    state = name.equals("[state]") && puzzle != null ? title : null;
    return inPuzzle || state != null;
  }

  /** Passes a board on, but holds a [Puzzle] back until it is known whether a [State] follows. */
  void add(Board board, Queue<Board> ready) {
    if (inPuzzle) {
      inPuzzle = false;
      puzzle = board;
      held = true;
    } else if (puzzle != null && state != null) {
      ready.add(options.puzzlesOnly() ? puzzle : joined(puzzle, board));
      held = false;
      state = null;
    } else {
      finish(ready);
      ready.add(board);
    }
  }

  void finish(Queue<Board> ready) {
    if (state != null) {
      String message = "[State] has no rows under it; add them, or remove the line";
      add(Board.malformed(new Fault(Fault.Kind.ROW_COUNT, state.at(0), () -> message)), ready);
    } else if (puzzle != null && held) {
      ready.add(puzzle);
      held = false;
    }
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
    return text.startsWith("[") && text.endsWith("]") ? text.toLowerCase(Locale.ROOT) : "";
  }
}
