package org.sudokuvalidator.check.join;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.check.board.BoardChecker;
import org.sudokuvalidator.check.board.OpenFile;
import org.sudokuvalidator.check.board.Progress;
import org.sudokuvalidator.check.board.Settings;
import org.sudokuvalidator.files.InputFile;
import org.sudokuvalidator.files.ScratchFile;
import org.sudokuvalidator.files.Streams;
import org.sudokuvalidator.input.BoardSources;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.BoardSource;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.result.Status;

/**
 * One file of puzzles, or of keys. A single board serves all answers. Several are read again beside
 * each checked file, so that they take no memory; from a pipe, by way of a temporary copy.
 */
final class SideFile implements AutoCloseable {
  private final InputFile file;
  private final Settings settings;
  private @Nullable FileChannel copy;
  private @Nullable IOException failure;
  private @Nullable Board only;
  private boolean usable;

  /** Reads just far enough to know whether there is a good board, and whether there are more. */
  SideFile(InputFile file, Settings settings, InputStream standardInput) {
    this.file = file;
    this.settings = settings;
    try (InputStream in = file.open(standardInput)) {
      if (file.size() == InputFile.STREAM) {
        surveyAndCopy(in);
      } else {
        survey(in);
      }
    } catch (IOException e) {
      usable = false;
      failure = e;
    }
  }

  private void surveyAndCopy(InputStream in) throws IOException {
    copy = ScratchFile.open("sudoku-givens");
    OutputStream out = Channels.newOutputStream(copy);
    survey(Streams.copying(in, out));
    if (usable && only == null) {
      in.transferTo(out);
    }
  }

  private void survey(InputStream in) throws IOException {
    try (BoardSource source = BoardSources.open(in, settings.read())) {
      Board first = source.nextBoard();
      Board next = source.nextBoard();
      only = next == null ? first : null;
      usable = first != null && (isGood(first) || isAnyGood(next, source));
    } catch (FileFault explainedWhenItIsReadAgain) {
      usable = false;
    }
  }

  private boolean isAnyGood(@Nullable Board from, BoardSource rest) throws IOException, FileFault {
    for (Board board = from; board != null; board = rest.nextBoard()) {
      if (isGood(board)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a board is usable. Any key is, since a wrong key is reported where it is used. */
  private boolean isGood(Board board) {
    return !settings.read().puzzlesOnly()
        || BoardChecker.check(board, null, settings).status() == Status.VALID;
  }

  String name() {
    return file.name();
  }

  /** Whether answers can be checked. If not, checking {@link #asInput} says why. */
  boolean isUsable() {
    return usable;
  }

  /** Its board, if it has just one. */
  @Nullable Board only() {
    return only;
  }

  /** This file as an input to check. If it was a pipe, pass {@link #content} as standard input. */
  InputFile asInput() {
    return copy == null ? file : InputFile.piped(name(), failure);
  }

  /** The copy of a pipe, from its start. Any number of threads may read it at once. */
  InputStream content() {
    return copy == null ? InputStream.nullInputStream() : Streams.of(copy);
  }

  /** Opens it again. */
  OpenFile open() throws FileFault {
    try {
      return OpenFile.of(asInput(), content(), settings, new Progress());
    } catch (FileFault e) {
      throw blamed(e);
    }
  }

  /** The next board of a reading, or null after the last. */
  @Nullable Board next(OpenFile reading) throws FileFault {
    try {
      return reading.nextBoard();
    } catch (FileFault e) {
      throw blamed(e);
    }
  }

  /** Adds its name to a fault, since that is reported on the file of answers. */
  private FileFault blamed(FileFault e) {
    return new FileFault(
        e.fault().kind(), "in " + name() + ", " + e.fault().message() + e.fault().advice());
  }

  @Override
  public void close() throws IOException {
    if (copy != null) {
      copy.close();
    }
  }
}
