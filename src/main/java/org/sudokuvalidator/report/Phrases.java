package org.sudokuvalidator.report;

import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Place;
import org.sudokuvalidator.input.words.Phrase;
import org.sudokuvalidator.result.BoardResult;
import org.sudokuvalidator.result.Counts;
import org.sudokuvalidator.result.FileResult;
import org.sudokuvalidator.result.Problem;
import org.sudokuvalidator.result.Status;
import org.sudokuvalidator.result.Summary;
import org.sudokuvalidator.result.Tally;

/** The sentences that several formats share. */
final class Phrases {
  private static final int LONGEST_ID = 60;

  private Phrases() {}

  /** Such as {@code a.csv:1:7:}, which editors and terminals turn into a link. */
  static String where(String path, @Nullable Place at) {
    return Escapes.path(path) + (at == null ? ":" : ":" + at.line() + ":" + at.column() + ":");
  }

  /** A problem's message, after its sheet and its board's id if it has them. It is not escaped. */
  static String message(Problem problem) {
    Place at = problem.place();
    String sheet =
        at == null || at.sheet().isEmpty() || at.sheet().equals(problem.id())
            ? ""
            : "sheet '" + at.sheet() + "': ";
    return sheet
        + (problem.id().isEmpty() ? "" : "'" + Phrase.shortened(problem.id(), LONGEST_ID) + "': ")
        + problem.message();
  }

  static String omitted(FileResult result) {
    return Escapes.path(result.path())
        + ": "
        + Phrase.count(result.omittedProblems(), "more problem")
        + " not listed; pass --max-problems 0 to see all";
  }

  /** What follows the status on the last line. */
  static String totals(Summary summary) {
    Tally tally = summary.tally();
    Counts<Status> boards = tally.boards();
    Counts<Status> files = summary.files();
    StringBuilder text =
        new StringBuilder(Phrase.count(boards.total(), "board")).append(" checked");
    BoardResult only = tally.onlyBoard();
    if (tally.status() == Status.VALID && only != null) {
      text.append(", " + only.filled() + " of " + only.cells() + " cells filled");
    } else {
      text.append(tally.status() == Status.VALID ? ", all valid" : byStatus(boards));
    }
    if (files.total() > 1 || boards.of(tally.status()) == 0) {
      text.append("; ")
          .append(Phrase.count(files.total(), "file"))
          .append(tally.status() == Status.VALID ? "" : byStatus(files));
    }

    return text.toString();
  }

  private static String byStatus(Counts<Status> counts) {
    StringBuilder text = new StringBuilder();
    for (Status status : Status.values()) {
      if (counts.of(status) > 0) {
        text.append(", ").append(counts.of(status)).append(' ').append(status.id());
      }
    }
    return text.toString();
  }
}
