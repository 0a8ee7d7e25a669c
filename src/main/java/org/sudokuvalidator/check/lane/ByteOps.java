package org.sudokuvalidator.check.lane;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Tests eight bytes at a time, as one {@code long} word. A test leaves its result in the top bit of
 * each byte.
 */
final class ByteOps {
  static final int CELLS = 81;

  private static final long EACH_BYTE = 0x0101010101010101L;
  private static final long TOP_BITS = EACH_BYTE << 7;
  private static final long LOW_BITS = ~TOP_BITS;

  /** Where the last word of a board starts. It overlaps the one before it in all but one byte. */
  private static final int LAST_WORD = CELLS - Long.BYTES;

  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final VarHandle HALVES =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

  private ByteOps() {}

  /** Whether each cell of a board is a digit from 1 to 9, or the blank. */
  static boolean areDigitsOr(char blank, byte[] bytes, int start) {
    long good = digitsOr(blank, word(bytes, start + LAST_WORD));
    for (int at = 0; at < LAST_WORD; at += Long.BYTES) {
      good &= digitsOr(blank, word(bytes, start + at));
    }
    return (good & TOP_BITS) == TOP_BITS;
  }

  private static long digitsOr(char blank, long word) {
    return (digits(word) | ~unequal(word, blank * EACH_BYTE)) & ~word;
  }

  private static long digits(long word) {
    return (word + (0x80 - '1') * EACH_BYTE) & ~(word + (0x7f - '9') * EACH_BYTE);
  }

  /** How many cells of a board of ASCII hold a character. */
  static int count(char wanted, byte[] bytes, int start) {
    int count = bytes[start + CELLS - 1] == wanted ? 1 : 0;
    for (int at = 0; at < LAST_WORD; at += Long.BYTES) {
      count += Long.bitCount(~unequal(word(bytes, start + at), wanted * EACH_BYTE) & TOP_BITS);
    }
    return count;
  }

  /** How many cells of a plain board hold a value. */
  static int filled(byte[] bytes, int start) {
    return CELLS - count('.', bytes, start) - count('0', bytes, start);
  }

  /** Gives the values of a plain board, with 0 for a blank. */
  static void toValues(byte[] bytes, int start, byte[] values) {
    for (int cell = 0; cell < CELLS; cell++) {
      int digit = bytes[start + cell] - '0';
      // A dot is below '0'. Blanks fall at random, so a branch would mispredict.
      values[cell] = (byte) (digit & ~(digit >> Byte.SIZE));
    }
  }

  /** Counts the clues of a plain puzzle that differ from the answer's cell. */
  static int changedClues(byte[] puzzle, int start, byte[] answer, int answerStart) {
    int changed =
        (int)
            (changed(word(puzzle, start + LAST_WORD), word(answer, answerStart + LAST_WORD))
                >>> (Long.SIZE - 1));
    for (int at = 0; at < LAST_WORD; at += Long.BYTES) {
      changed += Long.bitCount(changed(word(puzzle, start + at), word(answer, answerStart + at)));
    }
    return changed;
  }

  private static long changed(long clues, long answer) {
    // On a plain board, whatever is not below '1' is a clue.
    return unequal(clues, answer) & (clues + (0x80 - '1') * EACH_BYTE) & TOP_BITS;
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
