package org.sudokuvalidator.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.places.Place;
import org.sudokuvalidator.input.words.Phrase;
import org.sudokuvalidator.report.display.Escapes;
import org.sudokuvalidator.result.BoardResult;
import org.sudokuvalidator.result.Counts;
import org.sudokuvalidator.result.FileResult;
import org.sudokuvalidator.result.Listener;
import org.sudokuvalidator.result.Problem;
import org.sudokuvalidator.result.Status;
import org.sudokuvalidator.result.Summary;
import org.sudokuvalidator.result.Tally;

/**
 * One page for people. The verdict comes first, so the page is held until the run ends, and every
 * list on it has a limit. The records are what the template, page.html, reads.
 */
final class HtmlReport implements Listener {
  /** A pattern for how it starts. */
  static final String SIGNATURE =
      "(?i:<!doctype html>)(?s:.*)<meta name=\"generator\" content=\"sudoku-validator\">";

  private static final int MOST_CARDS = 300;
  private static final int MOST_SQUARES = 60_000;
  private static final int MOST_MESSAGES_ON_A_CARD = 10;

  private static final int LONGEST_TEXT = 400;

  private record Count(String name, String count, long percent) {}

  private record Message(String rule, String text, String place, Phrases.@Nullable Quote quote) {}

  /** A board with its problems, or a fault of a file, which has no title. */
  private record Card(String title, List<HtmlBoard> grids, List<Message> messages, int more) {}

  private record CheckedFile(
      String path, String status, String boards, String rules, List<Card> cards) {}

  private record Unchecked(String where, String what) {}

  private final Writer out;
  private final boolean scored;
  private final HtmlMarks marks = new HtmlMarks();
  private final Few<CheckedFile> failing = new Few<>();
  private final Few<CheckedFile> valid = new Few<>();
  private final Few<Unchecked> passedOver = new Few<>();
  private final List<Card> cardsOfFile = new ArrayList<>();
  private int cards;
  private int squares;
  private int boardsShown;

  HtmlReport(Writer out, boolean scored) {
    this.out = out;
    this.scored = scored;
  }

  @Override
  public boolean wantsEverything() {
    return scored;
  }

  @Override
  public void problem(String path, Problem problem) {
    if (problem.board() == 0 && hasRoom()) {
      add(new Card("", List.of(), List.of(message(problem)), 0));
    }
  }

  @Override
  public void board(String path, long number, BoardResult board, int listed) {
    if (board.mark() != null) {
      marks.addAttempt(shortened(path), board, board.mark());
    }
    if (listed == 0 || !hasRoom()) {
      return;
    }
    List<HtmlBoard> grids = new ArrayList<>();
    for (BoardResult.Drawing drawing : board.drawings()) {
      if (hasRoom()) {
        grids.add(new HtmlBoard(drawing));
        squares += board.cells();
      }
    }
    List<Message> messages =
        board.problems().stream().limit(MOST_MESSAGES_ON_A_CARD).map(HtmlReport::message).toList();
    String title = board.id().isEmpty() ? "Board " + number : shortened(board.id());
    add(new Card(title, grids, messages, board.problems().size() - messages.size()));
    boardsShown++;
  }

  private boolean hasRoom() {
    return cards < MOST_CARDS && squares < MOST_SQUARES && failing.hasRoom();
  }

  private void add(Card card) {
    cardsOfFile.add(card);
    cards++;
  }

  private static Message message(Problem problem) {
    Place at = problem.place();
    String sheet = at == null || at.sheet().isEmpty() ? "" : "sheet '" + at.sheet() + "', ";
    return new Message(
        problem.rule(),
        shortened(problem.message()),
        at == null ? "" : shortened(sheet + "line " + at.line()),
        Phrases.quote(problem));
  }

  @Override
  public void filePassedOver(String path, String reason, boolean curable) {
    marks.addFile(shortened(path), "passed over", shortened(reason));
    passedOver.add(() -> new Unchecked(shortened(path), shortened(reason)));
  }

