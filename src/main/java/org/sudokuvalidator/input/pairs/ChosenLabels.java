package org.sudokuvalidator.input.pairs;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.words.Vocabulary;

/**
 * Notices a label that the user named and the file does not have, and knows which labels it has.
 */
final class ChosenLabels {
  private static final int MOST_SEEN = 30;

  private final List<String> unmatched;

  /** The first label of each form, so that Grid 1 stands for Grid 2. */
  private final Map<List<String>, String> seen = new LinkedHashMap<>();

  ChosenLabels(ReadOptions.Chosen chosen) {
    unmatched = new ArrayList<>(chosen.labels());
  }

  /** Takes a label that has a board. */
  void add(String label) {
    if (!unmatched.isEmpty() && !label.isEmpty()) {
      unmatched.removeIf(chosen -> Label.matches(label, chosen));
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
