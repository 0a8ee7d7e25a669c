package org.sudokuvalidator.report;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.places.Place;
import org.sudokuvalidator.result.BoardResult;
import org.sudokuvalidator.result.Listener;
import org.sudokuvalidator.result.Mark;
import org.sudokuvalidator.result.Problem;
import org.sudokuvalidator.result.Status;

/** A report with a row for each board, each fault of a file and each file that is passed over. */
abstract class RowReport implements Listener {
  /** Stands for a number that a row does not have. */
  static final long NONE = -1;

  /** One row. Its texts are as they were read, and may be empty. */
  record Row(
      long board,
      long line,
      String id,
      String status,
      List<String> rules,
      long filled,
      String message,
      @Nullable Mark mark) {
    long puzzle() {
      return mark == null || mark.puzzle() == 0 ? NONE : mark.puzzle();
    }

    long blanks() {
      return mark == null || mark.blanks() == Mark.UNKNOWN ? NONE : mark.blanks();
    }

    long correct() {
      return mark == null || mark.correct() == Mark.UNKNOWN ? NONE : mark.correct();
    }
  }

  /** Writes a row of the file that {@link #fileStarted} last named. Flush in {@link #finished}. */
  abstract void write(Row row) throws IOException;

  @Override
  public final boolean wantsEverything() {
    return true;
  }

  @Override
  public final void board(String path, long number, BoardResult board, int listed)
      throws IOException {
    Status status = board.status();
    write(
        new Row(
            number,
            board.line() == 0 ? NONE : board.line(),
            board.id(),
            status.id(),
            board.rules(),
            status == Status.MALFORMED ? NONE : board.filled(),
            status == Status.VALID ? "" : board.problems().get(0).message(),
            board.mark()));
  }

  @Override
  public final void fileFault(String path, Problem problem) throws IOException {
    Place at = problem.place();
    write(
        new Row(
            NONE,
            at == null ? NONE : at.line(),
            "",
            problem.status().id(),
            List.of(problem.rule()),
            NONE,
            Phrases.message(problem),
            null));
  }

  @Override
  public final void filePassedOver(String path, String reason, boolean curable) throws IOException {
    fileStarted(path);
    write(new Row(NONE, NONE, "", "passed-over", List.of(), NONE, reason, null));
  }
}
