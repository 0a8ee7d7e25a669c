package org.sudokuvalidator.check;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.sudokuvalidator.check.board.BoardChecker;
import org.sudokuvalidator.check.board.Ledger;
import org.sudokuvalidator.check.board.OpenFile;
import org.sudokuvalidator.check.board.Progress;
import org.sudokuvalidator.check.board.Repeats;
import org.sudokuvalidator.check.board.Settings;
import org.sudokuvalidator.check.board.Workers;
import org.sudokuvalidator.check.join.Join;
import org.sudokuvalidator.check.lane.Lane;
import org.sudokuvalidator.files.InputFile;
import org.sudokuvalidator.files.Walk;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.result.Listener;
import org.sudokuvalidator.result.Status;
import org.sudokuvalidator.result.Summary;

/**
 * Reads the puzzles of {@code --not-in}. They are not counted, and only what cannot be read is
 * reported.
 */
final class KnownPuzzles {
  /** The settings that the known puzzles are read with. */
  private final Settings reading;

  /** The run's own settings, such as {@code --strict}, which say how a fault is reported. */
  private final Settings reporting;

  private final Repeats repeats;
  private final Workers workers;
  private final Admission admission;
  private final Listener listener;

  KnownPuzzles(
      Settings settings,
      Repeats repeats,
      Workers workers,
      InputStream standardInput,
      Listener listener) {
    reading = settings.forGivens();
    reporting = settings;
    this.repeats = repeats;
    this.workers = workers;
    admission = new Admission(standardInput, new Progress());
    this.listener = listener;
  }

  void learn(String path, Summary summary) throws IOException {
    Walk walk = new Walk(List.of(path), reading.selection().withoutIncludes());
    boolean any = false;
    for (InputFile file = walk.next(); file != null; file = walk.next()) {
      if (file.standing() != InputFile.Standing.MAYBE_BARREN || !any) {
        any |= learn(file, summary);
      }
    }
  }

  /** Says whether the file had a board, or a fault that was reported. */
  private boolean learn(InputFile file, Summary summary) throws IOException {
    Ledger faults = new Ledger(file.name(), listener, reporting);
    try (OpenFile source = admission.open(file, reading, false)) {
      repeats.startFile(file.name(), true);
      learn(source, faults);
    } catch (Admission.Boardless e) {
      if (faults.passOverFile(e.why)) {
        summary.addPassedOverFile();
        return false;
      }
    } catch (FileFault e) {
      faults.add(blamed(e.fault()));
    } finally {
      file.release();
    }
    if (faults.tally().status() != Status.VALID) {
      summary.add(faults.finish(""));
    }
    return true;
  }

  private void learn(OpenFile source, Ledger faults) throws FileFault, IOException {
    Ledger uncounted = new Ledger("", new Listener() {}, reading.unreported());
    Lane lane = new Lane(source, Join.none(uncounted), reading, uncounted, workers, repeats);
    for (Board board = source.nextBoard(); board != null; board = source.nextBoard()) {
      if (board.isMalformed()) {
        faults.add(blamed(board.faults().get(0)));
      } else {
        repeats.compare(board, BoardChecker.check(board, null, reading), reading);
      }
      lane.takePlainLines();
    }
  }

  private static Fault blamed(Fault fault) {
    return fault.advising(" (this is in --not-in, so a leak may go unseen)");
  }
}
