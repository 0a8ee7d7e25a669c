package org.sudokuvalidator.check;

import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.core.Mode;
import org.sudokuvalidator.files.Selection;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Role;

/**
 * What a run checks, and how.
 *
 * @param mode null for partial, but complete for an answer
 * @param givens the path of the puzzles whose clues the boards must keep
 * @param maxProblems the most that are listed for a file
 * @param strict whether what is passed over is a fault
 * @param fastPath off only to show that it changes nothing
 */
public record Settings(
    ReadOptions read,
    @Nullable Mode mode,
    @Nullable String givens,
    Selection selection,
    long maxProblems,
    int jobs,
    boolean strict,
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
        false,
        true);
  }

  public static int defaultJobs() {
    return Runtime.getRuntime().availableProcessors();
  }

  /** The same without the fast path, for a caller that wants every board as a board. */
  public Settings careful() {
    return new Settings(read, mode, givens, selection, maxProblems, jobs, strict, false);
  }

  /** The settings that explain why the givens are of no use. */
  Settings forGivens() {
    return new Settings(
        read.forGivens(), Mode.PARTIAL, null, selection, maxProblems, jobs, false, fastPath);
  }

  Mode modeFor(Role role) {
    if (role == Role.PUZZLE || role == Role.OTHER_PUZZLE) {
      return Mode.PARTIAL;
    }
    if (mode != null) {
      return mode;
    }
    return role != Role.PLAIN || givens != null ? Mode.COMPLETE : Mode.PARTIAL;
  }
}
