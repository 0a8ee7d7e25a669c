package org.sudokuvalidator.check.board;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.core.Mode;
import org.sudokuvalidator.files.Selection;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Role;
import org.sudokuvalidator.input.board.Variants;

/**
 * What a run checks, and how.
 *
 * @param mode null for the default, which is complete for an answer and partial otherwise
 * @param maxProblems the most problems that are listed for a file
 * @param strict whether what is passed over is a fault
 */
public record Settings(
    ReadOptions read,
    @Nullable Mode mode,
    SideFiles sideFiles,
    Selection selection,
    long maxProblems,
    int jobs,
    boolean strict,
    Audit audit) {
  public static final int DEFAULT_MAX_PROBLEMS = 100;

  /** The paths of the files that boards are checked against. */
  public record SideFiles(
      @Nullable String givens,
      @Nullable String key,
      @Nullable String regions,
      @Nullable String cages) {
    public static final SideFiles NONE = new SideFiles(null, null, null, null);
  }

  /**
   * Which puzzles count as repeats.
   *
   * @param distinct whether those of the checked files must differ from each other
   * @param notIn the paths of puzzles that they must differ from
   */
  public record Audit(boolean distinct, List<String> notIn) {
    public static final Audit NONE = new Audit(false, List.of());

    public boolean isWanted() {
      return distinct || !notIn.isEmpty();
    }
  }

  /** The paths of all that is read beside the checked files. */
  public List<String> otherPaths() {
    List<String> paths =
        new ArrayList<>(
            Arrays.asList(sideFiles.givens, sideFiles.key, sideFiles.regions, sideFiles.cages));
    paths.removeAll(Collections.singleton(null));
    paths.addAll(audit.notIn);
    return paths;
  }

  /**
   * These settings for a check that no report shows: with no list of problems, no --strict and no
   * search for repeats.
   */
  public Settings unreported() {
    return new Settings(read, mode, sideFiles, selection, 0, jobs, false, Audit.NONE);
  }

  /** As when no option is given. */
  public static Settings standard() {
    return new Settings(
        ReadOptions.standard(),
        null,
        SideFiles.NONE,
        Selection.standard(),
        DEFAULT_MAX_PROBLEMS,
        defaultJobs(),
        false,
        Audit.NONE);
  }

  public static int defaultJobs() {
    return Runtime.getRuntime().availableProcessors();
  }

  /** The path of the puzzles whose clues the boards must keep. */
  public @Nullable String givens() {
    return sideFiles.givens;
  }

  public Settings under(Variants more) {
    return new Settings(
        read.under(more), mode, sideFiles, selection, maxProblems, jobs, strict, audit);
  }

  /** The settings for reading the givens, and for reporting why they are unusable. */
  public Settings forGivens() {
    return forSideFile(read.forGivens());
  }

  /**
   * The settings that the keys are read with. Of a puzzle with its answer, the answer is the key.
   */
  public Settings forKeys() {
    return forSideFile(read.forKeys());
  }

  private Settings forSideFile(ReadOptions reading) {
    return new Settings(
        reading, Mode.PARTIAL, SideFiles.NONE, selection, maxProblems, jobs, false, Audit.NONE);
  }

  public Settings in(Mode other) {
    return new Settings(read, other, sideFiles, selection, maxProblems, jobs, strict, audit);
  }

  /** These settings with another path for the givens, if there are givens. */
  public Settings against(String puzzles) {
    return givens() == null
        ? this
        : new Settings(
            read,
            mode,
            new SideFiles(puzzles, sideFiles.key, sideFiles.regions, sideFiles.cages),
            selection,
            maxProblems,
            jobs,
            strict,
            audit);
  }

  public boolean score() {
    return read.chosen().score();
  }

  public Mode modeFor(Role role) {
    if (role == Role.PUZZLE || role == Role.OTHER_PUZZLE || role == Role.COPY) {
      return Mode.PARTIAL;
    }
    if (mode != null) {
      return mode;
    }
    return role != Role.PLAIN || givens() != null ? Mode.COMPLETE : Mode.PARTIAL;
  }
}
