package org.sudokuvalidator.check;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One run: checks each file that the paths stand for, and tells a listener in order. */
public final class Validator {
  /** Files are handed to workers this many at a time, as one is too little work to hand over. */
  private static final int BATCH = 128;

  private final Settings settings;
  private final InputStream standardInput;
  private final Listener listener;
  private final Progress progress;
  private final Summary summary = new Summary(new Counts(), new Tally());

  /** A file, with its result if a worker found nothing in it to list. */
  private record Previewed(Source source, @Nullable FileResult result) {}

  public Validator(
      Settings settings, InputStream standardInput, Listener listener, Progress progress) {
    this.settings = settings;
    this.standardInput = standardInput;
    this.listener = listener;
    this.progress = progress;
  }

  /** Throws only if the listener does. */
  public Summary run(List<String> paths) throws IOException {
    String puzzles = settings.givens();
    try (Workers workers = new Workers(settings.jobs());
        Givens givens =
            puzzles == null ? null : new Givens(puzzles, settings.read(), standardInput)) {
      if (givens == null || givens.isUsable()) {
        checkAll(
            new Walk(paths, settings.selection()),
            new FileChecker(settings, givens, standardInput),
            workers);
      } else {
        report(
            new Previewed(givens.source(), null),
            new FileChecker(settings.forGivens(), null, standardInput),
            workers);
        if (summary.exitCode() == 0) {
          throw new IllegalStateException("the givens changed while they were read");
        }
      }
    }
    listener.finished(summary);
    return summary;
  }

  private void checkAll(Walk walk, FileChecker checker, Workers workers) throws IOException {
    List<Source> next = batch(walk);
    if (next.size() < BATCH) {
      for (Source source : next) {
        report(new Previewed(source, FastGrid.check(source, settings)), checker, workers);
      }
      return;
    }
    Workers.InOrder<List<Previewed>> queue = workers.new InOrder<>();
    while (!next.isEmpty() || !queue.isEmpty()) {
      if (!next.isEmpty() && !queue.isFull()) {
        List<Source> sources = next;
        queue.add(() -> preview(sources, checker));
        next = batch(walk);
      } else {
        for (Previewed file : queue.take()) {
          report(file, checker, workers);
        }
      }
    }
  }

  private static List<Source> batch(Walk walk) {
    List<Source> batch = new ArrayList<>();
    for (Source source = walk.next();
        source != null;
        source = batch.size() < BATCH ? walk.next() : null) {
      batch.add(source);
    }
    return batch;
  }

  private static List<Previewed> preview(List<Source> sources, FileChecker checker)
      throws IOException {
    List<Previewed> files = new ArrayList<>();
    for (Source source : sources) {
      files.add(new Previewed(source, checker.checkIfClean(source)));
    }
    return files;
  }

  private void report(Previewed file, FileChecker checker, Workers workers) throws IOException {
    Source source = file.source;
    listener.fileStarted(source.name());
    FileResult result = file.result;
    if (result == null) {
      result =
          checker.check(
              source,
              new Findings(source.name(), listener, settings.maxProblems()),
              workers,
              progress);
    }
    progress.addFile(file.result == null ? 0 : source.size());
    summary.files().add(result.tally().status(), 1);
    summary.tally().add(result.tally());
    listener.fileFinished(result);
  }
}
