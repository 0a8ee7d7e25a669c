package org.sudokuvalidator.core.repeats;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.sudokuvalidator.Boards;

/** Makes puzzles of one shape that break no rule, and disguises them. */
record Puzzles(int height, int width, Random random) {
  int size() {
    return height * width;
  }

  PuzzleKind kind() {
    return new PuzzleKind(size(), height, 0);
  }

  /** A full board with a great many symmetries. */
  byte[] symmetric() {
    int size = size();
    byte[] board = new byte[size * size];
    for (int cell = 0; cell < board.length; cell++) {
      int row = cell / size;
      int column = cell % size;
      int high = (row % height + column / width) % height;
      int low = (row / height + column % width) % width;
      board[cell] = (byte) (high * width + low + 1);
    }
    return board;
  }

  /** A full board whose rows are shifts of the first, which also has symmetries. */
  byte[] shifted() {
    int[] values = Boards.solved(height, width);
    byte[] board = new byte[values.length];
    for (int cell = 0; cell < board.length; cell++) {
      board[cell] = (byte) values[cell];
    }
    return board;
  }

  byte[] full() {
    byte[] board = new byte[size() * size()];
    fill(board, 0);
    return board;
  }

  private boolean fill(byte[] board, int cell) {
    if (cell == board.length) {
      return true;
    }
    for (int digit : shuffled(size())) {
      if (fits(board, cell, digit + 1)) {
        board[cell] = (byte) (digit + 1);
        if (fill(board, cell + 1)) {
          return true;
        }
      }
    }
    board[cell] = 0;
    return false;
  }

  private boolean fits(byte[] board, int cell, int digit) {
    int size = size();
    for (int other = 0; other < cell; other++) {
      if (board[other] == digit
          && (other / size == cell / size
              || other % size == cell % size
              || (other / size / height == cell / size / height
                  && other % size / width == cell % size / width))) {
        return false;
      }
    }
    return true;
  }

  /** The board with only so many cells kept, chosen at random. */
  byte[] keeping(int clues, byte[] board) {
    byte[] puzzle = new byte[board.length];
    for (int cell : shuffled(board.length).subList(0, clues)) {
      puzzle[cell] = board[cell];
    }
    return puzzle;
  }

  /** The board with whole digits or whole boxes taken out, which leaves its lines much alike. */
  byte[] regularPartOf(byte[] board) {
    int size = size();
    int kept = random.nextInt(1 << size);
    boolean byDigit = random.nextBoolean();
    byte[] puzzle = new byte[board.length];
    for (int cell = 0; cell < board.length; cell++) {
      int part = byDigit ? board[cell] - 1 : cell / size / height * height + cell % size / width;
      puzzle[cell] = (kept >> part & 1) == 1 ? board[cell] : 0;
    }
    return puzzle;
  }

  byte[] disguised(byte[] board) {
    int size = size();
    int[] rows = shuffledLines(height);
    int[] columns = shuffledLines(width);
    boolean transposed = height == width && random.nextBoolean();
    byte[] moved = new byte[board.length];
    for (int cell = 0; cell < board.length; cell++) {
      int row = rows[cell / size];
      int column = columns[cell % size];
      moved[cell] = board[transposed ? column * size + row : row * size + column];
    }
    return renamed(moved);
  }

  byte[] renamed(byte[] board) {
    List<Integer> names = shuffled(size());
    byte[] renamed = new byte[board.length];
    for (int cell = 0; cell < board.length; cell++) {
      renamed[cell] = (byte) (board[cell] == 0 ? 0 : names.get(board[cell] - 1) + 1);
    }
    return renamed;
  }

  private int[] shuffledLines(int perChute) {
    return shuffled(size() / perChute).stream()
        .flatMapToInt(chute -> shuffled(perChute).stream().mapToInt(at -> chute * perChute + at))
        .toArray();
  }

  private List<Integer> shuffled(int count) {
    List<Integer> numbers = new ArrayList<>(IntStream.range(0, count).boxed().toList());
    Collections.shuffle(numbers, random);
    return numbers;
  }
}
