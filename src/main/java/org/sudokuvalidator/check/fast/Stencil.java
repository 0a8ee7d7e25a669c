package org.sudokuvalidator.check.fast;

import java.util.Arrays;

/**
 * Matches eight records at once, for a template whose records are all as long. Each byte must lie
 * in a range or be one other byte, which takes a few operations for a whole word.
 */
final class Stencil {
  /** So many records are a whole number of words, whatever their length. */
  static final int RECORDS = Long.BYTES;

  final int recordBytes;

  // For each word, its bounds as ByteOps.areWithin takes them.
  private final long[] belowTop;
  private final long[] aboveHighest;
  private final long[] others;

  /** Takes a record that has matched the template, with the holes that the match found. */
  Stencil(Template template, byte[] text, int start, int end, int[] holes) {
    recordBytes = end - start;
    byte[] lowest = Arrays.copyOfRange(text, start, end);
    byte[] highest = lowest.clone();
    byte[] other = lowest.clone();
    for (Template.Slot slot : template.slots) {
      int from = holes[slot.steps[0]] - start;
      int to = from + slot.cells.count;
      Arrays.fill(lowest, from, to, (byte) '1');
      Arrays.fill(highest, from, to, (byte) ('0' + slot.cells.size));
      Arrays.fill(
          other, from, to, (byte) (slot.cells.blank == CellBytes.NONE ? '1' : slot.cells.blank));
    }
    belowTop = new long[recordBytes];
    aboveHighest = new long[recordBytes];
    others = new long[recordBytes];
    for (int at = 0; at < RECORDS * recordBytes; at++) {
      int word = at / Long.BYTES;
      int shift = at % Long.BYTES * Byte.SIZE;
      belowTop[word] |= (long) (0x80 - lowest[at % recordBytes]) << shift;
      aboveHighest[word] |= (long) (0x7f - highest[at % recordBytes]) << shift;
      others[word] |= (long) other[at % recordBytes] << shift;
    }
  }

  /** Whether the next eight records match. */
  boolean matches(byte[] text, int start, int limit) {
    return start + RECORDS * recordBytes <= limit
        && ByteOps.areWithin(text, start, belowTop, aboveHighest, others);
  }
}
