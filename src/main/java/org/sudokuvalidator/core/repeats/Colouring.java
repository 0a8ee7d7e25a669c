package org.sudokuvalidator.core.repeats;

import java.util.Arrays;

/**
 * Gives each line of a puzzle a colour: a hash of how its clues relate to the others, which moves
 * with the line in any disguise. Empty lines have colour 0 and all others are positive. Two lines
 * with clues and one colour are tied.
 */
final class Colouring {
  // The parts of a board that have a colour are its lines, then its boxes, then its digits.
  private static final int FIRST_BOX = BoardLines.MAX;
  private static final int FIRST_DIGIT = FIRST_BOX + PuzzleKind.MAX_REARRANGED_SIZE;
  static final int PARTS = FIRST_DIGIT + PuzzleKind.MAX_REARRANGED_SIZE + 1;

  final long[] colours = new long[PARTS];

  private final BoardLines lines;
  private final long[] sums = new long[PARTS];

  /** A byte each for the row, the column, the box and the digit 0 of each cell. */
  private final int[] partsOfCell;

  /** The same for each clue, with its own digit. */
  private final int[] clues;

  private final long[] clueWeights;
  private int clueCount;

  Colouring(BoardLines lines) {
    this.lines = lines;
    int size = lines.size;
    partsOfCell = new int[size * size];
    clues = new int[size * size];
    clueWeights = new long[size * size];
    for (int cell = 0; cell < partsOfCell.length; cell++) {
      int row = cell / size;
      int column = cell % size;
      int box = row / lines.boxHeight * lines.boxHeight + column / lines.boxWidth;
      partsOfCell[cell] = row | (size + column) << 8 | (FIRST_BOX + box) << 16 | FIRST_DIGIT << 24;
    }
  }

  /** Starts on a puzzle, with all its rows alike. */
  void start(byte[] values) {
    int count = 0;
    for (int cell = 0; cell < partsOfCell.length; cell++) {
      int value = values[cell];
      // Blanks fall at random, so overwriting them is faster than a branch.
      clues[count] = partsOfCell[cell] + (value << 24);
      count += -value >>> 31;
    }
    clueCount = count;
    Arrays.fill(clueWeights, 0, count, 0);
    Arrays.fill(colours, 0);
    Arrays.fill(colours, 0, lines.canTranspose() ? lines.count : lines.size, 1);
  }

  boolean isFull() {
    return clueCount == partsOfCell.length;
  }

  /** Tells clues apart by a number for each cell, which must move with it in any disguise. */
  void weigh(long[] cellWeights) {
    for (int clue = 0; clue < clueCount; clue++) {
      clueWeights[clue] =
          cellWeights[row(clues[clue]) * lines.size + column(clues[clue]) - lines.size];
    }
  }

  /** Breaks a tie, by giving one line a new colour. */
  void singleOut(int line) {
    colours[line] = Hashes.mix(colours[line]);
  }

  /** Recolours for as long as that breaks ties, and counts those that are left. */
  int refine() {
    // What one round learns about digits and boxes reaches the lines only in the next.
    recolour();
    int ties = lines.count;
    int before;
    do {
      recolour();
      before = ties;
      ties = countTies();
    } while (ties > 0 && ties < before);
    return ties;
  }

  private void recolour() {
    Arrays.fill(sums, 0);
    for (int index = 0; index < clueCount; index++) {
      int clue = clues[index];
      int row = row(clue);
      int column = column(clue);
      int box = box(clue);
      int digit = digit(clue);
      long around = colours[row] + colours[column] + colours[box] + colours[digit];
      // Small and positive, so that only an empty line adds up to 0.
      long hash = Hashes.mix(around + clueWeights[index]) >>> 8 | 1;
      sums[row] += hash;
      sums[column] += hash;
      sums[box] += hash;
      sums[digit] += hash;
    }
    for (int chute = 0; chute < lines.chutes(); chute++) {
      recolourLines(lines.chuteStarts[chute], lines.chuteStarts[chute + 1]);
    }
    for (int part = FIRST_BOX; part < PARTS; part++) {
      // Rotated, or a box could not be told from a digit with the same sum.
      colours[part] = Long.rotateLeft(sums[part], part < FIRST_DIGIT ? 0 : 21);
    }
  }

  private void recolourLines(int from, int to) {
    long chute = 0;
    for (int line = from; line < to; line++) {
      chute += sums[line];
    }
    for (int line = from; line < to; line++) {
      long hash = Hashes.mix(colours[line] + sums[line] + Long.rotateLeft(chute, 21));
      colours[line] = sums[line] == 0 ? 0 : hash >>> 1 | 1;
    }
  }

  /** The number of lines that are tied with an earlier one. */
  private int countTies() {
    int ties = 0;
    for (int line = 1; line < lines.count; line++) {
      long colour = colours[line];
      int first = 0;
      while (colours[first] != colour) {
        first++;
      }
      ties += first < line && colour != 0 ? 1 : 0;
    }
    return ties;
  }

  /** The largest set of tied lines, since choosing among those tells the most. */
  int largestTie() {
    int largest = 0;
    long itsColour = 0;
    int seen = 0;
    for (int line = 0; line < lines.count; line++) {
      long colour = colours[line];
      if (colour != 0 && (seen >>> line & 1) == 0) {
        int tie = 0;
        for (int other = line; other < lines.count; other++) {
          tie |= colours[other] == colour ? 1 << other : 0;
        }
        seen |= tie;
        int larger = Integer.bitCount(tie) - Integer.bitCount(largest);
        if (larger > 0 || (larger == 0 && colour > itsColour)) {
          largest = tie;
          itsColour = colour;
        }
      }
    }
    return largest;
  }

  /** A hash of the colours of all lines, in any order. */
  long summary() {
    return Hashes.ofSet(colours, 0, lines.count);
  }

  /** A hash of the whole puzzle, if no lines are tied: two colours then stand for one cell. */
  long hashOfClues() {
    Arrays.fill(sums, FIRST_DIGIT, PARTS, 0);
    for (int index = 0; index < clueCount; index++) {
      int clue = clues[index];
      sums[digit(clue)] += Hashes.mix(colours[row(clue)] + colours[column(clue)]);
    }
    // A colour does not say which side its line is on, so the two sides are hashed apart.
    return Hashes.ofSet(sums, FIRST_DIGIT, PARTS)
        + Hashes.mix(Hashes.ofSet(colours, 0, lines.size))
        + Hashes.mix(Hashes.ofSet(colours, lines.size, lines.count));
  }

  /** Writes the puzzle with each line moved to its place. Rows may go to the places of columns. */
  void write(int[] places, byte[] board) {
    int size = lines.size;
    Arrays.fill(board, 0, size * size, (byte) 0);
    for (int index = 0; index < clueCount; index++) {
      int clue = clues[index];
      int one = places[row(clue)];
      int other = places[column(clue)];
      int cell = Math.min(one, other) * size + Math.max(one, other) - size;
      board[cell] = (byte) (digit(clue) - FIRST_DIGIT);
    }
  }

  private static int row(int clue) {
    return clue & 0xFF;
  }

  private static int column(int clue) {
    return clue >>> 8 & 0xFF;
  }

  private static int box(int clue) {
    return clue >>> 16 & 0xFF;
  }

  private static int digit(int clue) {
    return clue >>> 24;
  }
}
