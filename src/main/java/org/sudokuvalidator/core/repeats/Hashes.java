package org.sudokuvalidator.core.repeats;

/** Scrambles numbers, so that a sum of them can stand for a set whose order does not matter. */
final class Hashes {
  private static final long ODD = 0x9E3779B97F4A7C15L;

  private Hashes() {}

  static long mix(long value) {
    long product = (value ^ value >>> 32) * ODD;
    product = (product ^ product >>> 29) * ODD;
    return product ^ product >>> 32;
  }

  /** A hash of a range of numbers, in any order. */
  static long ofSet(long[] numbers, int from, int to) {
    long hash = 0;
    for (int index = from; index < to; index++) {
      hash += mix(numbers[index]);
    }
    return hash;
  }

  /** Unrelated numbers, the same in every run. */
  static long[] keys(int count) {
    long[] keys = new long[count];
    for (int index = 0; index < count; index++) {
      keys[index] = mix((index + 1) * ODD);
    }
    return keys;
  }
}
