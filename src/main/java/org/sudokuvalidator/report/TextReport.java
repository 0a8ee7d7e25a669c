package org.sudokuvalidator.report;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sudokuvalidator.core.Rule;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.words.Phrase;
import org.sudokuvalidator.report.display.BoardDrawing;
import org.sudokuvalidator.report.display.Escapes;
import org.sudokuvalidator.report.display.Paint;
import org.sudokuvalidator.result.BoardResult;
import org.sudokuvalidator.result.FileResult;
import org.sudokuvalidator.result.Listener;
import org.sudokuvalidator.result.Problem;
import org.sudokuvalidator.result.Status;
import org.sudokuvalidator.result.Summary;
import org.sudokuvalidator.result.Tally;

/** The report for people. */
final class TextReport implements Listener {
  /**
   * Matches this report by its first and its last line. The first line must match too, or a board
   * with a report appended to it could be overwritten.
   */
  static final String SIGNATURE =
      "(?="
          + Phrases.VERDICT
          + "|Passed over: |This board |Full boards |Score: |.*: [a-z][a-z -]+: )"
          + Phrases.UP_TO_VERDICT;

  /** The first lines appear as they are found, even in a long file. A flood is buffered. */
  private static final int LINES_SHOWN_AT_ONCE = 1000;

  /** This many changed clues are listed one by one, however few the puzzle has. */
  private static final int MOST_CLUES_LISTED = 2;

  private final Writer out;
  private final Style style;
  private final PassedOverNote note = new PassedOverNote();

  /** Whether the last thing written needs an empty line to set it off from the totals. */
  private boolean needsGap;

  private boolean drawn;

  /** The listed problems of the board that is about to end. */
  private final List<Problem> ofBoard = new ArrayList<>();

  private long linesWritten;

  TextReport(Writer out, Style style) {
    this.out = out;
    this.style = style;
  }

  @Override
  public void problem(String path, Problem problem) throws IOException {
    if (problem.board() > 0) {
      ofBoard.add(problem);
    } else {
      show(path, problem);
    }
  }

  private void show(String path, Problem problem) throws IOException {
    line(
        paint(Paint.STRONG, Phrases.where(path, problem.place()))
            + " "
            + paint(Paint.BAD, problem.rule() + ":")
            + " "
            + Escapes.visible(Phrases.message(problem)));
    Phrases.Quote quote = Phrases.quote(problem);
    if (quote != null) {
      show(quote);
    }
  }

  private void show(Phrases.Quote quote) throws IOException {
    String before = Escapes.visible(quote.before());
    String quoted = Escapes.visible(quote.before() + quote.at() + quote.after());
    String number = "  " + quote.line();
    line(paint(Paint.FAINT, number + " |") + " " + quoted);
    line(
        paint(Paint.FAINT, " ".repeat(number.length()) + " |")
            + " ".repeat(1 + width(before))
            + paint(Paint.BAD, "^"));
  }

