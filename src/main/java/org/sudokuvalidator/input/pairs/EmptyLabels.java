package org.sudokuvalidator.input.pairs;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Entry;

/**
 * Decides whether an answer's label with no board under it is a missing board. It is if the same
 * label has a board elsewhere, so a worksheet that ends in an empty {@code Solution:} is no fault.
 */
final class EmptyLabels {
  static final String MESSAGE = "this label has no board under it; put its board here";

  private static final int MOST_REMEMBERED = 100;

  private final Consumer<Entry> out;

  /** The words of the labels that have made a pair. */
  private final Set<List<String>> proven = new HashSet<>();

  /** For each other label, the fault of the first place where it had no board. */
  private final Map<List<String>, Board> doubtful = new HashMap<>();

  EmptyLabels(Consumer<Entry> out) {
    this.out = out;
  }

  /**
   * Takes a label with no board, and says whether that was reported as the puzzle's missing answer.
   */
  boolean add(TitleQueue.Title title, Puzzle puzzle, boolean needsAnswer) {
    Board missing = puzzle.missingAnswer(title.place(), MESSAGE);
    if (needsAnswer || proven.contains(title.label.words())) {
      out.accept(missing);
      return true;
    }
    if (title.label.isHeading() && !puzzle.held && doubtful.size() < MOST_REMEMBERED) {
      doubtful.putIfAbsent(title.label.words(), missing);
    }
    return false;
  }

  /** Records that a label has made a pair, and reports an earlier use of it that had no board. */
  void prove(Label label) {
    if (proven.size() < MOST_REMEMBERED) {
      proven.add(label.words());
    }
    Board earlier = doubtful.remove(label.words());
    if (earlier != null) {
      out.accept(earlier);
    }
  }
}
