package org.sudokuvalidator.check.fast;


/**
 * Counts the repeats in the rows, columns and boxes of 81 digits and blanks, with no branch.
 *
 * <p>Each digit is one bit of nine. Three neighbouring cells share a row and a box, and are looked
 * up together. Their entry has the digits among them, each cell's digit apart for its column, a
 * flag for a blank, and at the top the digits that repeat among the three.
 */
final class FastBoard {
  /** The bits of a verdict that it decides: those of rows, columns and boxes. */
  static final int RULES = 0b111;

  private static final long DIGITS = 0x1ff;
  private static final long COLUMNS = 0x7ffffffL << 9;
  private static final long BLANK = 1L << 36;
  private static final int REPEATS = Long.SIZE - 9;

  /** By the low four bits of each byte, which are from 1 to 9 for no blank. */
  private static final long[] TRIPLES = new long[1 << 12];

  static {
    for (int index = 0; index < TRIPLES.length; index++) {
      long a = bit(index >> 8);
      long b = bit((index >> 4) & 0xf);
      long c = bit(index & 0xf);
      TRIPLES[index] =
          (a | b | c)
              | (a << 9)
              | (b << 18)
              | (c << 27)
              | (a * b * c == 0 ? BLANK : 0)
              | (inTwo(a, b, c) << REPEATS);
    }
  }

  private FastBoard() {}

  private static long bit(int digit) {
    return ((1L << digit) >> 1) & DIGITS;
  }

  /** The {@link Kernel}'s verdict on the board that starts at an index. */
  static int check(byte[] bytes, int start, boolean complete) {
    int rows = 0;
    int boxes = 0;
    // For each stack of three boxes, what it has held so far, and what it has held twice.
    long left = 0;
    long middle = 0;
    long right = 0;
    long leftTwice = 0;
    long middleTwice = 0;
    long rightTwice = 0;
    for (int band = 0; band < 3; band++) {
      int at = start + 27 * band;
      long first = Words.word(bytes, at);
      long second = Words.word(bytes, at + 6);
      long third = Words.word(bytes, at + 12);
      long last = Words.word(bytes, at + 19);
      long a = triple(first);
      long b = triple(first >>> 24);
      long c = triple(second);
      long d = triple(second >>> 24);
      long e = triple(third);
      long f = triple(third >>> 24);
      long g = triple((third >>> 48) | (last << 8));
      long h = triple(last >>> 16);
      long i = triple(last >>> 40);
      rows += repeats(a, b, c) + repeats(d, e, f) + repeats(g, h, i);
      boxes += repeats(a, d, g) + repeats(b, e, h) + repeats(c, f, i);
      leftTwice |= inTwo(a, d, g) | (left & (a | d | g));
      middleTwice |= inTwo(b, e, h) | (middle & (b | e | h));
      rightTwice |= inTwo(c, f, i) | (right & (c | f | i));
      left |= a | d | g;
      middle |= b | e | h;
      right |= c | f | i;
    }
    int columns =
        Long.bitCount(leftTwice & COLUMNS)
            + Long.bitCount(middleTwice & COLUMNS)
            + Long.bitCount(rightTwice & COLUMNS);
    return Verdicts.of(0, rows)
        + Verdicts.of(1, columns)
        + Verdicts.of(2, boxes)
        + (complete
            ? Verdicts.of(Verdicts.INCOMPLETE, Long.bitCount((left | middle | right) & BLANK))
            : 0);
  }

  /** The entry of a word's first three bytes. The product puts their low halves side by side. */
  private static long triple(long word) {
    return TRIPLES[(((int) word & 0x0f0f0f) * 0x10010010) >>> 20];
  }

  /** How many digits repeat in the row or the box that three entries make up. */
  private static int repeats(long a, long b, long c) {
    return Long.bitCount((inTwo(a, b, c) & DIGITS) | ((a | b | c) >>> REPEATS));
  }

  private static long inTwo(long a, long b, long c) {
    return (a & b) | ((a | b) & c);
  }
}
