package org.sudokuvalidator.result;

/** How many things there are of each kind, such as boards of each status. */
@SuppressWarnings("EnumOrdinal") // A map would slow a run over many boards or files.
public final class Counts<K extends Enum<K>> {
  private final long[] counts;
  private long total;

  Counts(K[] kinds) {
    counts = new long[kinds.length];
  }

  public long of(K kind) {
    return counts[kind.ordinal()];
  }

  public long total() {
    return total;
  }

  void add(K kind, long more) {
    counts[kind.ordinal()] += more;
    total += more;
  }

  void add(Counts<K> other) {
    for (int kind = 0; kind < counts.length; kind++) {
      counts[kind] += other.counts[kind];
    }
    total += other.total;
  }
}
