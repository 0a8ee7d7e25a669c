package org.sudokuvalidator.result;

import org.sudokuvalidator.input.board.PassedOver;

/** How a run came out. */
public record Summary(Counts<Status> files, Tally tally) {
  /** The exit code for a failure of the validator itself. */
  public static final int CRASH = 5;

  /** That of a run which has checked nothing yet. */
  public Summary() {
    this(new Counts<>(Status.values()), new Tally());
  }

  public void add(FileResult file) {
    files.add(file.tally().status(), 1);
    tally.addFile(file.tally());
  }

  public void addPassedOverFile() {
    tally.add(new PassedOver(PassedOver.Kind.FILE, "", null));
  }

  public int exitCode() {
    return tally.crashed() ? CRASH : tally.status().exitCode();
  }
}
