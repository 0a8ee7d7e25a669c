package org.sudokuvalidator.check.join;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.check.board.OpenFile;
import org.sudokuvalidator.core.Grid;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.PlacedGrid;
import org.sudokuvalidator.input.board.Role;
import org.sudokuvalidator.input.board.Shape;
import org.sudokuvalidator.input.board.Variants;
import org.sudokuvalidator.input.places.Place;
import org.sudokuvalidator.input.places.Span;

/** The puzzles of a file by their ids, for answers that come in another order. */
final class ById {
  static final int MOST = 2_000_000;

  private final List<Held> all = new ArrayList<>();

  /** For each id, its first puzzle that has no answer yet, or else its last. */
  private final Map<String, Held> next = new HashMap<>();

  /** A puzzle without the text that it was read from. */
  static final class Held {
    final long number;
    private final long line;
    private final String id;
    private final Variants variants;
    private final @Nullable Grid grid;
    private final @Nullable Shape shape;
    private final List<Fault> faults;
    private @Nullable Held sameId;
    private boolean answered;

    private Held(long number, Board board) {
      this.number = number;
      line = board.at().line();
      id = board.id();
      variants = board.variants();
      grid = board.isMalformed() ? null : board.main().grid();
      shape = board.isMalformed() ? null : board.main().shape();
      faults = board.faults();
    }

    Board board() {
      Span at = Span.of(new Place(line, 1, ""));
      Board board =
          grid == null || shape == null
              ? Board.malformed(at, faults)
              : Board.of(at, List.of(new PlacedGrid(grid, Role.PLAIN, shape, cell -> at)));
      return board.called(id).under(variants);
    }
  }

  /**
   * Reads all of a file, given which of its puzzles, by their numbers, have been answered so far.
   */
  ById(SideFile side, LongPredicate answered) throws FileFault {
    try (OpenFile reading = side.open()) {
      for (Board board = side.next(reading); board != null; board = side.next(reading)) {
        if (all.size() == MOST) {
          throw new FileFault(
              Fault.Kind.BOARD_COUNT,
              "these answers are not in the order of "
                  + side.name()
                  + ", which has over 2,000,000 boards; sort both files by id, or split them");
        }
        all.add(new Held(all.size() + 1L, board));
      }
    }
    for (int index = all.size() - 1; index >= 0; index--) {
      Held held = all.get(index);
      held.answered = answered.test(held.number);
      held.sameId = next.put(held.id, held);
    }
  }

  /** The puzzle with an id, or null. Several with one id are answered in their order. */
  @Nullable Held take(String id) {
    Held held = next.get(id);
    while (held != null && held.answered && held.sameId != null) {
      held = held.sameId;
      next.put(id, held);
    }
    if (held != null) {
      held.answered = true;
    }
    return held;
  }

  Iterator<Held> unanswered() {
    return all.stream().filter(held -> !held.answered).iterator();
  }
}
