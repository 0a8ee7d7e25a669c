package org.sudokuvalidator.input.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Where the boards lie in a block of rows, when its empty rows may be padding or rows of blanks.
 * Every spacing is tried, and the one with the fewest boards wins. A tie is reported as ambiguous.
 *
 * @param top the empty rows above the first board
 * @param between the empty rows between each board and the next
 */
record Spacing(int top, int between, BoardRows.Doubt doubt) {
  /** How many boards a spacing finds in a block, and whether they cover all of it. */
  private record Fit(Spacing spacing, int boards, boolean whole) {}

  /** Finds the spacing of a block that is taller than a board, and that may not have ended yet. */
  static Spacing of(List<Row> block, int size, boolean ended) {
    int reach = reach(block);
    int lead = 0;
    while (lead < reach && block.get(lead).isEmpty()) {
      lead++;
    }
    List<Fit> fits = new ArrayList<>();
    for (int top = 0; top <= lead; top++) {
      for (int between = 0; between < size; between++) {
        Fit fit = new Spacing(top, between, BoardRows.Doubt.NONE).lay(block, size, ended);
        // The gap's height is known only after two boards, and the top padding only after the block
        // has ended.
        if (between > 0 ? fit.boards > (fit.whole ? 1 : 0) : fit.whole && (ended || top == 0)) {
          fits.add(fit);
        }
      }
    }
    return fits.isEmpty() ? new Spacing(lead, 0, BoardRows.Doubt.NONE) : best(fits, block, size);
  }

  private static Spacing best(List<Fit> fits, List<Row> block, int size) {
    Fit neat = null;
    Fit broken = null;
    boolean tied = false;
    for (Fit fit : fits) {
      if (!fit.whole) {
        broken = broken == null || fit.boards >= broken.boards ? fit : broken;
      } else if (neat == null || fit.boards <= neat.boards) {
        tied = neat != null && fit.boards == neat.boards;
        neat = tied ? neat : fit;
      }
    }
    // A gap that fits two boards applies to all, so where it stops fitting a board is damaged.
    if (neat == null || (broken != null && broken.boards > 1 && neat.spacing.between == 0)) {
      return Objects.requireNonNull(broken).spacing;
    }
    return new Spacing(
        neat.spacing.top,
        neat.spacing.between,
        tied ? BoardRows.Doubt.PADDING : labelDoubt(neat, block, size));
  }

  /** The index after the last row that is not empty. */
  static int reach(List<Row> rows) {
    int reach = rows.size();
    while (reach > 0 && rows.get(reach - 1).isEmpty()) {
      reach--;
    }
    return reach;
  }

  /**
   * A first row of {@code 1,2,...,9} is ambiguous if empty rows follow the board: it may be a
   * header.
   */
  private static BoardRows.Doubt labelDoubt(Fit fit, List<Row> block, int size) {
    Row first = block.get(fit.spacing.top);
    boolean paddedBelow = fit.boards == 1 && fit.spacing.top + size < block.size();
    return paddedBelow && LabelSeries.FROM_ONE.fill(first, first.start, size)
        ? BoardRows.Doubt.LABELS
        : BoardRows.Doubt.NONE;
  }

  private Fit lay(List<Row> block, int size, boolean ended) {
    int reach = reach(block);
    int boards = 0;
    for (int start = top; start < reach; start += size + between) {
      boolean unseen = !ended && start + size > block.size();
      boolean holds =
          boards == 0 ? start + size <= block.size() : holdsLaterBoard(block, start, size);
      if (!unseen && !(holds && isGap(block, start + size))) {
        return new Fit(this, boards, false);
      }
      boards++;
    }
    return new Fit(this, boards, true);
  }

  /** How many rows at the front of a block make its next board, good or damaged. */
  int rowsOfFirstBoard(List<Row> block, int size) {
    int reach = reach(block);
    if (between == 0) {
      // Leftover rows directly under a board make it too long.
      return reach > size && !holdsLaterBoard(block, size, size)
          ? reach
          : Math.min(size, block.size());
    }
    if (holdsLaterBoard(block, 0, size) && isGap(block, size)) {
      return size;
    }
    for (int distance = 1; distance < size && size < reach; distance++) {
      if (block.get(size - distance).isEmpty()) {
        return size - distance;
      }
      if (size + distance == reach || block.get(size + distance).isEmpty()) {
        return size + distance;
      }
    }
    return Math.min(size, reach);
  }

  /**
   * Whether a board starts at a row. A few stray rows above a sheet's bottom padding do not count.
   */
  private static boolean holdsLaterBoard(List<Row> block, int start, int size) {
    int end = start + size;
    return end == block.size() || (end < block.size() && reach(block) - start > size / 2);
  }

  boolean isGap(List<Row> block, int start) {
    return reach(block.subList(start, Math.min(block.size(), start + between))) == 0;
  }
}
