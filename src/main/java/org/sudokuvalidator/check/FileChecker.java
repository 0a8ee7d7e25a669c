package org.sudokuvalidator.check;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;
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
  private final RuleFiles rules;
  private final Workers workers;
  private final Progress progress;
  private final InputStream standardInput;

  FileChecker(
      Settings settings,
      Givens givens,
      RuleFiles rules,
      Workers workers,
      Progress progress,
      InputStream standardInput) {
    this.settings = rules.hasMapForEachBoard() ? settings.careful() : settings;
    this.givens = givens;
    this.rules = rules;
    this.workers = workers;
    this.progress = progress;
    this.standardInput = standardInput;
  }

  /** Gives null for a file that is passed over. Throws only if the listener does. */
  @Nullable FileResult check(InputFile file, Listener listener) throws IOException {
    Ledger ledger = new Ledger(file.name(), listener, settings);
    String layout = "";
    String noBoard = file.standing() == InputFile.Standing.PASSED_OVER ? file.reason() : "";
    // A file that may be anything is heard of only once it has shown a board.
    boolean onTrial = file.standing() == InputFile.Standing.ON_TRIAL;
    if (noBoard.isEmpty()) {
      try (OpenFile source = OpenFile.of(file, standardInput, settings, progress)) {
        if (onTrial) {
          source.lookForBoard();
          onTrial = false;
        }
        layout = source.describe();
        checkEntries(source, ledger);
      } catch (FileFault e) {
        if (onTrial) {
          noBoard = e.fault().message();
        } else {
          ledger.add(e.fault().advising(advice(e.fault(), file)));
        }
      } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
        ledger.tally().markCrashed();
        ledger.add(
            new Fault(
                Fault.Kind.UNREADABLE,
                null,
                "this file was not fully checked: " + Crashes.describe(e)));
      }
    }
    progress.addFile();
    if (!noBoard.isEmpty() && !settings.strict()) {
      listener.filePassedOver(file.name(), noBoard);
      return null;
    }
    if (!noBoard.isEmpty()) {
      ledger.add(new PassedOver(PassedOver.Kind.FILE, noBoard, null));
    }
    return ledger.finish(layout);
  }

  private void checkEntries(OpenFile source, Ledger ledger) throws FileFault, IOException {
    try (Pairing pairing = givens.pairing(ledger);
        Runs runs = new Runs(settings, workers, ledger)) {
      for (Entry entry = source.next(); entry != null; entry = source.next()) {
        if (entry instanceof Run run) {
          runs.check(run, pairing);
          continue;
        }
        runs.flush();
        if (entry instanceof Board board) {
          ledger.add(
              BoardChecker.check(
                  rules.withMap(board, ledger.tally().boards().total()),
                  pairing.nextPuzzle(),
                  settings));
        } else if (entry instanceof PassedOver part) {
          ledger.add(part);
        } else {
          ledger.add((Fault) entry);
        }
      }
      runs.flush();
      pairing.requireAllAnswered();
      rules.requireAllMapsUsed(ledger.tally().boards().total());
    }
  }

  /** What the reader cannot know: how the file came to be read. */
  private String advice(Fault fault, InputFile file) {
    if (settings.read().puzzlesOnly()) {
      return " (these are the givens, so no answer was checked)";
    }
    boolean foreign =
        fault.kind() == Fault.Kind.NO_BOARD || fault.kind() == Fault.Kind.UNSUPPORTED_FILE;
    return file.standing() != InputFile.Standing.NAMED && foreign
        ? "; to leave this file out, pass --exclude"
        : "";
  }
}
