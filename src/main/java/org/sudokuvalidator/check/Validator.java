package org.sudokuvalidator.check;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.sudokuvalidator.check.board.Progress;
import org.sudokuvalidator.check.board.Settings;
import org.sudokuvalidator.check.board.Workers;
import org.sudokuvalidator.files.InputFile;
import org.sudokuvalidator.files.Walk;
import org.sudokuvalidator.result.Listener;
import org.sudokuvalidator.result.Summary;

/** One run: checks each file that the paths stand for, and tells a listener in order. */
public final class Validator {
  private final Settings settings;
  private final InputStream standardInput;
  private final Listener listener;
  private final Progress progress;

  public Validator(
      Settings settings, InputStream standardInput, Listener listener, Progress progress) {
    this.settings = settings;
    this.standardInput = standardInput;
    this.listener = listener;
    this.progress = progress;
  }

  /** Throws only if the listener does. */
  public Summary run(List<String> paths) throws IOException {
    Summary summary = new Summary();
    try (Sides sides = new Sides(settings, standardInput);
        Workers workers = new Workers(settings.jobs())) {
      if (sides.open(workers, listener, summary)) {
        FileChecker checker = new FileChecker(sides, workers, progress, standardInput);
        Schedule schedule = new Schedule(checker, workers, listener, summary);
        for (List<String> batch : sides.batchesOf(paths)) {
          schedule.checkAll(new Walk(batch, sides.selection()));
          for (InputFile puzzles : sides.takeUnanswered(batch)) {
            schedule.add(checker.reportUnanswered(puzzles, batch.get(0), listener));
          }
        }
      }
    }
    listener.finished(summary);
    return summary;
  }
}
