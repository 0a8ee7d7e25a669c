package org.sudokuvalidator.primes;

import java.util.Iterator;
import java.util.NoSuchElementException;

/**
 * The primes up to and including a limit, in order, by the Sieve of Eratosthenes. It marks an array
 * of one bit a number as it goes, with no division, modulus or multiplication. Not thread-safe.
 */
public final class PrimeSieve implements Iterator<Integer> {
  /** A long holds 2 to the power of this many marks. */
  private static final int WORD_SHIFT = 6;

  private final int limit;
  private final long[] composite;

  // Longs, so that stepping past a limit near the top of the int range cannot overflow.
  private long candidate = 2;
  private long square = 4;

  /**
   * Prepares the sieve.
   *
   * @param limit the largest number to consider; below 2 there are no primes
   * @throws IllegalArgumentException if the array for this limit does not fit in memory; the
   *     largest limit needs 256 MiB
   */
  public PrimeSieve(int limit) {
    this.limit = limit;
    try {
      composite = new long[(Math.max(limit, 0) >> WORD_SHIFT) + 1];
    } catch (OutOfMemoryError e) {
      throw new IllegalArgumentException(
          "the array for the primes up to "
              + limit
              + " does not fit in memory; lower the limit or raise -Xmx",
          e);
    }
  }

  /**
   * Says whether a prime is left.
   *
   * @return true if {@link #next()} will return one
   */
  @Override
  public boolean hasNext() {
    return candidate <= limit;
  }

  /**
   * Moves to the next prime.
   *
   * @return the smallest prime not yet returned
   * @throws NoSuchElementException if none is left
   */
  @Override
  public Integer next() {
    if (!hasNext()) {
      throw new NoSuchElementException("no more primes up to " + limit);
    }
    int prime = (int) candidate;
    // Smaller multiples have a smaller factor, which has marked them.
    for (long multiple = square; multiple <= limit; multiple += prime) {
      composite[(int) (multiple >> WORD_SHIFT)] |= 1L << multiple;
    }
    do {
      square += candidate + candidate + 1;
      candidate++;
    } while (hasNext() && isMarked(candidate));
    return prime;
  }

  private boolean isMarked(long number) {
    return (composite[(int) (number >> WORD_SHIFT)] & (1L << number)) != 0;
  }
}
