package org.sudokuvalidator.result;

/**
 * How one attempt scored.
 *
 * @param puzzle its puzzle's number in the file; 0 if it has none
 * @param blanks the puzzle's blanks; {@link #UNKNOWN} if there is no good puzzle
 * @param correct how many of them it filled as the key does; {@link #UNKNOWN} if it is malformed,
 *     or wrong with no key
 */
public record Mark(long puzzle, int blanks, int correct, boolean hasKey) {
  public static final int UNKNOWN = -1;
}
