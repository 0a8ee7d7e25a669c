package org.sudokuvalidator.input.text.sniff;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds the lines that come at the same interval through a file: with each board, or with each
 * pair.
 */
final class Repeats {
  private static final int LONGEST_INTERVAL = 2;

  private Repeats() {}

  /**
   * The shapes of line that stand in every gap, or in every second one and no other, and at least
   * twice. The gaps at the two ends of the file may lack them.
   *
   * @param gaps the shapes above each board, and last those below the last board
   */
  static Set<String> among(List<Set<String>> gaps, boolean inPairs) {
    Set<String> found = new HashSet<>();
    for (int interval = 1; interval <= (inPairs ? LONGEST_INTERVAL : 1); interval++) {
      for (int first = 0; first < interval; first++) {
        found.addAll(at(gaps, first, interval));
      }
    }
    return found;
  }

  private static Set<String> at(List<Set<String>> gaps, int first, int interval) {
    Map<String, Integer> counts = new HashMap<>();
    for (int gap = first; gap < gaps.size(); gap += interval) {
      gaps.get(gap).forEach(shape -> counts.merge(shape, 1, Integer::sum));
    }
    counts.values().removeIf(count -> count < 2);
    for (int gap = first == 0 ? interval : first; gap < gaps.size() - 1; gap += interval) {
      counts.keySet().retainAll(gaps.get(gap));
    }
    for (int gap = 0; gap < gaps.size(); gap++) {
      if (gap % interval != first) {
        counts.keySet().removeAll(gaps.get(gap));
      }
    }
    return counts.keySet();
  }
}
