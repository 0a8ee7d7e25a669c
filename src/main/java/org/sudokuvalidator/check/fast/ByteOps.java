package org.sudokuvalidator.check.fast;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Tests eight bytes at a time, as one {@code long} word. A test of a word leaves its result in the
 * top bit of each byte.
 */
final class ByteOps {
  private static final long EACH_BYTE = 0x0101010101010101L;
  private static final long TOP_BITS = EACH_BYTE << 7;
  private static final long LOW_BITS = ~TOP_BITS;
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private static final VarHandle HALVES =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

  private ByteOps() {}

  /** Whether each of at least eight bytes is a digit from 1 to the highest, or the blank. */
  static boolean areDigitsOrBlank(byte[] bytes, int start, int count, int highest, int blank) {
    long good = TOP_BITS;
    for (int step = 0; step < count; step += Long.BYTES) {
      good &=
          within(
              word(bytes, start + Math.min(step, count - Long.BYTES)),
              (0x80 - '1') * EACH_BYTE,
              (0x7f - highest) * EACH_BYTE,
              blank * EACH_BYTE);
    }
    return good == TOP_BITS;
  }

  /**
   * Marks each ASCII byte that is in a range or equals {@code other}. The range runs from 0x80
   * minus {@code belowTop} to 0x7f minus {@code aboveHighest}, byte by byte.
   */
  private static long within(long word, long belowTop, long aboveHighest, long other) {
    return (((word + belowTop) & ~(word + aboveHighest)) | ~unequal(word, other)) & ~word;
  }

  /** Whether each word keeps its three bounds, which are as {@link #within} takes them. */
  static boolean areWithin(
      byte[] bytes, int start, long[] belowTop, long[] aboveHighest, long[] other) {
    long good = TOP_BITS;
    for (int index = 0; index < other.length; index++) {
      good &=
          within(
              word(bytes, start + index * Long.BYTES),
              belowTop[index],
              aboveHighest[index],
              other[index]);
    }
    return good == TOP_BITS;
  }

  /** Whether any of the eight bytes from a start has a value. */
  static boolean hasByte(byte[] bytes, int start, int value) {
    return (~unequal(word(bytes, start), value * EACH_BYTE) & TOP_BITS) != 0;
  }

  /** Counts the clues of a puzzle of digits that differ from the answer's cell. */
  static int changedClues(
      byte[] puzzle, int start, int blank, byte[] answer, int answerStart, int count) {
    long blanks = blank * EACH_BYTE;
    int last = count - Long.BYTES;
    // The last word overlaps the one before it.
    int changed =
        Long.bitCount(
            changed(word(puzzle, start + last), word(answer, answerStart + last), blanks)
                >>> ((-count & 7) * Byte.SIZE));
    for (int at = 0; at < last; at += Long.BYTES) {
      changed +=
          Long.bitCount(changed(word(puzzle, start + at), word(answer, answerStart + at), blanks));
    }
    return changed;
  }

  private static long changed(long clues, long answer, long blanks) {
    return unequal(clues, answer) & unequal(clues, blanks) & TOP_BITS;
  }

  /** Marks the bytes in which two words of ASCII differ. */
  private static long unequal(long one, long other) {
    return (one ^ other) + LOW_BITS;
  }

  /** Reads four bytes as a little-endian int. */
  static int half(byte[] bytes, int at) {
    return (int) HALVES.get(bytes, at);
  }

  private static long word(byte[] bytes, int at) {
    return (long) WORDS.get(bytes, at);
  }
}
