package org.sudokuvalidator.input.pairs;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.board.Place;

/**
 * Holds back each title until it is known whether it made a pair, since a title that did is not
 * reported as passed over. Titles leave in the order that they came.
 */
final class TitleQueue {
  private static final int MOST_HELD = 10_000;

  /** A title or a comment, with what it says. */
  static final class Title {
    final PassedOver line;
    final Label label;
    private boolean settled;
    private boolean used;

    private Title(PassedOver line, Label label) {
      this.line = line;
      this.label = label;
    }

    Place place() {
      return Objects.requireNonNull(line.place());
    }

    boolean isOnSheetOf(Place other) {
      return place().sheet().equals(other.sheet());
    }

    private boolean isBelow(Place board) {
      return isOnSheetOf(board) && place().line() > board.line();
    }
  }

  private final Consumer<Entry> out;
  private final boolean boardsAreNamed;
  private final Deque<Title> held = new ArrayDeque<>();

  /** The titles that have no board under them yet. */
  private final Deque<Title> unclaimed = new ArrayDeque<>();

  /**
   * Under --puzzle or --answer no title is reported. Every title is still queued, since even one
   * like {@code Reference:} shows that the next grid does not belong to the {@code Output:} above.
   */
  TitleQueue(boolean boardsAreNamed, Consumer<Entry> out) {
    this.boardsAreNamed = boardsAreNamed;
    this.out = boardsAreNamed ? unmentioned -> {} : out;
  }

  void add(PassedOver line, Label label) {
    if (label.side() == Label.Side.NEITHER && held.isEmpty() && !boardsAreNamed) {
      out.accept(line);
      return;
    }
    Title title = new Title(line, label);
    held.add(title);
    unclaimed.add(title);
    if (unclaimed.size() > MOST_HELD) {
      unclaimed.remove();
    }
    if (held.size() > MOST_HELD) {
      settle(held.element(), false);
    }
  }

  /**
   * Takes the titles above a board, or all if there is none. A reader may hold a board back until
   * it has seen the next title, so the order in which they came does not tell.
   */
  List<Title> takeAbove(@Nullable Place board) {
    List<Title> above = new ArrayList<>(0);
    while (!unclaimed.isEmpty() && (board == null || !unclaimed.element().isBelow(board))) {
      above.add(unclaimed.remove());
    }
    return above;
  }

  /** Releases a title. One that made a pair becomes a header, which only a verbose report lists. */
  void settle(@Nullable Title title, boolean used) {
    if (title != null && !title.settled) {
      title.settled = true;
      title.used = used;
    }
    while (!held.isEmpty() && held.element().settled) {
      Title next = held.remove();
      out.accept(
          next.used && next.line.note().isEmpty()
              ? new PassedOver(PassedOver.Kind.HEADER, next.line.text(), next.line.place())
              : next.line);
    }
  }

  boolean isEmpty() {
    return held.isEmpty();
  }

  /**
   * The title that labels a board: the last heading above it, or else the last title if it has a
   * known word.
   */
  static @Nullable Title labelOf(Board board, List<Title> above) {
    Title found = null;
    for (Title title : above) {
      // Between "## Solution" and its board there may be "Level: easy" or "Here is the grid:".
      if (title.isOnSheetOf(board.start())
          && (found == null || title.label.form().compareTo(found.label.form()) >= 0)) {
        found = title.label.side() == Label.Side.NEITHER ? null : title;
      }
    }
    return found;
  }
}