  /** The columns that a terminal gives a text: two for East Asian letters and most emoji. */
  private static int width(String text) {
    int width = 0;
    for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
      int c = text.codePointAt(at);
      boolean wide = (c >= 0x2e80 && c <= 0xd7a3) || (c >= 0xff01 && c <= 0xff60) || c >= 0x1f300;
      width += wide ? 2 : 1;
    }
    return width;
  }

  /** The one line for an answer that has other values for most of its clues; else empty. */
  private static String asStranger(BoardResult board) {
    if (board.drawings().size() != 1) {
      return "";
    }
    BoardResult.Drawing drawing = board.drawings().get(0);
    long changed =
        drawing.violations().stream()
            .filter(
                violation ->
                    violation.rule() == Rule.GIVEN_CHANGED
                        && drawing.grid().valueAt(violation.cells().get(0)) != 0)
            .count();
    int clues = drawing.clues().filledCells();
    return changed * 2 > clues && changed > MOST_CLUES_LISTED
        ? "this looks like the answer to another puzzle: it changes "
            + changed
            + " of the "
            + clues
            + " clues"
        : "";
  }

  /** Lists a board's problems, and draws the first invalid grid of each file. */
  @Override
  public void board(String path, long number, BoardResult board, int listed) throws IOException {
    String stranger =
        listed > 0 && board.rules().contains(Rule.GIVEN_CHANGED.id()) ? asStranger(board) : "";
    boolean told = false;
    for (Problem problem : ofBoard) {
      boolean summed = !stranger.isEmpty() && problem.rule().equals(Rule.GIVEN_CHANGED.id());
      if (!summed || !told) {
        show(path, summed ? problem.saying(stranger) : problem);
      }
      told |= summed;
    }
    ofBoard.clear();
    if (listed > 0 && !drawn && !board.drawings().isEmpty()) {
      BoardResult.Drawing first = board.drawings().get(0);
      line("\n" + new BoardDrawing(first.symbols(), style.color()).draw(first));
      needsGap = false;
      drawn = true;
    }
  }

  @Override
  public void filePassedOver(String path, String reason, boolean curable) throws IOException {
    note.filePassedOver(path, reason, curable);
    if (style.verbose() || curable) {
      line(Phrases.where(path, null) + " passed over: " + Escapes.visible(reason));
    }
  }

  @Override
  public void passedOver(String path, PassedOver part) throws IOException {
    note.passedOver(path, part);
    if (style.verbose()) {
      line(
          Phrases.where(path, part.place())
              + " passed over: "
              + part.kind().id()
              + " "
              + Escapes.visible(part.quoted()));
    }
  }

  @Override
  public void fileFinished(FileResult result) throws IOException {
    drawn = false;
    Tally tally = result.tally();
    if (result.omittedProblems() > 0) {
      line(Phrases.omitted(result));
    }
    if (style.verbose() && !result.layout().isEmpty()) {
      line(
          Escapes.path(result.path())
              + ": "
              + tally.status().id()
              + ": "
              + Phrase.count(tally.boards().total(), "board")
              + ", read as "
              + result.layout()
              + skipped(result));
    }
  }

  /** Such as "; skipped lines 1 (comment), 2 (header) and 40 more". */
  private static String skipped(FileResult result) {
    long count =
        Stream.of(PassedOver.Kind.values())
            .filter(kind -> !PassedOver.Kind.REPORTED.contains(kind))
            .mapToLong(result.tally().passedOver()::of)
            .sum();
    long more = count - result.skipped().size();
    return count == 0
        ? ""
        : result.skipped().stream()
            .map(
                part -> Objects.requireNonNull(part.place()).line() + " (" + part.kind().id() + ")")
            .collect(
                Collectors.joining(
                    ", ",
                    count == 1 ? "; skipped line " : "; skipped lines ",
                    more > 0 ? " and " + more + " more" : ""));
  }

  @Override
  public void finished(Summary summary) throws IOException {
    Tally tally = summary.tally();
    if (needsGap) {
      line("");
    }
    if (tally.boards().total() > 1 || summary.files().total() > 1) {
      for (Map.Entry<String, Long> rule : tally.rules().entrySet()) {
        line("  " + rule.getKey() + ": " + rule.getValue());
      }
    }
    if (tally.status() != Status.VALID && tally.valid().total() > 0 && !style.score()) {
      line("Valid: " + Phrases.shown(tally));
    }
    String score = Phrases.score(tally.score());
    if (!score.isEmpty()) {
      line("Score: " + score);
    }
    String advice = Phrases.stricterCheck(tally);
    if (!advice.isEmpty()) {
      line(advice);
    }
    for (String text : note.lines(tally)) {
      line(Escapes.visible(text));
    }
    Paint paint = tally.status() == Status.VALID ? Paint.GOOD : Paint.BAD;
    line(paint(paint, tally.status().name()) + ": " + Phrases.totals(summary));
    out.flush();
  }

  private String paint(Paint paint, String text) {
    return paint.on(text, style.color());
  }

  private void line(String text) throws IOException {
    out.write(text + "\n");
    needsGap = true;
    if (linesWritten++ < LINES_SHOWN_AT_ONCE) {
      out.flush();
    }
  }
}
