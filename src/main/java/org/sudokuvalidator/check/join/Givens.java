package org.sudokuvalidator.check.join;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.check.board.BoardChecker;
import org.sudokuvalidator.check.board.Ledger;
import org.sudokuvalidator.check.board.OpenFile;
import org.sudokuvalidator.check.board.Settings;
import org.sudokuvalidator.files.InputFile;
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
public final class Givens implements AutoCloseable {
  private final Settings settings;
  private final String name;
  private @Nullable FileChannel content;
  private @Nullable IOException failure;
  private @Nullable Board only;
  private boolean usable;

  /** Opens a file to be read with these settings. */
  public Givens(InputFile file, Settings settings, InputStream standardInput) {
    this.settings = settings;
    name = file.name();
    try {
      open(file, standardInput);
    } catch (IOException e) {
      usable = false;
      failure = e;
    }
  }

  private void open(InputFile file, InputStream standardInput) throws IOException {
    Path path = file.path();
    if (path != null && file.size() != InputFile.STREAM) {
      content = FileChannel.open(path);
      survey(stream());
      return;
    }
    try (InputStream in = file.open(standardInput)) {
      content =
          FileChannel.open(
              Files.createTempFile("sudoku-givens", null),
              StandardOpenOption.READ,
              StandardOpenOption.WRITE,
              StandardOpenOption.DELETE_ON_CLOSE);
      OutputStream copy = Channels.newOutputStream(content);
      survey(Streams.copying(in, copy));
      if (usable && only == null) {
        in.transferTo(copy);
      }
    }
  }

  /** Reads just far enough to know whether there is a good board, and whether there are more. */
  private void survey(InputStream in) throws IOException {
    try (BoardSource source = BoardSources.open(in, settings.read())) {
      Board board = source.nextBoard();
      if (board != null && isGood(board)) {
        only = source.nextBoard() == null ? board : null;
      }
      while (board != null && !isGood(board)) {
        board = source.nextBoard();
      }
      usable = board != null;
    } catch (FileFault explainedWhenTheGivensAreChecked) {
      usable = false;
    }
  }

  /** Whether a board is usable. Any key is, since a wrong key is reported where it is used. */
  private boolean isGood(Board board) {
    return !settings.read().puzzlesOnly()
        || BoardChecker.check(board, null, settings).status() == Status.VALID;
  }

  /** Whether answers can be checked. If not, checking {@link #asInput} says why. */
  public boolean isUsable() {
    return usable;
  }

  /** The givens as a file to check, whose content is {@link #stream}. */
  public InputFile asInput() {
    return InputFile.piped(name, failure);
  }

  /** Its board, if it has just one. */
  public @Nullable Board only() {
    return only;
  }

  /** All the content, from its start. Any number of threads may read it at once. */
  public InputStream stream() {
    return content == null ? InputStream.nullInputStream() : Streams.of(content);
  }

  /** The puzzles for the boards of one file. */
  public Join cursorFor(Ledger ledger) throws FileFault {
    if (failure != null) {
      throw Join.blamed(name, OpenFile.unreadable(failure).fault());
    }
    return only != null ? new Join(name, only, ledger) : new Join(name, stream(), settings, ledger);
  }

  @Override
  public void close() throws IOException {
    if (content != null) {
      content.close();
    }
  }
}
