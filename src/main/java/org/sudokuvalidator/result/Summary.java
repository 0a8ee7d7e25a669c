package org.sudokuvalidator.result;

/** How a run came out. */
public record Summary(Counts<Status> files, Tally tally) {
  /** The exit code for a failure of the validator itself. */
  public static final int CRASH = 5;

  /** That of a run which has checked nothing yet. */
  public Summary() {
    this(new Counts<>(), new Tally());
  }

  public void add(FileResult file) {
    files.add(file.tally().status(), 1);
    tally.add(file.tally());
  }

  public int exitCode() {
    return tally.crashed() ? CRASH : tally.status().exitCode();
  }
}
