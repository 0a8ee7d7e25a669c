package org.sudokuvalidator.cli.options;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.check.board.Settings;
import org.sudokuvalidator.core.Mode;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Variants;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The options that say which boards are checked, against what, and by which rules. */
@CommandLine.Command(optionListHeading = "%nWhat to check:%n")
final class CheckOptions {
  @Option(
      names = {"-m", "--mode"},
      paramLabel = "MODE",
      converter = Modes.class,
      completionCandidates = Modes.class,
      description = "partial allows blanks, and complete does not.")
  @Nullable Mode mode;

  @Option(
      names = {"-g", "--givens"},
      paramLabel = "FILE|DIR",
      description = "The puzzles that the boards must solve: a file, or a folder paired by name.")
  private @Nullable String givens;

  @Option(
      names = "--puzzle",
      paramLabel = "LABEL",
      description = "The column, key, title or sheet that has the puzzles.")
  private @Nullable String puzzle;

  @Option(
      names = "--answer",
      paramLabel = "LABEL",
      description = "The column, key, title or sheet that has the answers. Each puzzle needs one.")
  private @Nullable String answer;

  @Option(
      names = "--no-pairs",
      description = "Check each board of a sequence alone, never as the answer to another.")
  private boolean noPairs;

  @Option(
      names = "--score",
      description = "Count each attempt as a board, and report the share that is solved.")
  private boolean score;

  @Option(
      names = "--key",
      paramLabel = "FILE|DIR",
      description = "The right answers, which give wrong ones part marks. Implies --score.")
  private @Nullable String key;

  @Option(
      names = "--id",
      paramLabel = "LABEL",
      description = "The column or key that names each record in reports.")
  private @Nullable String id;

  @Option(
      names = "--variant",
      paramLabel = "NAME",
      completionCandidates = VariantNames.class,
      description = "Add the rules of a variant: ${COMPLETION-CANDIDATES}. Repeatable.")
  private List<String> variants = new ArrayList<>();

  @Option(
      names = "--regions",
      paramLabel = "FILE",
      description = "The region map of a jigsaw, or one for each board.")
  private @Nullable String regions;

  @Option(
      names = "--cages",
      paramLabel = "FILE",
      description = "The cages of a killer, such as 15: A1 B1 A2.")
  private @Nullable String cages;

  @Option(
      names = "--distinct",
      description = "Fail on a puzzle that repeats an earlier one, even in disguise.")
  private boolean distinct;

  @Option(
      names = "--not-in",
      paramLabel = "FILE|DIR",
      description =
          "Fail on a puzzle that is in this file or folder, even in disguise. Repeatable.")
  private List<String> notIn = new ArrayList<>();

  @Option(
      names = "--strict",
      description = "Fail on any file, title, column or sheet that is not checked.")
  boolean strict;

  @Option(
      names = "--include",
      paramLabel = "GLOB",
      description = "In directories and zips, check only the files that match. Repeatable.")
  List<String> include = new ArrayList<>();

  @Option(
      names = "--exclude",
      paramLabel = "GLOB",
      description = "In directories and zips, leave out what matches. Repeatable.")
  List<String> exclude = new ArrayList<>();

  /** The values of --mode. */
  static final class Modes extends Choices<Mode> {
    Modes() {
      super(Mode.values());
    }
  }

  /** The variants that the help, the completion script and the messages offer. */
  static final class VariantNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Variants.names().iterator();
    }
  }

  Settings.SideFiles sideFiles() {
    return new Settings.SideFiles(givens, key, regions, cages);
  }

  Settings.Audit audit() throws UsageException {
    Settings.Audit audit = new Settings.Audit(distinct, notIn);
    if (audit.isWanted() && (givens != null || scores())) {
      throw new UsageException(
          "--distinct and --not-in compare puzzles, and under --givens or --score many answers may share one; compare the puzzles in a run of their own");
    }
    return audit;
  }

  boolean scores() {
    return score || key != null;
  }

  ReadOptions.Purpose purpose() {
    boolean complete = mode == null ? givens != null : mode == Mode.COMPLETE;
    return complete ? ReadOptions.Purpose.ANSWERS : ReadOptions.Purpose.ANY;
  }

  ReadOptions.Chosen chosen() throws UsageException {
    return new ReadOptions.Chosen(
        label("--puzzle", puzzle),
        label("--answer", answer),
        label("--id", id),
        scores(),
        givens != null,
        noPairs);
  }

  /** The label that an option gives; empty if the option is absent. */
  private static String label(String option, @Nullable String text) throws UsageException {
    if (text != null && text.strip().matches("0*|[0-9]{10,}")) {
      throw new UsageException(
          option + " needs a name, or a column's number from 1; not '" + text + "'");
    }
    return text == null ? "" : text.strip();
  }

  Variants variants() throws UsageException {
    Variants all = regions == null ? Variants.NONE : Variants.of(Variants.Kind.REGIONS);
    for (String names : variants) {
      for (String name : names.split(",", -1)) {
        all = all.plus(variant(name));
      }
    }
    return all;
  }

  private static Variants variant(String name) throws UsageException {
    Variants named = Variants.named(name.strip());
    if (named == null) {
      throw new UsageException(
          "--variant needs one of %s; not '%s'. For killer, pass --cages"
              .formatted(String.join(", ", new VariantNames()), name));
    }
    return named;
  }
}
