package org.sudokuvalidator.report;

import java.util.Map;
import org.sudokuvalidator.result.BoardResult;
import org.sudokuvalidator.result.Mark;

/**
 * The table of marks at the top of the page: a row for each attempt, and for each file that has
 * none.
 */
final class HtmlMarks {
  /** A row as the template reads it. The percent is the share of blanks that are right. */
  record Row(String who, String status, String correct, long percent, String note) {}

  private final Few<Row> rows = new Few<>();

  void addAttempt(String path, BoardResult board, Mark mark) {
    boolean known = mark.correct() != Mark.UNKNOWN;
    rows.add(
        () ->
            new Row(
                path + (board.id().isEmpty() ? "" : ": " + board.id()),
                board.status().id(),
                known ? mark.correct() + " of " + mark.blanks() : "",
                known ? 100L * mark.correct() / Math.max(1, mark.blanks()) : 0,
                String.join(", ", board.rules())));
  }

  void addFile(String path, String status, String note) {
    rows.add(() -> new Row(path, status, "", 0, note));
  }

  Map<String, Object> view() {
    return rows.view();
  }
}
