package org.sudokuvalidator.input;

/** A position in a file, with the line it is on. */
public record Place(Line line, int offset) {
  /** Counted from 1, in code points. */
  public int column() {
    return line.raw().codePointCount(0, offset) + 1;
  }
}
