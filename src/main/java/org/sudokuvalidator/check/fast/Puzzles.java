package org.sudokuvalidator.check.fast;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.core.Cell;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.Board;

/**
 * The givens of the boards of one batch: none, one puzzle for all, or a batch with one for each.
 */
public final class Puzzles {
  public static final Puzzles NONE = new Puzzles(null, null, new byte[0], null);

  private final @Nullable Board only;
  private final @Nullable BoardBatch batch;
  private final byte[] cells;
  private final @Nullable CellBytes kinds;

  private Puzzles(
      @Nullable Board only, @Nullable BoardBatch batch, byte[] cells, @Nullable CellBytes kinds) {
    this.only = only;
    this.batch = batch;
    this.cells = cells;
    this.kinds = kinds;
  }

  /** One puzzle, or none, for any number of boards. */
  public static Puzzles of(@Nullable Board only) {
    if (only == null || only.isMalformed() || !only.variants().isClassic()) {
      return only == null ? NONE : new Puzzles(only, null, new byte[0], null);
    }
    CellBytes kinds = new CellBytes(only.main().alphabet(), '.', true);
    byte[] cells = new byte[kinds.count];
    for (int cell = 0; cell < cells.length; cell++) {
      int value = only.main().grid().valueAt(new Cell(cell / kinds.size, cell % kinds.size));
      cells[cell] = value == 0 ? (byte) '.' : kinds.symbols[value];
    }
    return new Puzzles(only, null, cells, kinds);
  }

  public static Puzzles of(BoardBatch batch) {
    boolean plain =
        batch.template.slots.length == 1 && batch.template.sample.variants().isClassic();
    return new Puzzles(null, batch, batch.cells, plain ? batch.template.slots[0].cells : null);
  }

  /** The first grid of each record, which gives the clues of the others. */
  static Puzzles firstOf(BoardBatch batch) {
    return new Puzzles(null, batch, batch.cells, batch.template.slots[0].cells);
  }

  /** How many boards these puzzles can serve. */
  public int size() {
    return batch == null ? Integer.MAX_VALUE : batch.size();
  }

  /** The puzzle of a board, if it has one. */
  public @Nullable Board board(int index) {
    return batch == null ? only : batch.board(index);
  }

  /** See {@link BoardBatch#releaseEarlier}. */
  public void releaseEarlier() {
    if (batch != null) {
      batch.releaseEarlier();
    }
  }

  boolean isNone() {
    return only == null && batch == null;
  }

  /** Whether the puzzles use this alphabet's symbols, so that cells can be compared as bytes. */
  boolean fit(Alphabet alphabet) {
    return kinds != null && kinds.names.equals(alphabet.symbols()) && kinds.hasAllSymbols();
  }

  byte[] cells() {
    return cells;
  }

  int start(int index) {
    return batch == null ? 0 : batch.start(index, 0);
  }

  CellBytes kinds() {
    return Objects.requireNonNull(kinds);
  }
}
