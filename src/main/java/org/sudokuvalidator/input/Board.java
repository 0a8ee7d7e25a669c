package org.sudokuvalidator.input;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a file counts as one board: a grid, a puzzle with its answers, or the faults that keep it
 * from being either.
 *
 * @param puzzle the grid whose clues the others must keep, if there is one
 * @param grids the grid, or the answers to the puzzle; empty if there are faults
 * @param hasSolutions whether the file calls the grids solutions, so that they should be complete
 */
public record Board(
    @Nullable PlacedGrid puzzle, List<PlacedGrid> grids, boolean hasSolutions, List<Fault> faults) {

  /** A grid on its own. */
  public static Board of(PlacedGrid grid) {
    return new Board(null, List.of(grid), false, List.of());
  }

  static Board malformed(Fault fault) {
    return new Board(null, List.of(), false, List.of(fault));
  }

  static Board malformed(List<Fault> faults) {

    List<Fault> inFileOrder = new ArrayList<>(faults);
    inFileOrder.sort(Comparator.comparingLong(Fault::line));
    return new Board(null, List.of(), false, inFileOrder);
  }

  public boolean isMalformed() {
    return !faults.isEmpty();
  }

  /** The grid, or the first answer, of a board that is not malformed. */
  public PlacedGrid main() {
    return grids.get(0);
  }

  /** The puzzle, or the grid if it stands alone, of a board that is not malformed. */
  public PlacedGrid clues() {
    return puzzle == null ? main() : puzzle;
  }
}
