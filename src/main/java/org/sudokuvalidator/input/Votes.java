package org.sudokuvalidator.input;

import java.util.LinkedHashMap;
import java.util.Map;

/** Finds what most lines look like. */
final class Votes<T> {
  private final Map<T, Integer> counts = new LinkedHashMap<>();
  private int total;

  void add(T choice) {
    counts.put(choice, counts.getOrDefault(choice, 0) + 1);
    total++;
  }

  int votesFor(T choice) {
    return counts.getOrDefault(choice, 0);
  }

  int total() {
    return total;
  }

  /** The choice with the most votes, and the earliest among equals. */
  T winnerOr(T fallback) {
    T winner = fallback;
    int most = 0;
    for (Map.Entry<T, Integer> entry : counts.entrySet()) {
      if (entry.getValue() > most) {
        winner = entry.getKey();
        most = entry.getValue();
      }
    }
    return winner;
  }
}
