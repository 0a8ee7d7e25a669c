package org.sudokuvalidator.core.repeats;

/**
 * What two puzzles must share before their values are compared.
 *
 * @param size the length of a side, from 4 to 25
 * @param boxHeight the rows in a box, or 0 if there are no boxes
 * @param variant 0 for the classic rules. Any other number stands for rules of the caller's choice,
 *     under which the only disguise is to rename digits
 */
public record PuzzleKind(int size, int boxHeight, int variant) {
  static final int MAX_SIZE = 25;
  static final int MAX_CELLS = MAX_SIZE * MAX_SIZE;
  static final int MAX_REARRANGED_SIZE = 9;

  /**
   * Makes a kind.
   *
   * @param size from 4 to 25
   * @param boxHeight 0, or a factor of the size other than 1 and itself
   * @param variant 0 for the classic rules, or any other number
   * @throws IllegalArgumentException if no grid has that shape
   */
  public PuzzleKind {
    boolean boxesFit =
        boxHeight == 0 || (boxHeight > 1 && boxHeight < size && size % boxHeight == 0);
    if (size < 4 || size > MAX_SIZE || !boxesFit) {
      throw new IllegalArgumentException(
          "no grid has size " + size + " and boxes of " + boxHeight + " rows");
    }
  }

  int cells() {
    return size * size;
  }

  boolean allowsRearranging() {
    return variant == 0 && boxHeight > 0 && size <= MAX_REARRANGED_SIZE;
  }

  /** A number of 42 bits that differs from that of any other kind. */
  long code() {
    return Integer.toUnsignedLong(variant) << 10 | size << 5 | boxHeight;
  }
}
