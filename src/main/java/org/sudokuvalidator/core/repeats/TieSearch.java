package org.sudokuvalidator.core.repeats;

import java.util.Arrays;

/**
 * Arranges a puzzle whose colouring leaves ties. It singles out each tied line in turn, refines,
 * and goes on until no tie is left. Of all the outcomes it keeps the least: first by the summaries
 * of the colours on the way there, then by the board. Every disguise has the same outcomes, and so
 * the same least one.
 *
 * <p>Two equal outcomes show a symmetry of the puzzle, and choices that a symmetry maps to earlier
 * ones are skipped. Without that, a symmetric board would have thousands of outcomes. This is the
 * method of individualisation and refinement, as used to label graphs.
 */
final class TieSearch {
  /** Each level settles a line. The rest is room for hashes that agree by chance. */
  private static final int LEVELS = 2 * BoardLines.MAX;

  private final BoardLines lines;
  private final Colouring colouring;
  private final LineOrder order;
  private final Renaming renaming = new Renaming();
  private final long[][] savedColours = new long[LEVELS][Colouring.PARTS];

  /** For each level and line, the lines that symmetries map it to, keeping the earlier choices. */
  private final int[][] orbits = new int[LEVELS][BoardLines.MAX];

  private final int[] choices = new int[LEVELS];
  private final byte[] board;

  private final long[] bestSummaries = new long[LEVELS];
  private final int[] bestChoices = new int[LEVELS];
  private final int[] bestLineAt = new int[BoardLines.MAX];
  private final byte[] bestBoard;
  private int bestLevels;

  TieSearch(BoardLines lines, Colouring colouring, LineOrder order) {
    this.lines = lines;
    this.colouring = colouring;
    this.order = order;
    board = new byte[lines.size * lines.size];
    bestBoard = new byte[board.length];
  }

  /** Starts from the colouring as it is. The array is reused. */
  byte[] leastBoard() {
    bestLevels = 0;
    visit(0);
    return bestBoard;
  }

  /** Returns the level at which the search goes on, which a symmetry may put far back. */
  private int visit(int level) {
    int ties = colouring.refine();
    long summary = colouring.summary() * Integer.SIZE + ties;
    boolean better = level == bestLevels || summary < bestSummaries[level];
    if (better) {
      bestSummaries[level] = summary;
      bestLevels = level + 1;
    } else if (summary > bestSummaries[level]) {
      return level;
    }
    return ties == 0 ? weighOutcome(level, better) : tryEachChoice(level);
  }

  private int tryEachChoice(int level) {
    System.arraycopy(colouring.colours, 0, savedColours[level], 0, Colouring.PARTS);
    for (int line = 0; line < lines.count; line++) {
      orbits[level][line] = 1 << line;
    }
    int tried = 0;
    for (int left = colouring.largestTie(); left != 0; left &= left - 1) {
      int line = Integer.numberOfTrailingZeros(left);
      if ((orbits[level][line] & tried) == 0) {
        tried |= 1 << line;
        choices[level] = line;
        System.arraycopy(savedColours[level], 0, colouring.colours, 0, Colouring.PARTS);
        colouring.singleOut(line);
        int resumeAt = visit(level + 1);
        if (resumeAt < level) {
          return resumeAt;
        }
      }
    }
    return level;
  }

  private int weighOutcome(int level, boolean better) {
    order.sort(colouring.colours);
    colouring.write(order.places, board);
    renaming.normalise(board, lines.size);
    int comparison = better ? -1 : Arrays.compare(board, bestBoard);
    if (comparison < 0) {
      System.arraycopy(board, 0, bestBoard, 0, board.length);
      System.arraycopy(choices, 0, bestChoices, 0, level);
      for (int line = 0; line < lines.count; line++) {
        bestLineAt[order.places[line]] = line;
      }
    }
    return comparison == 0 ? useSymmetry(level) : level;
  }

  /** If the symmetry maps these choices to the best ones, all since they parted is a repeat. */
  private int useSymmetry(int level) {
    int parted = level;
    for (int earlier = level - 1; earlier >= 0; earlier--) {
      if (image(choices[earlier]) != bestChoices[earlier]) {
        return level;
      }
      parted = choices[earlier] == bestChoices[earlier] ? parted : earlier;
    }
    for (int earlier = 0; earlier <= parted; earlier++) {
      for (int line = 0; line < lines.count; line++) {
        join(orbits[earlier], line, image(line));
      }
    }
    return parted;
  }

  private int image(int line) {
    return bestLineAt[order.places[line]];
  }

  private static void join(int[] orbitOf, int line, int other) {
    if (orbitOf[line] != orbitOf[other]) {
      int both = orbitOf[line] | orbitOf[other];
      for (int left = both; left != 0; left &= left - 1) {
        orbitOf[Integer.numberOfTrailingZeros(left)] = both;
      }
    }
  }
}
