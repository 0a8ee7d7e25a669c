package org.sudokuvalidator.check;

import java.io.IOException;
import java.io.InputStream;
import org.sudokuvalidator.check.board.OpenFile;
import org.sudokuvalidator.check.board.Progress;
import org.sudokuvalidator.check.board.Settings;
import org.sudokuvalidator.files.InputFile;
import org.sudokuvalidator.files.Selection;
import org.sudokuvalidator.input.BoardSources;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;

/**
 * Opens the files of a run, and says which of them are passed over. A walk meets many files, such
 * as a {@code package.json}, that may hold boards but need not.
 */
final class Admission {
  private final InputStream standardInput;
  private final Progress progress;

  /** A file that holds no board, and need not. */
  static final class Boardless extends Exception {
    private static final long serialVersionUID = 1;

    final transient Fault why;

    Boardless(Fault why) {
      super(why.message(), null, false, false);
      this.why = why;
    }
  }

  Admission(InputStream standardInput, Progress progress) {
    this.standardInput = standardInput;
    this.progress = progress;
  }

  /** Opens a file. One that is on trial is read as far as its first board. */
  OpenFile open(InputFile file, Settings settings, boolean awaited) throws FileFault, Boardless {
    if (file.standing() == InputFile.Standing.PASSED_OVER) {
      throw new Boardless(new Fault(Fault.Kind.NO_BOARD, null, file.reason()));
    }
    boolean onTrial = file.standing() == InputFile.Standing.ON_TRIAL;
    try {
      OpenFile source = OpenFile.of(file, standardInput, settings, progress, awaited);
      return onTrial ? source.withBoardInView() : source;
    } catch (FileFault e) {
      if (onTrial && !mayHideBoard(file, e.fault(), settings)) {
        throw new Boardless(e.fault());
      }
      throw e;
    }
  }

  /** Whether a file that showed no board is damaged, or is broken JSON with a grid in its text. */
  private boolean mayHideBoard(InputFile file, Fault fault, Settings settings) {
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
}
