package org.sudokuvalidator.input.grid;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.PassedOver;

/**
 * Gathers rows into boards. A block is a run of rows with no gap or title in it: it may be part of
 * a board, one board with padding, or any number of boards.
 */
final class Stacker {
  /** The most consecutive blank boards that are counted as boards. */
  private static final int MOST_BLANK_BOARDS = 1000;

  private final int size;

  /** Enough rows to see how a long block is spaced. No more than this are ever held. */
  private final int lookahead;

  /** Empty rows beyond this many in a run are only counted, and the run ends its block. */
  private final int longestEmptyRun;

  private final List<Row> unfinished = new ArrayList<>();
  private final List<Row> block = new ArrayList<>();
  private final Consumer<BoardRows> out;
  private final Consumer<Entry> passedOver;
  private boolean anyBoard;

  /** How the block is spaced, once its first board has been cut. */
  private @Nullable Spacing spacing;

  private boolean afterGap;
  private int emptyRun;
  private long dropped;

  Stacker(int size, Consumer<BoardRows> out, Consumer<Entry> passedOver) {
    this.passedOver = passedOver;
    this.out = out;
    this.size = size;
    lookahead = 16 * size;
    longestEmptyRun = 4 * size;
  }

  void add(Row row) {
    if (emptyRun == longestEmptyRun && row.isEmpty() && !afterGap) {
      dropped++;
      return;
    }
    if (afterGap || emptyRun == longestEmptyRun) {
      endBlock(false);
    }
    block.add(row);
    emptyRun = row.isEmpty() ? emptyRun + 1 : 0;
    if (block.size() >= lookahead) {
      cutBoard(spacing(false));
    }
  }

  /**
   * Notes a gap. A block taller than a board stays open, since its last empty rows are read
   * differently if the file ends next.
   */
  void gap() {
    afterGap = true;
    if (spacing == null && block.size() <= size) {
      endBlock(false);
    }
  }

  void endSection(boolean endOfFile) {
    endBlock(endOfFile);
    giveUpUnfinished();
  }

  boolean isEmpty() {
    return block.isEmpty() && unfinished.isEmpty() && spacing == null;
  }

  private void endBlock(boolean endOfFile) {
    if (spacing == null && block.size() <= size) {
      join();
    } else {
      Spacing found = spacing(true);
      while (Spacing.reach(block) > 0) {
        cutBoard(found);
      }
      // Empty rows that run from a board to the end of the file are padding.
      int stride = size + found.between();
      long span = block.size() + dropped + found.between();
      if (!endOfFile && block.size() >= size && span % stride == 0) {
        long boards = Math.min(span / stride, MOST_BLANK_BOARDS);
        BoardRows blank = new BoardRows(List.copyOf(block.subList(0, size)), BoardRows.Doubt.NONE);
        Collections.nCopies((int) boards, blank).forEach(out);
        reportDropped((span / stride - boards) * stride);
      } else if (!endOfFile) {
        reportDropped(block.size() + dropped - found.between());
      }
    }
    block.clear();
    spacing = null;
    afterGap = false;
    emptyRun = 0;
    dropped = 0;
  }

  /** Rows after a gap join the unfinished board above only if they all fit. */
  private void join() {
    if (unfinished.size() + block.size() > size) {
      giveUpUnfinished();
    }
    unfinished.addAll(block);
    if (unfinished.size() == size) {
      emit(unfinished, BoardRows.Doubt.NONE);
    }
  }

  private void giveUpUnfinished() {
    if (Spacing.reach(unfinished) > 0) {
      emit(unfinished, BoardRows.Doubt.NONE);
    }
    unfinished.clear();
  }

  /** Finds the block's spacing on first use, and takes off what lies above its first board. */
  private Spacing spacing(boolean ended) {
    if (spacing != null) {
      return spacing;
    }
    giveUpUnfinished();
    Spacing found = Spacing.of(block, size, ended);
    spacing = found;
    if (Spacing.reach(block) == 0) {
      emit(block.subList(0, size), BoardRows.Doubt.NONE);
    } else if (found.top() % (size + found.between()) == 0) {
      cutBlankBoards(found.top(), found);
    } else {
      reportDropped(found.top());
      block.subList(0, found.top()).clear();
    }
    return found;
  }

  /** Reports N or more skipped empty rows after a board, since they may be a board left blank. */
  private void reportDropped(long rows) {
    if (rows >= size && anyBoard && !block.isEmpty()) {
      passedOver.accept(
          new PassedOver(PassedOver.Kind.TITLE, rows + " empty rows", block.get(0).line.place()));
    }
  }

  private void cutBlankBoards(int rows, Spacing found) {
    for (int left = rows; left >= size; left -= size + found.between()) {
      emit(block.subList(0, size), BoardRows.Doubt.NONE);
      dropEmptyRows(found.between());
    }
  }

  private void cutBoard(Spacing found) {
    int rows = found.rowsOfFirstBoard(block, size);
    boolean gapMissing = rows == size && !found.isGap(block, size);
    emit(block.subList(0, rows), gapMissing ? BoardRows.Doubt.GAP : found.doubt());
    dropEmptyRows(found.between());
  }

  private void dropEmptyRows(int most) {
    for (int i = 0; i < most && !block.isEmpty() && block.get(0).isEmpty(); i++) {
      block.remove(0);
    }
  }

  /** Passes the rows on as one board, and removes them from their list. */
  private void emit(List<Row> rows, BoardRows.Doubt doubt) {
    out.accept(new BoardRows(List.copyOf(rows), doubt));
    rows.clear();
    anyBoard = true;
  }
}
