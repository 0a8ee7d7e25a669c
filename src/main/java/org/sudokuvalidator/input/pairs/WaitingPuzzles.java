package org.sudokuvalidator.input.pairs;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Board;

/** The labelled puzzles that an answer may still come for. */
final class WaitingPuzzles {
  /** The longest list of puzzles that is paired with a list of answers. */
  static final int LONGEST_LIST = 100_000;

  /** An answer is compared with each titled puzzle, so fewer of them are kept. */
  private static final int MOST_TITLED = 1000;

  /** Past this many, a puzzle is kept without the places of its cells, which take much memory. */
  private static final int MOST_WHOLE = 20;

  private final Consumer<Puzzle> onRelease;
  private final Deque<Puzzle> all = new ArrayDeque<>();

  /** The puzzles that are first in their list or are in no list. The newest is last. */
  private final Deque<Puzzle> firsts = new ArrayDeque<>();

  /** Listed puzzles by their id, and also by their item number if it is over 1. */
  private final Map<Object, Deque<Puzzle>> byPosition = new HashMap<>();

  /** The captions of the puzzles that have been answered. */
  private final Set<String> answeredLists = new HashSet<>();

  WaitingPuzzles(Consumer<Puzzle> onRelease) {
    this.onRelease = onRelease;
  }

  void add(Puzzle puzzle) {
    // Answers come after all their puzzles, so a puzzle after an answer starts afresh.
    if (!answeredLists.isEmpty()) {
      release();
    }
    if (all.size() >= MOST_WHOLE) {
      puzzle.forgetPlaces();
    }
    all.add(puzzle);
    if (puzzle.board.caption().item() <= 1) {
      firsts.add(puzzle);
    }
    for (Object position : positionsOf(puzzle.board)) {
      byPosition.computeIfAbsent(position, unused -> new ArrayDeque<>(1)).add(puzzle);
    }
    while (all.size() > LONGEST_LIST || firsts.size() > MOST_TITLED) {
      releaseOldest();
    }
  }

  private static List<Object> positionsOf(Board board) {
    Board.Caption caption = board.caption();
    boolean hasOwnId =
        caption.item() > 0 && !board.id().isEmpty() && !board.id().equals(caption.text());
    if (caption.item() <= 1) {
      return hasOwnId ? List.of(board.id()) : List.of();
    }
    return hasOwnId ? List.of(board.id(), caption.item()) : List.of(caption.item());
  }

  private Collection<Puzzle> at(Object position) {
    Collection<Puzzle> puzzles = byPosition.get(position);
    return puzzles == null ? List.of() : puzzles;
  }

  /**
   * The puzzle that an answer is for, or null. It must have the answer's id or list position, and
   * their titles must not have different numbers. Of several, the last with the fewest changed
   * clues wins.
   */
  @Nullable Puzzle puzzleOf(Board answer, Label label) {
    Collection<Puzzle> candidates =
        all.size() == 1
            ? all
            : positionsOf(answer).stream()
                .map(this::at)
                .filter(some -> !some.isEmpty())
                .findFirst()
                .orElse(answer.caption().item() <= 1 ? firsts : List.of());
    String number = label.number();
    Puzzle best = null;
    long fewest = Long.MAX_VALUE;
    for (Puzzle puzzle : candidates) {
      String own = number.isEmpty() ? "" : puzzle.label.number();
      // A sentence such as "Solved in 3 ms" does not give an answered puzzle a second answer.
      if ((own.isEmpty() || own.equals(number))
          && (label.isHeading() || answer.caption().item() > 0 || !puzzle.answered)) {
        long changed = candidates.size() == 1 ? 0 : changedClues(puzzle.board, answer);
        best = changed <= fewest ? puzzle : best;
        fewest = Math.min(fewest, changed);
      }
    }
    return best;
  }

  private static long changedClues(Board puzzle, Board answer) {
    return puzzle.isMalformed() || answer.isMalformed()
        ? Integer.MAX_VALUE
        : puzzle.main().grid().filledCells() - puzzle.main().cluesKeptBy(answer.main());
  }

  void markAnswered(Puzzle puzzle) {
    puzzle.answered = true;
    closeAfterThis(puzzle);
  }

  /** Says that answers have begun, so that the next puzzle starts afresh. */
  void closeAfterThis(Puzzle puzzle) {
    answeredLists.add(puzzle.board.caption().text());
  }

  @Nullable Puzzle newest() {
    return all.peekLast();
  }

  /** Whether a puzzle with no answer is in a list whose other puzzles have answers. */
  boolean isSkipped(Puzzle puzzle) {
    return puzzle.board.caption().item() > 1
        && answeredLists.contains(puzzle.board.caption().text());
  }

  /** Gives up all the puzzles, the oldest first. */
  void release() {
    while (!all.isEmpty()) {
      releaseOldest();
    }
    answeredLists.clear();
  }

  private void releaseOldest() {
    Puzzle oldest = all.remove();
    if (oldest.equals(firsts.peek())) {
      firsts.remove();
    }
    for (Object position : positionsOf(oldest.board)) {
      byPosition.computeIfPresent(
          position,
          (unused, puzzles) -> puzzles.remove(oldest) && puzzles.isEmpty() ? null : puzzles);
    }
    onRelease.accept(oldest);
  }
}
