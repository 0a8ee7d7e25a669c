package org.sudokuvalidator.check;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.check.fast.BatchChecker;
import org.sudokuvalidator.check.fast.BoardBatch;
import org.sudokuvalidator.check.fast.Puzzles;
import org.sudokuvalidator.check.fast.Verdicts;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.result.BoardResult;

/**
 * Checks the batches of one file, long ones on other threads, and adds them to the ledger in order.
 * Counting needs only the kernel's verdicts, so a board gets a result only if a report will show
 * it.
 */
final class Batches implements AutoCloseable {
  /** Handing over fewer boards than this costs more than checking them. */
  private static final int WORTH_A_THREAD = 100;

  /** Caps the results that one task builds, since each garbage collection copies them all. */
  private static final int MOST_RESULTS = WORTH_A_THREAD;

  /**
   * Tasks that build results are short. So many times more of them are queued, or a checker would
   * often fall asleep, and waking it takes longer than a task.
   */
  private static final int SHORT_TASKS_PER_BATCH = 4;

  private final Settings settings;
  private final Workers workers;
  private final Ledger ledger;
  private final Queue<Future<Checked>> pending = new ArrayDeque<>();

  /** The checker for the last batch's template, or null if the kernel lacks one of its rules. */
  private @Nullable BatchChecker checker;

  /** A batch with its verdicts, and with a result for each of its boards if all need one. */
  private record Checked(
      BoardBatch batch,
      Puzzles puzzles,
      @Nullable BatchChecker checker,
      @Nullable Verdicts verdicts,
      List<BoardResult> results) {}

  Batches(Settings settings, Workers workers, Ledger ledger) {
    this.settings = settings;
    this.workers = workers;
    this.ledger = ledger;
  }

  void check(BoardBatch batch, GivensCursor givens) throws IOException, FileFault {
    if (checker == null || !checker.serves(batch)) {
      checker = BatchChecker.of(batch, settings.read().variants(), settings.completeRoles());
    }
    int most = buildsResults(checker) ? MOST_RESULTS : batch.size();
    for (int from = 0; from < batch.size(); ) {
      int wanted = Math.min(most, batch.size() - from);
      Puzzles puzzles = givens.nextPuzzles(wanted);
      if (puzzles == null) {
        flush();
        ledger.add(BoardChecker.check(batch.board(from++), givens.nextPuzzle(), settings));
      } else {
        int to = from + Math.min(wanted, puzzles.size());
        start(
            batch.slice(from, to),
            puzzles,
            checker != null && checker.takes(puzzles) ? checker : null);
        from = to;
      }
    }
  }

  /** Whether every board needs a result: the kernel cannot count them, or a report lists all. */
  private boolean buildsResults(@Nullable BatchChecker fast) {
    return fast == null || ledger.wantsEverything();
  }

  private void start(BoardBatch batch, Puzzles puzzles, @Nullable BatchChecker fast)
      throws IOException {
    if (batch.size() < WORTH_A_THREAD && pending.isEmpty()) {
      enter(check(batch, puzzles, fast));
      return;
    }
    int tasksPerBatch = buildsResults(fast) ? SHORT_TASKS_PER_BATCH : 1;
    int mostWaiting = batch.size() < WORTH_A_THREAD ? 0 : 2 * tasksPerBatch;
    pending.add(workers.check(() -> check(batch, puzzles, fast), mostWaiting));
    while (pending.size() >= workers.mostInFlight() * tasksPerBatch
        || (!pending.isEmpty() && pending.element().isDone())) {
      enter(Workers.await(pending.remove()));
    }
  }

  private Checked check(BoardBatch batch, Puzzles puzzles, @Nullable BatchChecker fast) {
    Verdicts verdicts = fast == null ? null : fast.check(batch, puzzles);
    Checked checked = new Checked(batch, puzzles, fast, verdicts, new ArrayList<>());
    for (int index = 0; buildsResults(fast) && index < batch.size(); index++) {
      checked.results.add(result(checked, index).worded());
    }
    return checked;
  }

  private BoardResult result(Checked checked, int index) {
    return checked.checker != null && checked.verdicts != null && checked.verdicts.isValid(index)
        ? checked.checker.valid(checked.batch, index, checked.verdicts)
        : BoardChecker.check(checked.batch.board(index), checked.puzzles.board(index), settings);
  }

  private void enter(Checked checked) throws IOException {
    checked.batch.releaseEarlier();
    checked.puzzles.releaseEarlier();
    Verdicts verdicts = checked.verdicts;
    if (verdicts == null || !checked.results.isEmpty()) {
      for (BoardResult result : checked.results) {
        ledger.add(result);
      }
    } else if (ledger.tally().boards().total() + checked.batch.size() > 1
        && (verdicts.areAllValid() || !ledger.hasRoom())) {
      ledger.add(verdicts);
    } else {
      // A file's only board needs a result too, since the report shows its filled cells.
      for (int index = 0; index < checked.batch.size(); index++) {
        ledger.add(result(checked, index));
      }
    }
  }

  /** Adds all pending batches to the ledger, so that later entries stay in file order. */
  void flush() throws IOException {
    while (!pending.isEmpty()) {
      enter(Workers.await(pending.remove()));
    }
  }

  /** Flushes, so that boards read before a fault that ends the file are still counted. */
  @Override
  public void close() throws IOException {
    flush();
  }
}
