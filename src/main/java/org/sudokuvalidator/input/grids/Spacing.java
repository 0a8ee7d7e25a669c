package org.sudokuvalidator.input.grids;

import java.util.List;
import org.sudokuvalidator.input.lexer.Labels;
import org.sudokuvalidator.input.lexer.Row;

/**
 * Where the boards lie in a run whose empty rows may be a sheet's padding, or rows of blanks. Every
 * spacing is tried, and the one with the fewest boards wins. A tie is refused.
 *
 * @param top the empty rows above the first board
 * @param between the empty rows between each board and the next
 */
record Spacing(int top, int between, Doubt doubt) {
  /** Why rows could be read as two different boards. */
  enum Doubt {
    NONE,
    /** Empty rows both above and below could belong to it. */
    PADDING,
    /** Its first row is 1 to 9, and an empty row follows its last. */
    LABELS
  }

  /** The spacing of a run, of which more may be still to come. */
  static Spacing of(List<Row> run, int size, boolean ended) {
    int reach = reach(run);
    int lead = emptyRowsAt(run, 0, reach);
    // Of a damaged run that nothing fits, the first board and the gap after it are the best guide.
    Spacing best = new Spacing(lead, emptyRowsAt(run, lead + size, reach), Doubt.NONE);
    // A gap that follows two boards holds for all, so where it stops a board is damaged.
    boolean repeats =
        best.between > 0 && emptyRowsAt(run, lead + 2 * size + best.between, reach) == best.between;
    int fewest = Integer.MAX_VALUE;
    for (int top = 0; top <= lead; top++) {
      // A gap as tall as a board counts only if it cannot be a board that was left blank.
      for (int between = 0; between < (fewest == Integer.MAX_VALUE ? 4 * size : size); between++) {
        Spacing tried = new Spacing(top, between, Doubt.NONE);
        int boards = tried.boardsIn(run, size, ended);
        boolean shown = tried.isShownBy(boards, ended) && (between > 0 || !repeats);
        if (shown && boards <= fewest) {
          best = new Spacing(top, between, boards == fewest ? Doubt.PADDING : Doubt.NONE);
          fewest = boards;
        }
      }
    }
    boolean mayBeHeader =
        fewest == 1
            && best.top + size < run.size()
            && Labels.startOfHeader(run.get(best.top), size) != Labels.NONE;
    return mayBeHeader ? new Spacing(best.top, 0, Doubt.LABELS) : best;
  }

  /** A gap shows only after two boards. Padding over stacked boards shows only at their end. */
  private boolean isShownBy(int boards, boolean ended) {
    return between > 0 ? boards > 1 : boards > 0 && (ended || top == 0);
  }

  /** How many boards this spacing finds; 0 unless they cover every row that is not empty. */
  private int boardsIn(List<Row> run, int size, boolean ended) {
    int reach = reach(run);
    int boards = 0;
    for (int start = top; start < reach; start += size + between) {
      boolean whole = boards == 0 ? start + size <= run.size() : holdsLaterBoard(run, start, size);
      if ((!whole && ended) || !isGapAt(run, start + size)) {
        return 0;
      }
      boards++;
    }
    return boards;
  }

  /** How many rows at the front of a run make its next board, good or damaged. */
  int rowsOfFirstBoard(List<Row> run, int size) {
    int reach = reach(run);
    if (between == 0) {
      // Spare rows spoil the last board.
      return reach > size && !holdsLaterBoard(run, size, size) ? reach : Math.min(size, run.size());
    }
    if (run.size() >= size && isGapAt(run, size)) {
      return size;
    }
    int end = emptyRowsAt(run, 0, reach);
    while (end < reach && !run.get(end).isEmpty()) {
      end++;
    }
    return end == size ? Math.min(reach, end + 1) : end;
  }

  /** A few stray rows above a sheet's bottom padding are no board. */
  private static boolean holdsLaterBoard(List<Row> run, int start, int size) {
    return start + size == run.size()
        || (start + size < run.size() && reach(run) - start > size / 2);
  }

  private boolean isGapAt(List<Row> run, int start) {
    return start + emptyRowsAt(run, start, run.size()) >= Math.min(start + between, run.size());
  }

  private static int emptyRowsAt(List<Row> run, int start, int limit) {
    int end = start;
    while (end < limit && run.get(end).isEmpty()) {
      end++;
    }
    return end - start;
  }

  /** The index after the last row that is not empty. */
  static int reach(List<Row> rows) {
    int reach = rows.size();
    while (reach > 0 && rows.get(reach - 1).isEmpty()) {
      reach--;
    }
    return reach;
  }
}
