package org.sudokuvalidator.check;

import java.io.IOException;
import java.io.InputStream;
import org.sudokuvalidator.check.fast.Run;
import org.sudokuvalidator.files.InputFile;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.result.FileResult;
import org.sudokuvalidator.result.Listener;

/** Checks one file. Whatever goes wrong with it becomes its problem, so that the run goes on. */
final class FileChecker {
  private final Settings settings;
  private final Givens givens;
  private final Workers workers;
  private final Progress progress;
  private final InputStream standardInput;

  FileChecker(
      Settings settings,
      Givens givens,
      Workers workers,
      Progress progress,
      InputStream standardInput) {
    this.settings = settings;
    this.givens = givens;
    this.workers = workers;
    this.progress = progress;
    this.standardInput = standardInput;
  }

  /** Throws only if the listener does. */
  FileResult check(InputFile file, Listener listener) throws IOException {
    Ledger ledger = new Ledger(file.name(), listener, settings.maxProblems());
    String layout = "";
    try (OpenFile source = OpenFile.of(file, standardInput, settings, progress)) {
      layout = source.describe();
      checkEntries(source, ledger);
    } catch (FileFault e) {
      ledger.add(e.fault().advising(advice(e.fault(), file)));
    } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
      ledger.tally().markCrashed();
      ledger.add(
          new Fault(
              Fault.Kind.UNREADABLE,
              null,
              "this file was not fully checked: " + Crashes.describe(e)));
    }
    progress.addFile();
    return ledger.finish(layout);
  }

  private void checkEntries(OpenFile source, Ledger ledger) throws FileFault, IOException {
    try (Pairing pairing = givens.pairing();
        Runs runs = new Runs(settings, workers, ledger)) {
      for (Entry entry = source.next(); entry != null; entry = source.next()) {
        if (entry instanceof Run run) {
          runs.check(run, pairing);
          continue;
        }
        runs.flush();
        if (entry instanceof Board board) {
          ledger.add(BoardChecker.check(board, pairing.nextPuzzle(), settings));
        } else if (entry instanceof PassedOver part) {
          ledger.add(part);
        } else {
          ledger.add((Fault) entry);
        }
      }
      pairing.requireAllAnswered();
    }
  }

  /** What the reader cannot know: how the file came to be read. */
  private String advice(Fault fault, InputFile file) {
    if (settings.read().puzzlesOnly()) {
      return " (these are the givens, so no answer was checked)";
    }
    boolean foreign =
        fault.kind() == Fault.Kind.NO_BOARD || fault.kind() == Fault.Kind.UNSUPPORTED_FILE;
    return file.walked() && foreign ? "; to leave this file out, pass --exclude" : "";
  }
}
