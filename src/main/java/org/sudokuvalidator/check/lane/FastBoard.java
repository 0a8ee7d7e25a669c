package org.sudokuvalidator.check.lane;

/**
 * Checks the rows, columns and boxes of 81 digits and blanks, with no branch for a cell.
 *
 * <p>Each digit is one bit of nine. Three neighbouring cells share a row and a box, and are looked
 * up together. Their entry has five lanes: the digits among them, each cell's digit apart for its
 * column, and the digits that repeat among the three. One more bit flags a blank.
 */
final class FastBoard {
  /** The verdict bits that this class sets: those for rows, columns and boxes. */
  static final int RULES = 0b111;

  /** It reads four bytes at a time, and so one more than a board has. */
  static final int BYTES_READ = 82;

  // The first four lanes have room for the sums of a whole board.
  private static final int LANE = 13;
  private static final long LANE_MASK = (1 << LANE) - 1;
  private static final int COLUMNS = LANE + 1;
  private static final long DIGITS = 0x1ff;
  private static final int REPEATS = Long.SIZE - 9;
  private static final int BLANK = REPEATS - 1;

  /** The entry for three cells, indexed by the low four bits of each. No blank has 1 to 9 there. */
  private static final long[] TRIPLES = new long[1 << 12];

  static {
    for (int index = 0; index < TRIPLES.length; index++) {
      long a = bit(index >> 8);
      long b = bit((index >> 4) & 0xf);
      long c = bit(index & 0xf);
      long apart = a | (b << LANE) | (c << (2 * LANE));
      long blank = a * b * c == 0 ? 1 : 0;
      TRIPLES[index] =
          (a | b | c) | (apart << COLUMNS) | (blank << BLANK) | (inTwo(a, b, c) << REPEATS);
    }
  }

  private FastBoard() {}

  /** The bit of a cell, given its low four bits; 0 for a blank. */
  static int bit(int digit) {
    return (int) (((1 << digit) >> 1) & DIGITS);
  }

  /**
   * The verdict on the board that starts at an index. The OR of a unit's bits equals their sum if
   * no digit repeats, and is less otherwise, so one comparison of totals checks all 27 units.
   */
  static int check(byte[] bytes, int start, boolean complete) {
    long cells = 0;
    long rows = 0;
    long boxes = 0;
    long left = 0;
    long middle = 0;
    long right = 0;
    for (int band = 0; band < 3; band++) {
      int at = start + 27 * band;
      long a = triple(bytes, at);
      long b = triple(bytes, at + 3);
      long c = triple(bytes, at + 6);
      long d = triple(bytes, at + 9);
      long e = triple(bytes, at + 12);
      long f = triple(bytes, at + 15);
      long g = triple(bytes, at + 18);
      long h = triple(bytes, at + 21);
      long i = triple(bytes, at + 24);
      cells += a + b + c + d + e + f + g + h + i;
      rows += (a | b | c) + (d | e | f) + (g | h | i);
      boxes += (a | d | g) + (b | e | h) + (c | f | i);
      left |= a | d | g;
      middle |= b | e | h;
      right |= c | f | i;
    }
    long total = (rows & LANE_MASK) + (boxes & LANE_MASK) + sumOfColumns(left + middle + right);
    int blanks = (int) ((left | middle | right) >>> BLANK) & 1;
    return Verdicts.ofBlanks(blanks, complete)
        + (total == 3 * sumOfColumns(cells) ? 0 : countRepeats(bytes, start));
  }

  private static long sumOfColumns(long entries) {
    long lanes = entries >>> COLUMNS;
    return (lanes & LANE_MASK)
        + ((lanes >>> LANE) & LANE_MASK)
        + ((lanes >>> (2 * LANE)) & LANE_MASK);
  }

  private static int countRepeats(byte[] bytes, int start) {
    int rows = 0;
    for (int at = start; at < start + 81; at += 9) {
      rows += repeats(triple(bytes, at), triple(bytes, at + 3), triple(bytes, at + 6));
    }
    int columns = 0;
    int boxes = 0;
    for (int top = start; top < start + 9; top += 3) {
      long seen = 0;
      long twice = 0;
      for (int band = 0; band < 3; band++) {
        long a = triple(bytes, top + 27 * band);
        long b = triple(bytes, top + 27 * band + 9);
        long c = triple(bytes, top + 27 * band + 18);
        boxes += repeats(a, b, c);
        twice |= inTwo(a, b, c) | (seen & (a | b | c));
        seen |= a | b | c;
      }
      columns += Long.bitCount((twice & ((1L << BLANK) - 1)) >>> COLUMNS);
    }
    return Verdicts.of(0, rows) + Verdicts.of(1, columns) + Verdicts.of(2, boxes);
  }

  /** Looks up three cells. The multiplication packs their low four bits into one index. */
  private static long triple(byte[] bytes, int at) {
    return TRIPLES[((ByteOps.half(bytes, at) & 0x0f0f0f) * 0x10010010) >>> 20];
  }

  /** How many digits repeat in the row or the box that three entries make up. */
  private static int repeats(long a, long b, long c) {
    return Long.bitCount((inTwo(a, b, c) & DIGITS) | ((a | b | c) >>> REPEATS));
  }

  private static long inTwo(long a, long b, long c) {
    return (a & b) | ((a | b) & c);
  }
}
