package org.sudokuvalidator.check;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.check.board.Ledger;
import org.sudokuvalidator.check.board.Progress;
import org.sudokuvalidator.check.board.Repeats;
import org.sudokuvalidator.check.board.Settings;
import org.sudokuvalidator.check.board.Workers;
import org.sudokuvalidator.check.join.References;
import org.sudokuvalidator.files.InputFile;
import org.sudokuvalidator.files.PuzzleFolder;
import org.sudokuvalidator.files.Selection;
import org.sudokuvalidator.files.Walk;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.result.FileResult;
import org.sudokuvalidator.result.Listener;
import org.sudokuvalidator.result.Status;
import org.sudokuvalidator.result.Summary;

/**
 * The files that boards are checked against: the rules, the givens, the keys and the known puzzles.
 */
final class Sides implements AutoCloseable {
  final RuleFiles rules = new RuleFiles();

  /** Null unless puzzles are compared. */
  final @Nullable Repeats repeats;

  final References givens = new References();
  final References keys = new References();

  private final InputStream standardInput;
  private Settings settings;

  Sides(Settings settings, InputStream standardInput) {
    this.settings = settings;
    this.standardInput = standardInput;
    repeats = settings.audit().isWanted() ? new Repeats(settings.audit().distinct()) : null;
  }

  /** The run's settings, with the rules that apply to every board. */
  Settings settings() {
    return settings;
  }

  /**
   * Reads as much of each as the run needs first. If one is of no use, reports why and gives false.
   */
  boolean open(Workers workers, Listener listener, Summary summary) throws IOException {
    String path = settings.sideFiles().regions();
    try {
      if (path != null) {
        rules.addRegions(path, settings.read(), standardInput);
      }
      path = settings.sideFiles().cages();
      if (path != null) {
        rules.addCages(path, settings.read(), standardInput);
      }
    } catch (FileFault e) {
      summary.add(
          reported(
              String.valueOf(path),
              e.fault().advising(" (these are the rules, so no board was checked)"),
              listener));
      return false;
    }
    settings = settings.under(rules.forAll());
    givens.open(settings.givens(), settings.forGivens(), standardInput);
    keys.open(settings.sideFiles().key(), settings.forKeys(), standardInput);
    if (!isUsable(givens, listener, summary) || !isUsable(keys, listener, summary)) {
      return false;
    }
    dropWrongKey(listener, summary);
    for (String known : settings.audit().notIn()) {
      new KnownPuzzles(settings, Objects.requireNonNull(repeats), workers, standardInput, listener)
          .learn(known, summary);
    }
    return true;
  }

  private FileResult reported(String path, Fault fault, Listener listener) throws IOException {
    Ledger ledger = new Ledger(path, listener, settings);
    ledger.add(fault);
    return ledger.finish("");
  }

  /** Whether the puzzles or the keys have a usable board. If not, checking them says why. */
  private static boolean isUsable(References references, Listener listener, Summary summary)
      throws IOException {
    InputFile useless = references.useless();
    if (useless == null) {
      return true;
    }
    try (Sides none = new Sides(references.settings(), InputStream.nullInputStream());
        InputStream content = references.contentOfUseless()) {
      FileResult result =
          new FileChecker(none, new Workers(1), new Progress(), content).check(useless, listener);
      if (result == null || result.tally().status() == Status.VALID) {
        throw new IllegalStateException(references.name() + " changed while it was read");
      }
      summary.add(result);
    }
    return false;
  }

  /** Checks a single key against a single puzzle, so that a wrong key is reported only once. */
  private void dropWrongKey(Listener listener, Summary summary) throws IOException {
    Board key = keys.only();
    Board puzzle = givens.only();
    Fault wrong = key == null || puzzle == null ? null : Marker.badKey(key, puzzle, settings);
    if (wrong != null) {
      summary.add(reported(keys.name(), wrong, listener));
      keys.close();
    }
  }

  /** Whether every file is someone's answer, so that a score must count it. */
  boolean countsEveryFile() {
    return settings.score() && settings.givens() != null && givens.folder() == null;
  }

  /** Which files of a folder are checked. */
  Selection selection() {
    return countsEveryFile() ? settings.selection().withAnyExtension() : settings.selection();
  }

  /** The paths to walk together. Each folder of answers must answer all of a folder of puzzles. */
  List<List<String>> batchesOf(List<String> paths) {
    return givens.folder() == null ? List.of(paths) : paths.stream().map(List::of).toList();
  }

  /**
   * The files of puzzles that a batch has left without answers. A file that was named leaves none.
   */
  List<InputFile> takeUnanswered(List<String> batch) {
    PuzzleFolder folder = givens.folder();
    if (folder == null) {
      return List.of();
    }
    List<InputFile> unanswered = Walk.isFolder(batch.get(0)) ? folder.unclaimed() : List.of();
    folder.forgetClaims();
    return unanswered;
  }

  @Override
  public void close() throws IOException {
    givens.close();
    keys.close();
  }
}
