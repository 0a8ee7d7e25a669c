package org.sudokuvalidator.input.sequence;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Board;

/** Boards that wait for the other half of their pair, in order. */
final class Waiting {
  static final int MOST = 100_000;

  /** Beyond these, a board keeps only its start, and not the place of each cell. */
  private static final int MOST_WITH_PLACES = 1000;

  private final Deque<Half> all = new ArrayDeque<>();
  private final Map<String, Half> byNumber = new HashMap<>();
  private int size;

  /** A board that waits, or has waited. */
  static final class Half {
    final Found found;

    /** Its number among the puzzles of its file. */
    final long ordinal;

    boolean taken;

    /** Whether it is a full board that has not been passed on yet. */
    boolean held;

    /** Under {@code --score}, what its attempts are scored against. */
    Board.@Nullable Task task;

    Half(Found found, long ordinal) {
      this.found = found;
      this.ordinal = ordinal;
    }
  }

  Half add(Found found, long ordinal) {
    Half half =
        new Half(
            size < MOST_WITH_PLACES ? found : found.with(found.board().withoutPlaces()), ordinal);
    all.add(half);
    if (!found.title().number().isEmpty()) {
      byNumber.putIfAbsent(found.title().number(), half);
    }
    size++;
    return half;
  }

  boolean isEmpty() {
    return size == 0;
  }

  int size() {
    return size;
  }

  Half first() {
    return all.getFirst();
  }

  Half last() {
    return all.getLast();
  }

  /** The one with a board's number; or else the last, if only that one fits; or else the first. */
  Half partnerOf(Found other, Predicate<Half> fits) {
    Half numbered = byNumber.get(other.title().number());
    if (numbered != null && other.title().countsLike(numbered.found.title())) {
      return numbered;
    }
    return size > 1 && !other.board().isMalformed() && fits.test(last()) && !fits.test(first())
        ? last()
        : first();
  }

  void take(Half half) {
    if (!half.taken) {
      half.taken = true;
      size--;
      byNumber.remove(half.found.title().number(), half);
    }
    while (!all.isEmpty() && all.getFirst().taken) {
      all.removeFirst();
    }
    while (!all.isEmpty() && all.getLast().taken) {
      all.removeLast();
    }
  }

  /** Takes all that wait. */
  void drain(Consumer<Half> action) {
    while (!isEmpty()) {
      Half half = first();
      take(half);
      action.accept(half);
    }
  }
}
