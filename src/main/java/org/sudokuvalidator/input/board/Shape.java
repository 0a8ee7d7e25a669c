package org.sudokuvalidator.input.board;

import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.core.Grid;

/**
 * The size and the boxes of a board, and what its cells may hold.
 *
 * @param marks the weak marks that its file uses as blanks
 */
public record Shape(int boxHeight, int boxWidth, Alphabet alphabet, Marks marks) {
  public static final int SMALLEST_SIDE = 4;
  public static final int LARGEST_SIDE = 25;
  public static final int FEWEST_CELLS = SMALLEST_SIDE * SMALLEST_SIDE;

  public Shape(int boxHeight, int boxWidth, Alphabet alphabet) {
    this(boxHeight, boxWidth, alphabet, Marks.NONE);
  }

  /**
   * With the boxes that are the squarest for the size, and wider than tall. A prime size has rows
   * for boxes.
   */
  public static Shape squarest(Alphabet alphabet) {
    int height = (int) Math.sqrt(alphabet.size());
    while (alphabet.size() % height != 0) {
      height--;
    }
    return new Shape(height, alphabet.size() / height, alphabet);
  }

  /** Whether a board can have so many cells in a row. */
  public static boolean isSide(int cells) {
    return cells >= SMALLEST_SIDE && cells <= LARGEST_SIDE;
  }

  /** The same, in a file that starts with this text. */
  public Shape inFile(String head) {
    return new Shape(boxHeight, boxWidth, alphabet, new Marks(head));
  }

  /**
   * Another size in the same file.
   *
   * @throws IllegalArgumentException if a named blank is one of the symbols
   */
  public Shape with(int size, @Nullable String symbols) {
    Shape squarest = squarest(alphabet.with(size, symbols));
    return new Shape(squarest.boxHeight, squarest.boxWidth, squarest.alphabet, marks);
  }

  /** Whether the start of the file has a weak mark so often that it is a blank on every board. */
  public boolean usesAsBlank(int code) {
    return marks.count(code) >= alphabet.size();
  }

  public int cells() {
    return alphabet.size() * alphabet.size();
  }

  public Grid grid(int[] values) {
    return boxHeight == 1
        ? Grid.withoutBoxes(boxWidth, values)
        : Grid.of(boxHeight, boxWidth, values);
  }
}
