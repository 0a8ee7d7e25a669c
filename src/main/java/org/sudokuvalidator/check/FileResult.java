package org.sudokuvalidator.check;

/**
 * How one file came out.
 *
 * @param layout how it was read, in a user's words; empty if it was not
 * @param omittedProblems those that were counted but not listed
 */
public record FileResult(String path, Tally tally, String layout, long omittedProblems) {
  /** The lines that it was read without, in a user's words; empty if there are none. */
  public String skippedLines() {
    return tally.skipped().count() == 0 ? "" : tally.skipped().describe();
  }
}
