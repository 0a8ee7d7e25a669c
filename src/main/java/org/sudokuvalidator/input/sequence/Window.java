package org.sudokuvalidator.input.sequence;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Entry;

/** Holds entries back, so that a board is judged with the hundred on each side of it in view. */
final class Window {
  private static final int REACH = 100;

  /** A log's other lines must not pile up behind a board. */
  private static final int MOST_ENTRIES = 10_000;

  private final Deque<Entry> entries = new ArrayDeque<>();
  private final Deque<Found> ahead = new ArrayDeque<>();

  /** For each board in view: 1 if it is full, -1 if unfinished, and 0 if malformed. */
  private final Deque<Integer> kinds = new ArrayDeque<>();

  private int lead;
  private int wellFormed;

  void add(Entry entry) {
    entries.add(entry);
    if (entry instanceof Found found) {
      ahead.add(found);
      count(found.board().isMalformed() ? 0 : found.board().isFull() ? 1 : -1);
    }
  }

  private void count(int kind) {
    kinds.add(kind);
    lead += kind;
    wellFormed += Math.abs(kind);
  }

  /** The next entry that is due, or null. After the last was added, all are due. */
  @Nullable Entry poll(boolean ended) {
    if (!(entries.peek() instanceof Found)) {
      return entries.poll();
    }
    if (!ended && ahead.size() <= REACH && entries.size() < MOST_ENTRIES) {
      return null;
    }
    ahead.remove();
    while (kinds.size() > ahead.size() + 1 + REACH) {
      int old = kinds.remove();
      lead -= old;
      wellFormed -= Math.abs(old);
    }
    return entries.remove();
  }

  /** The board after the one that was last given. */
  @Nullable Found next() {
    return ahead.peek();
  }

  /** Takes the next board out of turn. */
  void skipNext() {
    Found next = ahead.remove();
    entries.removeIf(entry -> entry == next);
  }

  /** The boards to come, as far as they are in view. */
  Collection<Found> ahead() {
    return ahead;
  }

  /** Whether the full and the unfinished boards in view differ in number by a tenth at most. */
  boolean isBalanced() {
    return Math.abs(lead) * 10 <= wellFormed;
  }
}
