package org.sudokuvalidator.check.board;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.result.BoardResult;
import org.sudokuvalidator.result.FileResult;
import org.sudokuvalidator.result.Listener;
import org.sudokuvalidator.result.Problem;
import org.sudokuvalidator.result.Tally;

/**
 * Collects a file's results: numbers the boards, counts every problem, and lists problems up to
 * {@code --max-problems}.
 */
public final class Ledger {
  private static final int MOST_SKIPPED_NAMED = 10;

  private final String path;
  private final Listener listener;
  private final Settings settings;
  private final boolean everything;
  private final Tally tally = new Tally();
  private final List<PassedOver> skipped = new ArrayList<>();
  private boolean started;
  private long listed;
  private long lastValid;

  /** The line above a list that says how many boards it has. */
  private @Nullable PassedOver count;

  /** Starts a ledger. The listener is told of the file only when there is something to report. */
  public Ledger(String path, Listener listener, Settings settings) {
    this.path = path;
    this.listener = listener;
    this.settings = settings;
    everything = listener.wantsEverything();
  }

  public Tally tally() {
    return tally;
  }

  /** Whether another problem would be listed, and so needs its message. */
  public boolean hasRoom() {
    return listed < settings.maxProblems();
  }

  /** Whether even a valid board needs a result of its own. */
  public boolean wantsEverything() {
    return everything;
  }

  /** The number of the last valid board so far, or 0. */
  public long lastValid() {
    return lastValid;
  }

  public void add(BoardResult result) throws IOException {
    BoardResult board = hasRoom() && !result.problems().isEmpty() ? result.placed() : result;
    tally.add(board);
    long number = tally.boards().total();
    lastValid = board.problems().isEmpty() ? number : lastValid;
    int shown = (int) Math.min(board.problems().size(), settings.maxProblems() - listed);
    for (int index = 0; index < shown; index++) {
      list(board.problems().get(index).inBoard(number, board.id()));
    }
    if (shown > 0 || everything) {
      listener().board(path, number, board, shown);
    }
  }

  /**
   * Counts boards that no report lists, given the number among them of the last valid one, or 0.
   */
  public void add(Tally boards, long lastValidOfThem) {
    lastValid = lastValidOfThem == 0 ? lastValid : tally.boards().total() + lastValidOfThem;
    tally.addMore(boards);
  }

  /** Takes a fault of the file, which counts no board. */
  public void add(Fault fault) throws IOException {
    Problem problem = Problem.of(fault);
    tally.add(problem);
    if (settings.score() && fault.kind().spoilsScore()) {
      tally.score().withhold(problem.rule());
    }
    // These two are listed even past --max-problems, since they explain the other problems.
    if (hasRoom()
        || fault.kind() == Fault.Kind.BOARD_COUNT
        || fault.kind() == Fault.Kind.NO_BOARD) {
      list(problem);
    }
    if (everything) {
      listener().fileFault(path, problem);
    }
  }

  public void add(PassedOver part) throws IOException {
    count = part.kind() == PassedOver.Kind.COUNT ? part : count;
    tally.add(part);
    if (skipped.size() < MOST_SKIPPED_NAMED && !part.isReported()) {
      skipped.add(part);
      skipped.sort(PassedOver.BY_LINE);
    }
    if (part.isReported() && settings.strict()) {
      String what =
          part.kind() == PassedOver.Kind.FILE
              ? "this file is not checked: " + part.text()
              : "the " + part.kind().id() + " '" + part.text() + "' is not checked";
      add(
          new Fault(
              Fault.Kind.PASSED_OVER,
              part.place(),
              what + "; --strict allows nothing unchecked, so " + fixFor(part.kind())));
    } else if (part.isReported()) {
      listener().passedOver(path, part);
    }
  }

  /** Passes the whole file over and gives true, unless {@code --strict} makes a fault of that. */
  public boolean passOverFile(Fault whyNoBoard) throws IOException {
    String reason = whyNoBoard.message() + whyNoBoard.advice();
    if (settings.strict()) {
      add(new PassedOver(PassedOver.Kind.FILE, reason, null));
      return false;
    }
    listener.filePassedOver(path, reason, !whyNoBoard.advice().isEmpty());
    return true;
  }

  private static String fixFor(PassedOver.Kind kind) {
    return switch (kind) {
      case FILE -> "pass --include or --exclude";
      case COLUMN -> "name the fields to check with --puzzle and --answer";
      case SHEET -> "remove it, or name the board's sheet with --range";
      default -> "remove it, or pass --skip-lines if it is at the top";
    };
  }

  private void list(Problem problem) throws IOException {
    listed++;
    listener().problem(path, problem);
  }

  private Listener listener() throws IOException {
    if (!started) {
      started = true;
      listener.fileStarted(path);
    }
    return listener;
  }

  /** Ends the file. The layout says how it was read, or is empty. */
  public FileResult finish(String layout) throws IOException {
    if (count != null && !count.text().equals(Long.toString(tally.boards().total()))) {
      add(
          new PassedOver(
              PassedOver.Kind.TITLE,
              count.text(),
              count.place(),
              "it is not the number of boards"));
    }
    FileResult result = new FileResult(path, tally, layout, tally.problems() - listed, skipped);
    listener().fileFinished(result);
    return result;
  }
}
