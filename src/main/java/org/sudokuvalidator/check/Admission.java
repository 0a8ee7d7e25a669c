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

  /**
   * Opens a file. One that may hold no board, such as a {@code .json} in a walk, is "on trial": it
   * is read as far as its first board, to see whether it has one.
   *
   * @param awaited whether a program waits for each result before it sends the next record
   */
  OpenFile open(InputFile file, Settings settings, boolean awaited) throws FileFault, Boardless {
    if (file.standing() == InputFile.Standing.PASSED_OVER) {
      throw new Boardless(new Fault(Fault.Kind.NO_BOARD, null, file.reason()));
    }
    boolean onTrial = file.standing() == InputFile.Standing.ON_TRIAL;
    try {
      OpenFile source = OpenFile.of(file, standardInput, settings, progress, awaited);
      return onTrial ? source.withBoardInView() : source;
    } catch (FileFault e) {
      if (onTrial && isSureToHoldNone(file, e.fault(), settings)) {
        throw new Boardless(e.fault());
      }
      throw e;
    }
  }

  /**
   * Whether the file was read to its end and has no board, or is broken JSON with no grid in its
   * text. After any other fault, a board may lie unread in it.
   */
  private boolean isSureToHoldNone(InputFile file, Fault fault, Settings settings) {
    if (fault.kind() == Fault.Kind.NO_BOARD) {
      // A workbook of no bytes was cut off.
      return file.size() > 0 || !Selection.isWorkbook(file.name());
    }
    if (fault.kind() != Fault.Kind.BAD_SYNTAX && fault.kind() != Fault.Kind.LINE_TOO_LONG) {
      return false;
    }
    try (InputStream in = file.open(standardInput)) {
      return !BoardSources.mentionsGrid(in, settings.read());
    } catch (IOException | FileFault unknown) {
      return false;
    }
  }
}