  @Override
  public void passedOver(String path, PassedOver part) {
    Place at = part.place();
    passedOver.add(
        () ->
            new Unchecked(
                shortened(path) + (at == null ? "" : ":" + at.line()),
                part.kind().id() + " " + part.quoted()));
  }

  @Override
  public void fileFinished(FileResult result) {
    Tally tally = result.tally();
    if (tally.boards().total() == 0) {
      marks.addFile(
          shortened(result.path()), tally.status().id(), String.join(", ", tally.rules().keySet()));
    }
    (tally.status() == Status.VALID ? valid : failing)
        .add(
            () ->
                new CheckedFile(
                    shortened(result.path()),
                    tally.status().id(),
                    boards(tally),
                    String.join(", ", tally.rules().keySet()),
                    List.copyOf(cardsOfFile)));
    cardsOfFile.clear();
  }

  /** Such as "3 of 40 boards valid". A lone board says how far it is filled, if it is valid. */
  private static String boards(Tally tally) {
    if (tally.score().attempts() > 0) {
      return Phrases.score(tally.score());
    }
    BoardResult only = tally.onlyBoard();
    if (only != null) {
      return only.filled() + " of " + only.cells() + " cells filled";
    }
    long total = tally.boards().total();
    return total < 2 ? "" : tally.boards().of(Status.VALID) + " of " + total + " boards valid";
  }

  @Override
  public void finished(Summary summary) throws IOException {
    Tally tally = summary.tally();
    Counts<Status> boards = tally.boards();
    Map<String, Long> statuses = new LinkedHashMap<>();
    for (Status status : List.of(Status.VALID, Status.INVALID, Status.MALFORMED)) {
      statuses.put(status.id(), boards.of(status));
    }
    Map<String, Object> page = new HashMap<>();
    page.put("status", tally.status().id());
    page.put("totals", totals(summary));
    page.put("shown", Phrases.shown(tally));
    page.put("advice", Phrases.stricterCheck(tally));
    page.put("score", Phrases.score(tally.score()));
    page.put("marks", tally.score().hasAnyKey() ? marks.view() : false);
    page.put("statuses", counts(statuses));
    page.put("rules", counts(tally.rules()));
    page.put("leftOut", number(boards.total() - boards.of(Status.VALID) - boardsShown));
    page.put("failing", failing.view());
    page.put("valid", valid.view());
    page.put("passedOver", passedOver.view());
    write(page);
  }

  private static String totals(Summary summary) {
    Counts<Status> files = summary.files();
    long failed = files.total() - files.of(Status.VALID);
    return Phrase.count(summary.tally().boards().total(), "board")
        + (failed > 0 ? " checked; " + failed + " of " : " checked in ")
        + Phrase.count(files.total(), "file")
        + (failed > 0 ? " failed" : "");
  }

  /** Each count with its share of the largest, for a bar. */
  private static List<Count> counts(Map<String, Long> counts) {
    long most = counts.values().stream().reduce(1L, Math::max);
    return counts.entrySet().stream()
        .map(it -> new Count(it.getKey(), number(it.getValue()), 100 * it.getValue() / most))
        .toList();
  }

  private void write(Map<String, Object> page) throws IOException {
    Writer buffer = new StringWriter();
    try (Reader template =
        new InputStreamReader(HtmlReport.class.getResourceAsStream("page.html"), UTF_8)) {
      Mustache.compiler()
          .emptyStringIsFalse(true)
          .zeroIsFalse(true)
          .withFormatter(value -> Phrases.legible(value.toString(), Escapes::visible))
          .compile(template)
          .execute(page, buffer);
    }
    // Written here, since the library would turn a failure to write into an unchecked exception.
    out.append(buffer.toString()).flush();
  }

  /** Empty for none, which leaves out the template's section. */
  private static String number(long count) {
    return count == 0 ? "" : Long.toString(count);
  }

  private static String shortened(String text) {
    return Phrase.shortened(text, LONGEST_TEXT);
  }
}
