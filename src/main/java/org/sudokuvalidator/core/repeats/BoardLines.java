package org.sudokuvalidator.core.repeats;

/**
 * The lines of one shape of board: its rows, numbered from 0, and then its columns. A chute is a
 * band of rows or a stack of columns. Sets of lines are the bits of an int.
 */
final class BoardLines {
  static final int MAX = 2 * PuzzleKind.MAX_REARRANGED_SIZE;

  final int size;
  final int count;
  final int boxHeight;
  final int boxWidth;

  /** The first line of each band, then of each stack, and last the number of lines. */
  final int[] chuteStarts;

  /** The indexes of the cells of each line. */
  final int[][] cells;

  BoardLines(int size, int boxHeight) {
    this.size = size;
    this.boxHeight = boxHeight;
    count = 2 * size;
    boxWidth = size / boxHeight;
    chuteStarts = new int[bands() + boxHeight + 1];
    for (int chute = 1; chute < chuteStarts.length; chute++) {
      chuteStarts[chute] = chuteStarts[chute - 1] + (chute <= bands() ? boxHeight : boxWidth);
    }
    cells = new int[count][size];
    for (int cell = 0; cell < size * size; cell++) {
      cells[cell / size][cell % size] = cell;
      cells[size + cell % size][cell / size] = cell;
    }
  }

  int bands() {
    return boxWidth;
  }

  int chutes() {
    return chuteStarts.length - 1;
  }

  boolean canTranspose() {
    return boxHeight == boxWidth;
  }
}
