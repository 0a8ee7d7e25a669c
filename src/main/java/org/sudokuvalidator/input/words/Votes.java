package org.sudokuvalidator.input.words;

import java.util.LinkedHashMap;
import java.util.Map;

/** Counts votes, to find the most common choice, such as the delimiter that most lines use. */
public final class Votes<T> {
  private final Map<T, Integer> counts = new LinkedHashMap<>();
  private int total;

  public void add(T choice) {
    counts.put(choice, counts.getOrDefault(choice, 0) + 1);
    total++;
  }

  public int total() {
    return total;
  }

  /** The choice with the most votes, and the earliest among equals. */
  public T winnerOr(T fallback) {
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
