package org.sudokuvalidator.core;

/** A rule that a grid can break. Later releases may add rules. */
public enum Rule {
  /** A row holds a value more than once. */
  DUPLICATE_IN_ROW("duplicate-in-row"),
  /** A column holds a value more than once. */
  DUPLICATE_IN_COLUMN("duplicate-in-column"),
  /** A box holds a value more than once. */
  DUPLICATE_IN_BOX("duplicate-in-box"),
  /** A grid checked in {@link Mode#COMPLETE} has blanks. */
  INCOMPLETE("incomplete"),
  /** A clue of the puzzle was changed or erased. */
  GIVEN_CHANGED("given-changed"),
  /** A region of a jigsaw holds a value more than once. */
  DUPLICATE_IN_REGION("duplicate-in-region"),
  /** A long diagonal holds a value more than once. */
  DUPLICATE_IN_DIAGONAL("duplicate-in-diagonal"),
  /** A window of a Windoku holds a value more than once. */
  DUPLICATE_IN_WINDOW("duplicate-in-window"),
  /** A cage holds a value more than once. */
  DUPLICATE_IN_CAGE("duplicate-in-cage"),
  /** A full cage does not add up to its sum, or an unfinished one has already reached it. */
  CAGE_SUM("cage-sum"),
  /** Two cells a knight's move apart hold the same value. */
  ANTI_KNIGHT("anti-knight"),
  /** Two cells that touch at a corner hold the same value. */
  ANTI_KING("anti-king"),
  /** Two cells that share a side hold values that differ by 1. */
  NON_CONSECUTIVE("non-consecutive"),
  /** Two cells at the same place in their boxes hold the same value. */
  DUPLICATE_IN_GROUP("duplicate-in-group");

  private final String id;

  Rule(String id) {
    this.id = id;
  }

  /**
   * Gives the name that reports use.
   *
   * @return the stable id, such as {@code duplicate-in-row}
   */
  public String id() {
    return id;
  }
}
