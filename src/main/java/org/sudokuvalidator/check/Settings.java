package org.sudokuvalidator.check;

import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.core.Mode;
import org.sudokuvalidator.input.ReadOptions;

/**
 * What a run checks, and how.
 *
 * @param mode null for partial, but complete for an answer
 * @param givens the path of the puzzles whose clues the boards must keep
 * @param maxProblems the most that are listed for a file
 * @param fastPath off only to show that it changes nothing
 */
public record Settings(
    ReadOptions read,
    @Nullable Mode mode,
    @Nullable String givens,
    Selection selection,
    long maxProblems,
    int jobs,
    boolean fastPath) {

  public static final int DEFAULT_MAX_PROBLEMS = 100;

  /** As when no option is given. */
  public static Settings standard() {
    return new Settings(
        ReadOptions.standard(),
        null,
        null,
        Selection.standard(),
        DEFAULT_MAX_PROBLEMS,
        defaultJobs(),
        true);
  }

  public static int defaultJobs() {
    return Runtime.getRuntime().availableProcessors();
  }

  /** The settings that explain why the givens are of no use. */
  Settings forGivens() {
    return new Settings(
        read.forGivens(), Mode.PARTIAL, null, selection, maxProblems, jobs, fastPath);
  }

  Mode modeFor(boolean isAnswer) {
    if (mode != null) {
      return mode;
    }
    return isAnswer || givens != null ? Mode.COMPLETE : Mode.PARTIAL;
  }

  /** The fast path knows only plain 9x9 boards, each on its own. */
  boolean allowsFastPath() {
    return fastPath && givens == null && read.isClassic();
  }
}
