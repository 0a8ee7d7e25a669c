package org.sudokuvalidator.check;

import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.check.board.Ledger;
import org.sudokuvalidator.check.board.OpenFile;
import org.sudokuvalidator.check.board.Progress;
import org.sudokuvalidator.check.board.Settings;
import org.sudokuvalidator.check.board.Workers;
import org.sudokuvalidator.check.join.Join;
import org.sudokuvalidator.files.InputFile;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.result.FileResult;
import org.sudokuvalidator.result.Listener;

/** Checks one file. Whatever goes wrong with it becomes its problem, so that the run goes on. */
final class FileChecker {
  private final Settings settings;
  private final Sides sides;

  private final Progress progress;
  private final Workers workers;
  private final Admission admission;

  private volatile boolean outOfMemory;

  /** What is done with the entries of an open file. */
  private interface Job {
    void run(OpenFile source, Ledger ledger) throws FileFault, IOException;
  }

  FileChecker(Sides sides, Workers workers, Progress progress, InputStream standardInput) {
    this.workers = workers;
    settings = sides.settings();
    this.sides = sides;

    this.progress = progress;
    admission = new Admission(standardInput, progress);
  }

  /**
   * Whether files must be checked one after another, so that the first of two equal puzzles is
   * kept.
   */
  boolean needsOrder() {
    return sides.repeats != null;
  }

  boolean ranOutOfMemory() {
    return outOfMemory;
  }

  /** Gives null for a file that is passed over. Throws only if the listener does. */
  @Nullable FileResult check(InputFile file, Listener listener) throws IOException {
    try {
      return read(file, listener, settings, (source, ledger) -> checkEntries(file, source, ledger));
    } finally {
      file.release();
    }
  }

  /** Reports each puzzle in a file of the givens' folder as having no answer in another folder. */
  @Nullable FileResult reportUnanswered(InputFile puzzles, String answers, Listener listener)
      throws IOException {
    return read(
        puzzles,
        listener,
        sides.givens.settings(),
        (source, ledger) -> {
          Marker marker = new Marker(settings, ledger);
          for (Board puzzle = source.nextBoard(); puzzle != null; puzzle = source.nextBoard()) {
            Fault missing =
                new Fault(
                    Fault.Kind.MISSING_BOARD,
                    puzzle.start(),
                    "this puzzle has no answer in "
                        + answers
                        + "; add a file of the same name there");
            marker.addFailure(missing, "", 0, puzzle);
          }
        });
  }

  private @Nullable FileResult read(InputFile file, Listener listener, Settings reading, Job job)
      throws IOException {
    Ledger ledger = new Ledger(file.name(), listener, settings);
    String layout = "";
    try (OpenFile source = admission.open(file, reading, listener.answersAtOnce())) {
      layout = source.describe();
      job.run(source, ledger);
    } catch (Admission.Boardless e) {
      if (sides.countsEveryFile()) {
        addFault(e.why, file, ledger);
      } else if (ledger.passOverFile(e.why)) {
        return null;
      }
    } catch (FileFault e) {
      addFault(e.fault().advising(advice(e.fault(), file)), file, ledger);
    } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
      ledger.tally().markCrashed();
      if (e instanceof OutOfMemoryError) {
        outOfMemory = true;
      }
      ledger.add(
          new Fault(
              Fault.Kind.UNREADABLE,
              null,
              "this file was not fully checked: " + Crashes.describe(e)));
    } finally {
      progress.addFile();
    }
    return ledger.finish(layout);
  }

  /**
   * Where every file is someone's answer, one that holds no board is a failed attempt at each
   * puzzle.
   */
  private void addFault(Fault fault, InputFile file, Ledger ledger) throws IOException {
    boolean holdsNone =
        fault.kind() == Fault.Kind.NO_BOARD
            || fault.kind() == Fault.Kind.UNSUPPORTED_FILE
            || (fault.kind() == Fault.Kind.BAD_SYNTAX && sides.givens.only() != null);
    if (!sides.countsEveryFile() || !holdsNone || ledger.tally().boards().total() > 0) {
      ledger.add(fault);
      return;
    }
    Marker marker = new Marker(settings, ledger);
    try (Join puzzles = Objects.requireNonNull(sides.givens.joinTo(file, ledger))) {
      if (puzzles.only() != null) {
        marker.addFailure(fault, "", 1, puzzles.only());
      }
      for (Board puzzle = puzzles.takeNext(); puzzle != null; puzzle = puzzles.takeNext()) {
        marker.addFailure(fault, puzzle.id(), puzzles.number(), puzzle);
      }
    } catch (FileFault ofTheGivens) {
      ledger.add(ofTheGivens.fault());
    }
  }

  private void checkEntries(InputFile file, OpenFile source, Ledger ledger)
      throws FileFault, IOException {
    if (sides.repeats != null) {
      sides.repeats.startFile(file.name(), false);
    }
    Join found = sides.givens.joinTo(file, ledger);
    if (found == null) {
      throw new FileFault(
          Fault.Kind.NO_PUZZLE,
          sides.givens.name()
              + " has no puzzle for this file; add one with the same name, or leave this file out with --exclude");
    }
    try (Join puzzles = found;
        Join keys =
            Objects.requireNonNullElse(sides.keys.joinTo(file, ledger), Join.none(ledger))) {
      new FileRun(sides, puzzles, keys, ledger).check(source, workers);
    }
  }

  /** Advice that depends on why the file was read: as the givens, or as part of a folder. */
  private String advice(Fault fault, InputFile file) {
    boolean foreign =
        fault.kind() == Fault.Kind.NO_BOARD || fault.kind() == Fault.Kind.UNSUPPORTED_FILE;
    return settings.read().puzzlesOnly()
        ? " (these are the givens, so no answer was checked)"
        : file.standing() != InputFile.Standing.NAMED && foreign
            ? "; to leave this file out, pass --exclude"
            : "";
  }
}
