package org.sudokuvalidator.check.fast;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.core.Cell;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.Board;

/** The givens of the boards of one run: none, one puzzle for all, or a run with one for each. */
public final class Puzzles {
  public static final Puzzles NONE = new Puzzles(null, null, new byte[0], null);

  private final @Nullable Board only;
  private final @Nullable Run run;
  private final byte[] cells;
  private final @Nullable CellBytes kinds;

  private Puzzles(
      @Nullable Board only, @Nullable Run run, byte[] cells, @Nullable CellBytes kinds) {
    this.only = only;
    this.run = run;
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

  public static Puzzles of(Run run) {
    boolean plain = run.template.slots.length == 1 && run.template.sample.variants().isClassic();
    return new Puzzles(null, run, run.cells, plain ? run.template.slots[0].cells : null);
  }

  /** The first grid of each record, which gives the clues of the others. */
  static Puzzles firstOf(Run run) {
    return new Puzzles(null, run, run.cells, run.template.slots[0].cells);
  }

  /** How many boards they are the givens of. */
  public int size() {
    return run == null ? Integer.MAX_VALUE : run.size();
  }

  /** The puzzle of a board, if it has one. */
  public @Nullable Board board(int index) {
    return run == null ? only : run.board(index);
  }

  /** See {@link Run#releaseEarlier}. */
  public void releaseEarlier() {
    if (run != null) {
      run.releaseEarlier();
    }
  }

  boolean isNone() {
    return only == null && run == null;
  }

  /** Whether their bytes mean what those of an alphabet do. */
  boolean fit(Alphabet alphabet) {
    return kinds != null && kinds.names.equals(alphabet.symbols()) && kinds.hasAllSymbols();
  }

  byte[] cells() {
    return cells;
  }

  int start(int index) {
    return run == null ? 0 : run.start(index, 0);
  }

  CellBytes kinds() {
    return Objects.requireNonNull(kinds);
  }
}
