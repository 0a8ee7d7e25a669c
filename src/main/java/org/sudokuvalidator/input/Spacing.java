package org.sudokuvalidator.input;

import java.util.List;

/**
 * Where the boards lie in a block of rows, when its empty rows may be padding or rows of blanks.
 * Every spacing is tried; the one that needs the fewest boards wins, and a tie is a doubt.
 *
 * @param top the empty rows above the first board
 * @param between the empty rows between each board and the next
 */
record Spacing(int top, int between, RowStack.Doubt doubt) {
  /** How many boards a spacing lays over a block, and whether they take in all of it. */
  private record Fit(Spacing spacing, int boards, boolean whole) {}

  /** The block has more rows than a board. Unless it has ended, they are only its start. */
  static Spacing of(List<Row> block, int size, boolean ended) {
    int reach = reach(block);
    int lead = 0;
    while (lead < reach && block.get(lead).isEmpty()) {
      lead++;
    }
    Fit best = new Fit(new Spacing(lead, 0, RowStack.Doubt.NONE), 0, false);
    boolean tied = false;
    for (int top = 0; top <= lead; top++) {
      for (int between = 0; between < size; between++) {
        Fit fit = new Spacing(top, between, RowStack.Doubt.NONE).lay(block, size, ended);
        // A gap between boards needs two boards to show; padding on top needs the block's end.
        boolean shown = between > 0 ? fit.boards > 1 : fit.whole && (ended || top == 0);
        int order = shown ? compare(fit, best) : -1;
        tied = order == 0 || (tied && order < 0);
        best = order > 0 ? fit : best;
      }
    }
    return new Spacing(best.spacing.top, best.spacing.between, doubt(block, size, best, tied));
  }

  /** The index after the last row that is not empty. */
  static int reach(List<Row> rows) {
    int reach = rows.size();
    while (reach > 0 && rows.get(reach - 1).isEmpty()) {
      reach--;
    }
    return reach;
  }

  private static RowStack.Doubt doubt(List<Row> block, int size, Fit best, boolean tied) {
    if (!best.whole || best.boards == 0) {
      return RowStack.Doubt.NONE;
    }
    if (tied) {
      return RowStack.Doubt.PADDING;
    }
    Row first = block.get(best.spacing.top);
    boolean paddedBelow = best.boards == 1 && best.spacing.top + size < block.size();
    return paddedBelow && Labels.FROM_ONE.fill(first, first.start, size)
        ? RowStack.Doubt.LABELS
        : RowStack.Doubt.NONE;
  }

  /** Above 0 if the first explains the block better. */
  private static int compare(Fit fit, Fit best) {
    if (fit.whole && best.whole) {
      return best.boards - fit.boards;
    }
    if (best.boards == 0) {
      return 1;
    }
    // A gap that holds between the first boards holds for all: where it stops, one is damaged.
    if (fit.spacing.between == 0 || best.spacing.between == 0) {
      return fit.spacing.between > 0 ? 1 : -1;
    }
    return fit.whole || (!best.whole && fit.boards > best.boards) ? 1 : -1;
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

  /** A few stray rows above the padding at the bottom of a sheet are not another board. */
  private static boolean holdsLaterBoard(List<Row> block, int start, int size) {
    int end = start + size;
    return end == block.size() || (end < block.size() && reach(block) - start > size / 2);
  }

  private boolean isGap(List<Row> block, int start) {
    return reach(block.subList(start, Math.min(block.size(), start + between))) == 0;
  }
}
