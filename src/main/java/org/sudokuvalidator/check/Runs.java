package org.sudokuvalidator.check;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Map;
import java.util.Queue;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.Future;
import org.sudokuvalidator.check.fast.Run;
import org.sudokuvalidator.core.Mode;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.result.BoardResult;

/** Checks the runs of one file: long ones on other threads, and all into the ledger in order. */
final class Runs implements AutoCloseable {
  /** Handing over fewer boards than this costs more than checking them. */
  private static final int WORTH_A_THREAD = 200;

  private final Settings settings;
  private final Workers workers;
  private final Ledger ledger;
  private final Queue<Future<Checked>> pending = new ArrayDeque<>();

  /** A run with the results of those of its boards that are not surely valid, by their index. */
  private record Checked(Run run, SortedMap<Integer, BoardResult> results) {}

  Runs(Settings settings, Workers workers, Ledger ledger) {
    this.settings = settings;
    this.workers = workers;
    this.ledger = ledger;
  }

  void check(Run run, Pairing pairing) throws IOException, FileFault {
    if (settings.givens() != null || ledger.wantsEverything()) {
      for (int index = 0; index < run.size(); index++) {
        ledger.add(BoardChecker.check(run.board(index), pairing.nextPuzzle(), settings));
      }
    } else if (run.size() < WORTH_A_THREAD) {
      flush();
      enter(check(run));
    } else {
      pending.add(workers.check(() -> check(run)));
      if (pending.size() >= workers.mostInFlight()) {
        enter(Workers.await(pending.remove()));
      }
    }
  }

  private Checked check(Run run) {
    SortedMap<Integer, BoardResult> results = new TreeMap<>();
    boolean complete = settings.modeFor(run.mainRole()) == Mode.COMPLETE;
    for (int index = run.nextDoubtful(0, complete);
        index < run.size();
        index = run.nextDoubtful(index + 1, complete)) {
      results.put(index, BoardChecker.check(run.board(index), null, settings));
    }
    if (run.size() == 1 && results.isEmpty()) {
      results.put(0, run.valid(0));
    }
    return new Checked(run, results);
  }

  private void enter(Checked checked) throws IOException {
    checked.run.releaseEarlier();
    int entered = 0;
    for (Map.Entry<Integer, BoardResult> result : checked.results.entrySet()) {
      ledger.addValid(result.getKey() - entered);
      ledger.add(result.getValue());
      entered = result.getKey() + 1;
    }
    ledger.addValid(checked.run.size() - entered);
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
