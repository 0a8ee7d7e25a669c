package org.sudokuvalidator.check;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.check.fast.Puzzles;
import org.sudokuvalidator.check.fast.Run;
import org.sudokuvalidator.check.fast.RunChecker;
import org.sudokuvalidator.check.fast.Verdicts;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.result.BoardResult;

/**
 * Checks the runs of one file: long ones on other threads, and all into the ledger in order. The
 * kernel's verdict is all that counts need; a board gets a result only if a report is to show it.
 */
final class Runs implements AutoCloseable {
  /** Handing over fewer boards than this costs more than checking them. */
  private static final int WORTH_A_THREAD = 100;

  /** Results are large, and each collection of garbage copies those in flight. */
  private static final int MOST_RESULTS = WORTH_A_THREAD;

  private final Settings settings;
  private final Workers workers;
  private final Ledger ledger;
  private final Queue<Future<Checked>> pending = new ArrayDeque<>();

  /** The last form that the kernel was asked about, and its checker if it knows the rules. */
  private @Nullable RunChecker checker;

  /** A run with its verdicts, and with a result for each of its boards if all need one. */
  private record Checked(
      Run run,
      Puzzles puzzles,
      @Nullable RunChecker checker,
      @Nullable Verdicts verdicts,
      List<BoardResult> results) {}

  Runs(Settings settings, Workers workers, Ledger ledger) {
    this.settings = settings;
    this.workers = workers;
    this.ledger = ledger;
  }

  void check(Run run, Pairing pairing) throws IOException, FileFault {
    if (checker == null || !checker.serves(run)) {
      checker = RunChecker.of(run, settings.read().variants(), settings.completeRoles());
    }
    int most = checker == null || ledger.wantsEverything() ? MOST_RESULTS : run.size();
    for (int from = 0; from < run.size(); ) {
      int wanted = Math.min(most, run.size() - from);
      Puzzles puzzles = pairing.nextPuzzles(wanted);
      if (puzzles == null) {
        flush();
        ledger.add(BoardChecker.check(run.board(from++), pairing.nextPuzzle(), settings));
      } else {
        int to = from + Math.min(wanted, puzzles.size());
        start(
            run.slice(from, to),
            puzzles,
            checker != null && checker.takes(puzzles) ? checker : null);
        from = to;
      }
    }
  }

  private void start(Run run, Puzzles puzzles, @Nullable RunChecker fast) throws IOException {
    if (run.size() < WORTH_A_THREAD && pending.isEmpty()) {
      enter(check(run, puzzles, fast));
      return;
    }
    pending.add(workers.check(() -> check(run, puzzles, fast), run.size() >= WORTH_A_THREAD));
    while (pending.size() >= workers.mostInFlight()
        || (!pending.isEmpty() && pending.element().isDone())) {
      enter(Workers.await(pending.remove()));
    }
  }

  private Checked check(Run run, Puzzles puzzles, @Nullable RunChecker fast) {
    Verdicts verdicts = fast == null ? null : fast.check(run, puzzles);
    Checked checked = new Checked(run, puzzles, fast, verdicts, new ArrayList<>());
    for (int index = 0; (fast == null || ledger.wantsEverything()) && index < run.size(); index++) {
      checked.results.add(result(checked, index).worded());
    }
    return checked;
  }

  private BoardResult result(Checked checked, int index) {
    return checked.checker != null && checked.verdicts != null && checked.verdicts.isValid(index)
        ? checked.checker.valid(checked.run, index, checked.verdicts)
        : BoardChecker.check(checked.run.board(index), checked.puzzles.board(index), settings);
  }

  private void enter(Checked checked) throws IOException {
    checked.run.releaseEarlier();
    checked.puzzles.releaseEarlier();
    Verdicts verdicts = checked.verdicts;
    if (verdicts == null || !checked.results.isEmpty()) {
      for (BoardResult result : checked.results) {
        ledger.add(result);
      }
    } else if (ledger.tally().boards().total() + checked.run.size() > 1
        && (verdicts.areAllValid() || !ledger.hasRoom())) {
      ledger.add(verdicts);
    } else {
      // A file's only board is shown too, by how many of its cells are filled.
      for (int index = 0; index < checked.run.size(); index++) {
        ledger.add(result(checked, index));
      }
    }
  }

  /** Enters all that is pending, so that what follows comes after it. */
  void flush() throws IOException {
    while (!pending.isEmpty()) {
      enter(Workers.await(pending.remove()));
    }
  }

  /** The boards above a fault that ends the file still count. */
  @Override
  public void close() throws IOException {
    flush();
  }
}
