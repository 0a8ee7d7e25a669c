package org.sudokuvalidator.check.fast;

import java.util.Arrays;

/**
 * Says whether 81 digits and blanks keep the classic rules, with no branch for a cell.
 *
 * <p>Each digit is one bit. The OR of a unit's bits equals their sum exactly when none repeats, and
 * is less otherwise, so one comparison of totals covers all nine rows, or columns, or boxes.
 *
 * <p>Three neighbouring cells, which share a row and a box, are looked up into one long of four
 * 14-bit lanes: their union, then each cell alone for its column. The top bits flag the blanks.
 */
final class FastBoard {
  /** In what check() returns: the rows, the columns or the boxes have a repeat, as in a verdict. */
  static final int CLASHES = 0b111;

  /** In what check() returns: there is a blank. */
  static final int BLANKS = 1 << 7;

  private static final int LANE = 14;
  private static final int LANE_MASK = (1 << LANE) - 1;
  private static final int FLAGS = 4 * LANE;

  private static final long[] FIRST = table(1);
  private static final long[] SECOND = table(2);
  private static final long[] THIRD = table(3);

  private FastBoard() {}

  private static long[] table(int lane) {
    long[] table = new long[256];
    Arrays.fill(table, (long) BLANKS << FLAGS);
    for (int digit = 0; digit < 9; digit++) {
      table['1' + digit] = (1L << digit) | (1L << (digit + lane * LANE));
    }
    return table;
  }

  /** The flags of the board that starts at an index. */
  static int check(byte[] bytes, int start) {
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
    long sum = columnLanes(cells);
    return (int) ((left | middle | right) >>> FLAGS)
        | Long.signum(sum ^ (rows & LANE_MASK))
        | Long.signum(sum ^ columnLanes(left + middle + right)) << 1
        | Long.signum(sum ^ (boxes & LANE_MASK)) << 2;
  }

  private static long triple(byte[] bytes, int at) {
    return FIRST[bytes[at] & 0xff] | SECOND[bytes[at + 1] & 0xff] | THIRD[bytes[at + 2] & 0xff];
  }

  private static long columnLanes(long lanes) {
    return ((lanes >>> LANE) & LANE_MASK)
        + ((lanes >>> (2 * LANE)) & LANE_MASK)
        + ((lanes >>> (3 * LANE)) & LANE_MASK);
  }
}
