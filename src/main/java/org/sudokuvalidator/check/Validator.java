package org.sudokuvalidator.check;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.sudokuvalidator.files.InputFile;
import org.sudokuvalidator.files.Walk;
import org.sudokuvalidator.result.Listener;
import org.sudokuvalidator.result.Summary;

/** One run: checks each file that the paths stand for, and tells a listener in order. */
public final class Validator {
  /** A reader takes files up to this many, or this size, as one small file is too little work. */
  private static final int BATCH_FILES = 128;

  private static final long BATCH_BYTES = 128 * 1024;

  private final Settings settings;
  private final InputStream standardInput;
  private final Listener listener;
  private final Progress progress;
  private final Summary summary = new Summary();

  public Validator(
      Settings settings, InputStream standardInput, Listener listener, Progress progress) {
    this.settings = settings;
    this.standardInput = standardInput;
    this.listener = listener;
    this.progress = progress;
  }

  /** Throws only if the listener does. */
  public Summary run(List<String> paths) throws IOException {
    try (Givens givens = new Givens(settings, standardInput);
        Workers workers = new Workers(settings.jobs())) {
      if (givens.isUsable()) {
        checkAll(
            new Walk(paths, settings.selection()),
            new FileChecker(settings, givens, workers, progress, standardInput),
            workers);
      } else {
        explain(givens, workers);
      }
    }
    listener.finished(summary);
    return summary;
  }

  private void explain(Givens useless, Workers workers) throws IOException {
    Settings own = settings.forGivens();
    FileChecker checker =
        new FileChecker(own, new Givens(own, standardInput), workers, progress, useless.stream());
    summary.add(checker.check(useless.asInput(), listener));
    if (summary.exitCode() == 0) {
      throw new IllegalStateException("the givens changed while they were read");
    }
  }

  private void checkAll(Walk walk, FileChecker checker, Workers workers) throws IOException {
    Queue<Relay> started = new ArrayDeque<>();
    for (List<InputFile> batch = batch(walk); !batch.isEmpty(); ) {
      List<InputFile> next = batch(walk);
      if (workers.jobs() == 1 || (next.isEmpty() && started.isEmpty())) {
        for (InputFile file : batch) {
          summary.add(checker.check(file, listener));
        }
      } else {
        started.add(new Relay(batch, checker, workers));
      }
      while (started.size() > (next.isEmpty() ? 0 : 2 * workers.jobs())) {
        started.remove().replay(listener).forEach(summary::add);
      }
      batch = next;
    }
  }

  private static List<InputFile> batch(Walk walk) {
    List<InputFile> batch = new ArrayList<>();
    for (long bytes = 0; bytes < BATCH_BYTES && batch.size() < BATCH_FILES; ) {
      InputFile file = walk.next();
      if (file == null) {
        break;
      }
      batch.add(file);
      bytes += file.size();
    }
    return batch;
  }
}
