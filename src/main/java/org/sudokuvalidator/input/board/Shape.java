package org.sudokuvalidator.input.board;

import java.util.Set;
import org.sudokuvalidator.core.Grid;

/**
 * The size and the boxes of a board, and what its cells may hold.
 *
 * @param commonMarks the codes of the weak marks that its file uses often enough to be blanks
 */
public record Shape(int boxHeight, int boxWidth, Alphabet alphabet, Set<Integer> commonMarks) {
  public Shape(int boxHeight, int boxWidth, Alphabet alphabet) {
    this(boxHeight, boxWidth, alphabet, Set.of());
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

  /** The same, in a file that uses these weak marks often. */
  public Shape withCommonMarks(Set<Integer> marks) {
    return new Shape(boxHeight, boxWidth, alphabet, marks);
  }

  public Grid grid(int[] values) {
    return boxHeight == 1
        ? Grid.withoutBoxes(boxWidth, values)
        : Grid.of(boxHeight, boxWidth, values);
  }
}
