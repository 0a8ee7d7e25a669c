package org.sudokuvalidator.check;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.check.board.Workers;
import org.sudokuvalidator.files.InputFile;
import org.sudokuvalidator.result.FileResult;
import org.sudokuvalidator.result.Forwarder;
import org.sudokuvalidator.result.Listener;

/**
 * Carries the results of some files from the thread that reads them to the main thread. The queue
 * is bounded, so a reader waits if it gets far ahead of the report.
 */
final class Relay extends Forwarder {
  private static final int BUNDLE = 512;
  private static final int MOST_BUNDLES = 4;
  private static final int FEW_FILES = 16;

  /** Groups of events for the main thread. An empty group marks the end. */
  private final BlockingQueue<List<Event>> bundles = new ArrayBlockingQueue<>(MOST_BUNDLES);

  private final boolean everything;

  /**
   * Whether the task has few files, which may then be large. Their problems are sent on as they are
   * found; those of many small files are sent in bundles.
   */
  private final boolean mayBeSlow;

  private final Future<List<@Nullable FileResult>> results;
  private List<Event> bundle = new ArrayList<>();

  /** Starts to check the files. */
  Relay(List<InputFile> files, FileChecker checker, Workers workers, boolean everything) {
    this.everything = everything;
    mayBeSlow = files.size() < FEW_FILES;
    results = workers.read(() -> check(files, checker));
  }

  @Override
  public boolean wantsEverything() {
    return everything;
  }

  private List<@Nullable FileResult> check(List<InputFile> files, FileChecker checker)
      throws IOException {
    List<@Nullable FileResult> checked = new ArrayList<>();
    try {
      for (InputFile file : files) {
        checked.add(checker.check(file, this));
      }
    } finally {
      if (!bundle.isEmpty()) {
        send();
      }
      send();
    }
    return checked;
  }

  @Override
  protected void forward(Event event) throws IOException {
    bundle.add(event);
    // Send at once if the queue is empty, so that an idle main thread can show the problem now.
    if (bundle.size() == BUNDLE || (mayBeSlow && bundles.isEmpty())) {
      send();
    }
  }

  private void send() throws IOException {
    try {
      bundles.put(bundle);
      bundle = new ArrayList<>();
    } catch (InterruptedException e) {
      throw Workers.interrupted();
    }
  }

  /** On the main thread: tells a listener everything, and gives the results of the files. */
  List<@Nullable FileResult> replay(Listener listener) throws IOException {
    try {
      for (List<Event> events = bundles.take(); !events.isEmpty(); events = bundles.take()) {
        for (Event event : events) {
          event.tell(listener);
        }
      }
    } catch (InterruptedException e) {
      throw Workers.interrupted();
    }
    return Workers.await(results);
  }
}
