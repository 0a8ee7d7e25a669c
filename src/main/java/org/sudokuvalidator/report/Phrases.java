package org.sudokuvalidator.report;

import org.sudokuvalidator.check.Counts;
import org.sudokuvalidator.check.FileResult;
import org.sudokuvalidator.check.Problem;
import org.sudokuvalidator.check.Status;
import org.sudokuvalidator.check.Summary;
import org.sudokuvalidator.check.Tally;

/** The sentences that several formats share. */
final class Phrases {
  private Phrases() {}

  /** Such as {@code a.csv:1:7:}, which editors and terminals turn into a link. */
  static String where(String path, Problem problem) {
    Problem.Location at = problem.location();
    return Escapes.path(path) + (at == null ? ":" : ":" + at.line() + ":" + at.column() + ":");
  }

  static String omitted(FileResult result) {
    return Escapes.path(result.path())
        + ": "
        + count(result.omittedProblems(), "more problem")
        + " not listed; pass --max-problems 0 to see all";
  }

  /** What follows the status on the last line. A board has this many cells. */
  static String totals(Summary summary, int cells) {
    Tally tally = summary.tally();
    Counts boards = tally.boards();
    Counts files = summary.files();
    StringBuilder text = new StringBuilder(count(boards.total(), "board")).append(" checked");
    if (tally.status() == Status.VALID && boards.total() == 1) {
      text.append(", ")
          .append(tally.filledCells())
          .append(" of ")
          .append(cells)
          .append(" cells filled");
    } else {
      text.append(tally.status() == Status.VALID ? ", all valid" : byStatus(boards));
    }
    if (files.total() > 1 || boards.of(tally.status()) == 0) {
      text.append("; ")
          .append(count(files.total(), "file"))
          .append(tally.status() == Status.VALID ? "" : byStatus(files));
    }
    if (tally.skippedTitles() > 0 && boards.total() > 0) {
      text.append("; ").append(count(tally.skippedTitles(), "title line")).append(" skipped");
    }
    return text.toString();
  }

  private static String byStatus(Counts counts) {
    StringBuilder text = new StringBuilder();
    for (Status status : Status.values()) {
      if (counts.of(status) > 0) {
        text.append(", ").append(counts.of(status)).append(' ').append(status.id());
      }
    }
    return text.toString();
  }

  static String count(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}
