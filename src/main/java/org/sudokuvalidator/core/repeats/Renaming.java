package org.sudokuvalidator.core.repeats;

import java.util.Arrays;

/** Sees through the names of digits, on boards of any size. For one thread. */
final class Renaming {
  private static final long[] KEY_OF_CELL = Hashes.keys(PuzzleKind.MAX_CELLS);

  private final long[] cellsOfDigit = new long[PuzzleKind.MAX_SIZE + 1];
  private final byte[] names = new byte[PuzzleKind.MAX_SIZE + 1];

  /** A hash of which cells hold equal digits. */
  long hash(byte[] board, int size) {
    Arrays.fill(cellsOfDigit, 0);
    for (int cell = 0; cell < size * size; cell++) {
      cellsOfDigit[board[cell]] += KEY_OF_CELL[cell];
    }
    return Hashes.ofSet(cellsOfDigit, 1, size + 1);
  }

  /** Renames the digits 1, 2, 3 and so on, in the order in which they first appear. */
  void normalise(byte[] board, int size) {
    Arrays.fill(names, (byte) -1);
    names[0] = 0;
    byte last = 0;
    for (int cell = 0; cell < size * size; cell++) {
      if (names[board[cell]] < 0) {
        names[board[cell]] = ++last;
      }
      board[cell] = names[board[cell]];
    }
  }
}
