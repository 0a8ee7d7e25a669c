package org.sudokuvalidator.game;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.core.Cell;
import org.sudokuvalidator.core.Grid;
import org.sudokuvalidator.core.Mode;
import org.sudokuvalidator.core.RuleEngine;
import org.sudokuvalidator.core.Violation;

/** A puzzle, the player's entries, and the moves that can be undone and redone. */
public final class Game {
  private final Grid puzzle;
  private final Deque<Move> done = new ArrayDeque<>();
  private final Deque<Move> undone = new ArrayDeque<>();
  private Grid state;

  private record Move(Cell cell, int from, int to) {}

  /** The state is the puzzle itself, or a saved attempt that keeps its clues. */
  public Game(Grid puzzle, Grid state) {
    this.puzzle = puzzle;
    this.state = state;
  }

  Grid puzzle() {
    return puzzle;
  }

  Grid state() {
    return state;
  }

  boolean isClue(Cell cell) {
    return puzzle.valueAt(cell) != 0;
  }

  /** Sets a cell that is no clue to a digit, or to 0 to empty it. */
  void set(Cell cell, int value) {
    done.push(new Move(cell, state.valueAt(cell), value));
    undone.clear();
    state = state.with(cell, value);
  }

  /** The cell that changed, or null if there was nothing to undo. */
  @Nullable Cell undo() {
    return reverse(done, undone);
  }

  /** The cell that changed, or null if there was nothing to redo. */
  @Nullable Cell redo() {
    return reverse(undone, done);
  }

  private @Nullable Cell reverse(Deque<Move> from, Deque<Move> to) {
    Move move = from.poll();
    if (move == null) {
      return null;
    }
    state = state.with(move.cell, move.from);
    to.push(new Move(move.cell, move.to, move.from));
    return move.cell;
  }

  List<Violation> check() {
    return RuleEngine.check(state, Mode.COMPLETE);
  }
}
