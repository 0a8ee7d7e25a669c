package org.sudokuvalidator.result;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** How many things there are of each kind, such as boards of each status. */
public final class Counts<K> {
  private final Map<K, long[]> counts = new HashMap<>();
  private long total;

  public long of(K kind) {
    long[] count = counts.get(kind);
    return count == null ? 0 : count[0];
  }

  public long total() {
    return total;
  }

  /** Counts in place, since boxing a new number for each board would slow a large file. */
  void add(K kind, long more) {
    long[] count = counts.get(kind);
    if (count == null) {
      count = new long[1];
      counts.put(kind, count);
    }
    count[0] += more;
    total += more;
  }

  void add(Counts<K> other) {
    for (Map.Entry<K, long[]> count : other.counts.entrySet()) {
      add(count.getKey(), count.getValue()[0]);
    }
  }

  Set<K> kinds() {
    return counts.keySet();
  }
}
