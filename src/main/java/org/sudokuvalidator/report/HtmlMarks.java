package org.sudokuvalidator.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.sudokuvalidator.result.BoardResult;
import org.sudokuvalidator.result.Mark;

/**
 * The table of marks at the top of the page: a row for each attempt, and for each file that has
 * none.
 */
final class HtmlMarks {
  private static final int MOST_ROWS = 500;

  /** A row as the template reads it. The percent is the share of blanks that are right. */
  record Row(String who, String status, String correct, long percent, String note) {}

  private final List<Row> rows = new ArrayList<>();
  private long more;

  void addAttempt(String path, BoardResult board, Mark mark) {
    boolean known = mark.correct() != Mark.UNKNOWN;
    add(
        new Row(
            path + (board.id().isEmpty() ? "" : ": " + board.id()),
            board.status().id(),
            known ? mark.correct() + " of " + mark.blanks() : "",
            known ? 100L * mark.correct() / Math.max(1, mark.blanks()) : 0,
            String.join(", ", board.rules())));
  }

  void addFile(String path, String status, String note) {
    add(new Row(path, status, "", 0, note));
  }

  private void add(Row row) {
    if (rows.size() < MOST_ROWS) {
      rows.add(row);
    } else {
      more++;
    }
  }

  Map<String, Object> view() {
    return Map.of("rows", rows, "more", more);
  }
}
