package org.sudokuvalidator.report;

import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.PlacedGrid;
import org.sudokuvalidator.input.places.Place;
import org.sudokuvalidator.input.words.Phrase;
import org.sudokuvalidator.report.display.Escapes;
import org.sudokuvalidator.result.BoardResult;
import org.sudokuvalidator.result.Counts;
import org.sudokuvalidator.result.FileResult;
import org.sudokuvalidator.result.Problem;
import org.sudokuvalidator.result.Score;
import org.sudokuvalidator.result.Shown;
import org.sudokuvalidator.result.Status;
import org.sudokuvalidator.result.Summary;
import org.sudokuvalidator.result.Tally;

/** The sentences that several formats share. */
final class Phrases {
  /** A pattern for the start of a line such as {@code VALID: 3 boards checked, all valid}. */
  static final String VERDICT = "[A-Z]+: \\d+ boards? checked";

  /** A pattern for a text that ends in such a line. */
  static final String UP_TO_VERDICT = "(?s:.*\\n)?" + VERDICT + ".*\\R?\\z";

  private static final int LONGEST_ID = 60;

  /** How much of a long line is quoted on each side of its fault. */
  private static final int CONTEXT = 90;

  /** A malformed line, cut around the character at fault. It is not escaped. */
  record Quote(long line, String before, String at, String after) {}

  private Phrases() {}

  /** Null if the problem has no line to show. */
  static @Nullable Quote quote(Problem problem) {
    Place at = problem.place();
    if (problem.status() != Status.MALFORMED || at == null || at.text().isEmpty()) {
      return null;
    }
    String text = at.text();
    int caret = text.offsetByCodePoints(0, at.column() - 1);
    int start = text.offsetByCodePoints(caret, -Math.min(CONTEXT, at.column() - 1));
    String rest = Phrase.shortened(text.substring(caret), CONTEXT);
    int next = rest.isEmpty() ? 0 : rest.offsetByCodePoints(0, 1);
    return new Quote(
        at.line(),
        (start > 0 ? "..." : "") + text.substring(start, caret),
        rest.substring(0, next),
        rest.substring(next));
  }

  /** Escapes all but tabs and the joiners that Persian and Indic names are spelled with. */
  static String legible(String text, UnaryOperator<String> escape) {
    StringBuilder shown = new StringBuilder();
    int start = 0;
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c == '\t' || c == '\u200c' || c == '\u200d') {
        shown.append(escape.apply(text.substring(start, at))).append(c);
        start = at + 1;
      }
    }
    return start == 0 ? escape.apply(text) : shown + escape.apply(text.substring(start));
  }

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
    if (tally.status() == Status.VALID) {
      text.append(" (").append(shown(tally)).append(')');
    }
    if (files.total() > 1 || boards.of(tally.status()) == 0) {
      text.append("; ")
          .append(Phrase.count(files.total(), "file"))
          .append(tally.status() == Status.VALID ? "" : byStatus(files));
    }

    return text.toString();
  }

  /** What the valid boards were, such as "3 solved, 2 unfinished". One alone has no number. */
  static String shown(Tally tally) {
    StringJoiner kinds = new StringJoiner(", ");
    for (Shown shown : Shown.values()) {
      long count = tally.valid().of(shown);
      if (count > 0) {
        kinds.add(
            (tally.boards().total() > 1 ? count + " " : "")
                + (shown == Shown.FULL ? "full with no puzzle" : shown.id()));
      }
    }
    return kinds.toString();
  }

  /**
   * The option that would check more, where the valid boards suggest that it was meant; or empty.
   */
  static String stricterCheck(Tally tally) {
    BoardResult only = tally.onlyBoard();

    if (only != null
        && only.shown() == Shown.UNFINISHED
        && PlacedGrid.isNearlyFull(only.filled(), only.cells())) {
      return "This board is nearly full; if it should be finished, pass --mode complete";
    }
    return tally.hasUnpaired()
        ? "Full boards were not compared with the unfinished ones; to pair them, pass --score, --answer LABEL or --givens FILE"
        : "";
  }

  /**
   * Such as "solved 1 of 3 (33.3%); 91 of 135 blanks right (67.4%)". Empty if nothing was scored.
   */
  static String score(Score score) {
    if (!score.withheldFor().isEmpty()) {
      return "none, because not every attempt could be counted (" + score.withheldFor() + ")";
    }
    return score.attempts() == 0
        ? ""
        : "solved "
            + share(score.solved(), score.attempts(), "")
            + (score.knowsCorrect() && score.blanks() > 0
                ? "; " + share(score.correct(), score.blanks(), " blanks right")
                : "")
            + (score.filesWithNone() > 0
                ? "; " + Phrase.count(score.filesWithNone(), "file") + " with no attempt"
                : "");
  }

  /**
   * Such as "2 of 3 (66.7%)". Rounding never makes 100.0% of a share with a failure, or 0.0% of one
   * with a success.
   */
  private static String share(long part, long whole, String what) {
    double percent = 100.0 * part / whole;
    double shown = part == 0 || part == whole ? percent : Math.max(0.1, Math.min(percent, 99.9));
    return String.format(Locale.ROOT, "%d of %d%s (%.1f%%)", part, whole, what, shown);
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
