package org.sudokuvalidator.input.board;

import java.util.List;

/**
 * How to read a file.
 *
 * @param columns the puzzle and solution columns of a table, by name or number; empty to find them
 * @param puzzlesOnly whether to leave out solution columns and saved states, as for givens
 */
public record ReadOptions(
    int boxHeight,
    int boxWidth,
    Alphabet alphabet,
    List<String> columns,
    long skipLines,
    boolean puzzlesOnly) {

  /** A 9x9 board of digits. */
  public static ReadOptions standard() {
    return new ReadOptions(3, 3, new Alphabet(9, null, null), List.of(), 0, false);
  }

  /** The options for the file that holds the givens of files read with these. */
  public ReadOptions forGivens() {
    return new ReadOptions(boxHeight, boxWidth, alphabet, List.of(), 0, true);
  }

  /** The side of a board. */
  public int size() {
    return alphabet.size();
  }

  /** The cells of a board. */
  public int cells() {
    return size() * size();
  }

  /** Whether these read a file just as {@link #standard()} does. */
  public boolean isPlain() {
    return boxHeight == 3
        && boxWidth == 3
        && alphabet.isDefault()
        && columns.isEmpty()
        && skipLines == 0;
  }
}
