package org.sudokuvalidator.input.grids;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.lexer.Labels;
import org.sudokuvalidator.input.lexer.Row;

/** Cuts runs of rows into boards. It holds a bounded number of rows, however long a run is. */
final class Runs {
  private final int size;
  private final BiConsumer<List<Row>, Spacing.Doubt> boards;
  private final Findings out;

  /** The rows of earlier runs that do not make a board yet. */
  private final List<Row> unfinished = new ArrayList<>();

  private final List<Row> run = new ArrayList<>();

  /** How the boards of the run are spaced, once its first has been cut. */
  private @Nullable Spacing spacing;

  /** How many empty rows the run ends in, some of which may not be held. */
  private long emptyRows;

  private boolean anyBoard;

  Runs(int size, BiConsumer<List<Row>, Spacing.Doubt> boards, Findings out) {
    this.size = size;
    this.boards = boards;
    this.out = out;
  }

  void add(Row row) {
    // So many empty rows are not how boards are spaced. They end the run.
    if (emptyRows >= 4L * size && !row.isEmpty()) {
      long gap = emptyRows;
      boolean afterBoard = spacing != null || Spacing.reach(run) > 0;
      if (!afterBoard) {
        run.clear();
      }
      endRun();
      reportGap(gap, row);
    }
    emptyRows = row.isEmpty() ? emptyRows + 1 : 0;
    if (emptyRows <= 4L * size) {
      run.add(row);
    }
    // This many rows show how a long run is spaced.
    if (run.size() >= 16 * size) {
      cut(false);
    }
  }

  /** As many empty rows as a board has may be an answer that was left blank. */
  private void reportGap(long rows, Row next) {
    if (rows >= size && anyBoard) {
      out.passedOver(
          new PassedOver(PassedOver.Kind.TITLE, rows + " empty rows", next.line.place()));
    }
  }

  Row removeLast() {
    return run.remove(run.size() - 1);
  }

  boolean lacksRows() {
    return (unfinished.size() + run.size()) % size != 0 && run.stream().noneMatch(Row::isEmpty);
  }

  boolean isEmpty() {
    return run.isEmpty() && unfinished.isEmpty();
  }

  /** Takes an empty line or a rule. */
  void endRun() {
    if (run.isEmpty()) {
      return;
    }
    dropRules();
    if (startsWithTitle()) {
      boards.accept(List.of(run.remove(0)), Spacing.Doubt.NONE);
    }
    if (spacing != null || run.size() > size) {
      cut(true);
    } else if (run.size() == size) {
      giveUp();
      emit(run, Spacing.Doubt.NONE);
    } else {
      if (unfinished.size() + run.size() > size) {
        giveUp();
      }
      unfinished.addAll(run);
      if (unfinished.size() == size) {
        emit(unfinished, Spacing.Doubt.NONE);
      }
    }
    run.clear();
    spacing = null;
    emptyRows = 0;
  }

  /** A title such as {@code Seed: 123456789} only looks like the first row, and is one to spare. */
  private boolean startsWithTitle() {
    boolean oneToSpare = run.size() > size && run.size() % size == 1;
    return oneToSpare
        && run.get(0).hasWords()
        && run.get(0).whole().text().indexOf('[') < 0
        && !run.get(1).hasWords();
  }

  void finish() {
    endRun();
    giveUp();
  }

  /** Too few rows are one malformed board, unless they are only padding. */
  private void giveUp() {
    if (Spacing.reach(unfinished) > 0) {
      emit(unfinished, Spacing.Doubt.NONE);
    }
    unfinished.clear();
  }

  /** A row such as {@code ---------} is a rule, unless the rows around it have such blanks too. */
  private void dropRules() {
    for (int index = run.size() - 1; index >= 0; index--) {
      Row row = run.get(index);
      int mark = row.codes[0];
      if (Alphabet.mayBeRule(mark) && row.isUniform() && !isBlankOfRun(mark)) {
        run.remove(index);
      }
    }
  }

  private boolean isBlankOfRun(int mark) {
    return (run.size() >= size && run.stream().allMatch(Row::isUniform))
        || Stream.concat(unfinished.stream(), run.stream())
            .anyMatch(row -> !row.isUniform() && row.count(mark) > 0);
  }

  /** Cuts boards off a run that is taller than one. If it goes on, its last rows are kept. */
  private void cut(boolean ended) {
    giveUp();
    dropRules();
    dropHeaderFromZero();
    Spacing found = spacing != null ? spacing : Spacing.of(run, size, ended);
    if (spacing == null && Spacing.reach(run) == 0 && run.size() >= size) {
      emit(run.subList(0, size), Spacing.Doubt.NONE);
    }
    dropGap(spacing == null ? found.top() : 0);
    spacing = found;
    while (Spacing.reach(run) > 0 && (ended || run.size() >= 8 * size)) {
      emit(run.subList(0, found.rowsOfFirstBoard(run, size)), found.doubt());
      dropGap(found.between());
      dropHeaderFromZero();
    }
  }

  /** Pandas labels the columns {@code 0,1,...,8}. That is a row too, unless it is one to spare. */
  private void dropHeaderFromZero() {
    if (run.size() > size
        && countsFromZero(run.get(0))
        && (run.size() == size + 1 || countsFromZero(run.get(size + 1)))) {
      out.passedOver(new PassedOver(PassedOver.Kind.COLUMN_LABELS, run.remove(0).line));
      spacing = new Spacing(0, 0, Spacing.Doubt.NONE);
    }
  }

  private boolean countsFromZero(Row row) {
    return !row.isEmpty()
        && row.codes[row.start] == Alphabet.ZERO
        && Labels.startOfHeader(row, size) == row.start;
  }

  private void dropGap(int most) {
    int dropped = 0;
    for (; dropped < most && !run.isEmpty() && run.get(0).isEmpty(); dropped++) {
      run.remove(0);
    }
    if (Spacing.reach(run) > 0) {
      reportGap(dropped, run.get(0));
    }
  }

  /** Passes rows on as one board, and removes them from their list. */
  private void emit(List<Row> rows, Spacing.Doubt doubt) {
    List<Row> board = new ArrayList<>(rows);
    rows.clear();
    anyBoard = true;
    boards.accept(board, doubt);
  }
}
