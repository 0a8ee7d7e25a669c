package org.sudokuvalidator.input.places;

import java.util.List;

/** Some lines of a text, from the first to the last. */
public record Extent(long first, long last) {
  /** The lines of a board: those that its reader noted, or else just the one on which it starts. */
  public static List<Extent> ofBoard(List<Extent> noted, long start) {
    return noted.isEmpty() ? List.of(new Extent(start, start)) : noted;
  }
}
