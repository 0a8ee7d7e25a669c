package org.sudokuvalidator.check;

/** How a run came out. */
public record Summary(Counts files, Tally tally) {
  /** The exit code for a failure of the validator itself. */
  public static final int CRASH = 5;

  public int exitCode() {
    return tally.crashed() ? CRASH : tally.status().exitCode();
  }
}
