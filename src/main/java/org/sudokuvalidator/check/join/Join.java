package org.sudokuvalidator.check.join;

import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.check.board.Ledger;
import org.sudokuvalidator.check.board.OpenFile;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.words.Phrase;

/**
 * Hands out the puzzle, or the key, of each board of one file: none, the same for all, or the next
 * of many.
 */
public final class Join implements AutoCloseable {
  private final @Nullable SideFile side;
  private final @Nullable OpenFile many;
  private final Ledger ledger;
  private long answers;
  private long puzzles;

  /** The number of the last valid answer when the puzzles ran out, or -1 until they do. */
  private long lastValid = -1;

  /** Without a side file, no board has a puzzle. */
  Join(@Nullable SideFile side, Ledger ledger) throws FileFault {
    this.side = side;
    this.ledger = ledger;
    many = side == null || side.only() != null ? null : side.open();
  }

  public static Join none(Ledger ledger) throws FileFault {
    return new Join(null, ledger);
  }

  public String name() {
    return side == null ? "" : side.name();
  }

  /** The number in its file of the puzzle that was last handed out, from 1. */
  public long number() {
    return Math.max(1, puzzles);
  }

  /** The board that serves every answer, if there is just one. */
  public @Nullable Board only() {
    return side == null ? null : side.only();
  }

  /** The file that has a board for each answer, if there is one. */
  public @Nullable OpenFile many() {
    return many;
  }

  /** Counts answers that have been compared with their lines of {@link #many} elsewhere. */
  public void skip(long count) {
    answers += count;
    puzzles += many == null ? 0 : count;
  }

  /** The puzzle of the next board, or null if it has none. */
  public @Nullable Board nextPuzzle() throws FileFault {
    answers++;
    return many == null ? only() : read();
  }

  private @Nullable Board read() throws FileFault {
    Board puzzle = side == null || many == null ? null : side.next(many);
    puzzles += puzzle == null ? 0 : 1;
    lastValid = puzzle == null && lastValid < 0 ? ledger.lastValid() : lastValid;
    return puzzle;
  }

  /** Called after the last board. Throws if the numbers of answers and puzzles differ. */
  public void requireAllAnswered() throws FileFault {
    while (read() != null) {
      // Counts the puzzles that are left.
    }
    if (many != null && answers != puzzles) {
      String lost =
          lastValid < Math.min(answers, puzzles)
              ? "; every answer from board " + (lastValid + 1) + " on fails, so look there"
              : "";
      throw new FileFault(
          Fault.Kind.BOARD_COUNT,
          "this file has "
              + Phrase.count(answers, "board")
              + ", but "
              + name()
              + " has "
              + puzzles
              + "; give each puzzle one answer, in the same order"
              + lost);
    }
  }

  @Override
  public void close() {
    if (many != null) {
      many.close();
    }
  }
}
