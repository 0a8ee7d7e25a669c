package org.sudokuvalidator.core.repeats;

import org.jspecify.annotations.Nullable;

/**
 * Picks, of all the disguises of a puzzle, one that is the same whichever it is given. Hashes make
 * the choice, but the result is always a true disguise, so hashes that agree by chance join no
 * puzzles. For one thread.
 */
final class StandardForm {
  private static final int SIDES = PuzzleKind.MAX_REARRANGED_SIZE + 1;

  private final @Nullable Arranger[] arrangers = new Arranger[SIDES * SIDES];
  private final Renaming renaming = new Renaming();

  /** Turns a board into its standard form, in place. */
  void apply(byte[] board, PuzzleKind kind) {
    if (kind.allowsRearranging()) {
      arrangerFor(kind).arrange(board);
    }
    renaming.normalise(board, kind.size());
  }

  /** A hash that depends only on the standard form, and takes less time to find. */
  long hash(byte[] board, PuzzleKind kind) {
    return kind.allowsRearranging()
        ? arrangerFor(kind).hash(board)
        : renaming.hash(board, kind.size());
  }

  private Arranger arrangerFor(PuzzleKind kind) {
    int shape = kind.size() * SIDES + kind.boxHeight();
    Arranger arranger = arrangers[shape];
    if (arranger == null) {
      arranger = new Arranger(new BoardLines(kind.size(), kind.boxHeight()));
      arrangers[shape] = arranger;
    }
    return arranger;
  }
}
