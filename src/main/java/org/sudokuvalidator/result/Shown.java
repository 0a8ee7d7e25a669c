package org.sudokuvalidator.result;

import java.util.Locale;

/** What a valid board has been shown to be. */
public enum Shown {
  /** Full, and keeping the clues of a puzzle. */
  SOLVED,
  /** Full, with no puzzle to compare it with. */
  FULL,
  /** With blanks. */
  UNFINISHED;

  public static Shown of(boolean isFull, boolean hasPuzzle) {
    return !isFull ? UNFINISHED : hasPuzzle ? SOLVED : FULL;
  }

  /** The name that reports use. */
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}
