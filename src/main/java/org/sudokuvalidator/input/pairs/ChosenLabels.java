package org.sudokuvalidator.input.pairs;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.words.Vocabulary;

/**
 * Follows the labels that the user named: which boards they cover, and whether the file has them.
 */
final class ChosenLabels {
  private static final int MOST_SEEN = 30;

  private final ReadOptions.Chosen chosen;
  private final int size;
  private final List<String> unmatched;

  /** The label of the last board, if it is the answer's label that the user named. */
  private @Nullable Label lastAnswer;

  /** The first label of each form, so that Grid 1 stands for Grid 2. */
  private final Map<List<String>, String> seen = new LinkedHashMap<>();

  ChosenLabels(ReadOptions.Chosen chosen, int size) {
    this.size = size;
    this.chosen = chosen;
    unmatched = new ArrayList<>(chosen.labels());
  }

  /**
   * Gives a board with no title the label of the answer just before it, so that a second grid under
   * {@code Output:} is checked too. Any other board keeps its own label.
   */
  Label carryOver(Label own, Board board, List<TitleQueue.Title> above) {
    if (chosen.answer().isEmpty()) {
      return own;
    }
    // Without --puzzle, an untitled grid with blanks is taken for the next puzzle.
    boolean mayBePuzzle = chosen.puzzle().isEmpty() && board.isUnfinished();
    if (lastAnswer != null && above.isEmpty() && own.text().isEmpty() && !mayBePuzzle) {
      // A stray line such as "0.0023" reads as a board of one row, which is not an answer.
      return board.hasShapeOfOne(size) ? lastAnswer : own;
    }
    lastAnswer = own.side() == Label.Side.ANSWER ? own : null;
    return own;
  }

  /** Takes a label that has a board. */
  void add(String label) {
    if (!unmatched.isEmpty() && !label.isEmpty()) {
      unmatched.removeIf(wanted -> Label.matches(label, wanted));
      remember(label);
    }
  }

  /** Takes a field that was not read, such as a reply, since the user may have meant to name it. */
  void offer(PassedOver part) {
    if (!unmatched.isEmpty() && part.kind() == PassedOver.Kind.COLUMN) {
      remember(part.text());
    }
  }

  private void remember(String label) {
    if (seen.size() < MOST_SEEN) {
      seen.putIfAbsent(Vocabulary.words(label), label);
    }
  }

  /** Marks every label as found, since a table checks its own column names. */
  void addAll() {
    unmatched.clear();
  }

  @Nullable Fault fault() {
    return unmatched.isEmpty() ? null : Fault.noSuchLabel(unmatched.get(0), seen.values(), null);
  }
}
