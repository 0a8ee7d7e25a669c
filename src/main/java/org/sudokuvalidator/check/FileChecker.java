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
import org.sudokuvalidator.files.Selection;
import org.sudokuvalidator.input.BoardSources;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.result.FileResult;
import org.sudokuvalidator.result.Listener;

/** Checks one file. Whatever goes wrong with it becomes its problem, so that the run goes on. */
final class FileChecker {
  private final Settings settings;
  private final Sides sides;

  private final Progress progress;
  private final Workers workers;
  private final InputStream standardInput;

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
    this.standardInput = standardInput;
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
    Fault noBoard =
        file.standing() == InputFile.Standing.PASSED_OVER
            ? new Fault(Fault.Kind.NO_BOARD, null, file.reason())
            : null;
    // A file that may hold anything is reported as checked only once a board is found in it.
    boolean onTrial = file.standing() == InputFile.Standing.ON_TRIAL;
    if (noBoard == null) {
      try (OpenFile source =
          OpenFile.of(file, standardInput, reading, progress, listener.answersAtOnce())) {
        if (onTrial) {
          source.lookForBoard();
          onTrial = false;
        }
        layout = source.describe();
        job.run(source, ledger);
      } catch (FileFault e) {
        if (onTrial && !mayHideBoard(file, e.fault())) {
          noBoard = e.fault();
        } else {
          addFault(e.fault().advising(advice(e.fault(), file)), file, ledger);
        }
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
      }
    }
    progress.addFile();
    if (noBoard != null && sides.countsEveryFile()) {
      addFault(noBoard, file, ledger);
    } else if (noBoard != null && !settings.strict()) {
      listener.filePassedOver(
          file.name(), noBoard.message() + noBoard.advice(), !noBoard.advice().isEmpty());
      return null;
    } else if (noBoard != null) {
      ledger.add(new PassedOver(PassedOver.Kind.FILE, noBoard.message() + noBoard.advice(), null));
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

  /** Whether a file that showed no board is damaged, or is broken JSON with a grid in its text. */
  private boolean mayHideBoard(InputFile file, Fault fault) {
    if (fault.kind() != Fault.Kind.BAD_SYNTAX && fault.kind() != Fault.Kind.LINE_TOO_LONG) {
      return fault.kind() == Fault.Kind.UNREADABLE
          || fault.kind() == Fault.Kind.BAD_RULES
          || (file.size() == 0 && Selection.isWorkbook(file.name()));
    }
    try (InputStream in = file.open(standardInput)) {
      return BoardSources.mentionsGrid(in, settings.read());
    } catch (IOException | FileFault unknown) {
      return true;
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
