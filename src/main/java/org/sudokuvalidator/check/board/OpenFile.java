package org.sudokuvalidator.check.board;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Objects;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.files.InputFile;
import org.sudokuvalidator.files.Reasons;
import org.sudokuvalidator.input.BoardSources;
import org.sudokuvalidator.input.Pipeline;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.BoardSource;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.LineLayout;
import org.sudokuvalidator.input.lines.TextLines;

/** A file that is being read. Whatever keeps it from being read comes as a {@link FileFault}. */
public final class OpenFile implements BoardSource {
  /** The search for a first board stops after this many entries, and the file is then checked. */
  private static final int MOST_HELD = 100_000;

  private final InputStream in;
  private final Pipeline source;

  /** Entries that were read ahead. */
  private final Queue<Entry> held = new ArrayDeque<>();

  private OpenFile(InputStream in, Pipeline source) {
    this.in = in;
    this.source = source;
  }

  /** Opens a file and reads its head. */
  public static OpenFile of(
      InputFile file, InputStream standardInput, Settings settings, Progress progress)
      throws FileFault {
    return of(file, standardInput, settings, progress, false);
  }

  /** The same. If each result is awaited, a pipe whose fields are all named is not read ahead. */
  public static OpenFile of(
      InputFile file,
      InputStream standardInput,
      Settings settings,
      Progress progress,
      boolean awaited)
      throws FileFault {
    boolean live =
        awaited && file.size() == InputFile.STREAM && settings.read().chosen().labels().size() == 2;
    try {
      return of(progress.counting(file.open(standardInput), file.size()), settings, live);
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  /** Reads from a stream, and takes on the duty of closing it. */
  private static OpenFile of(InputStream in, Settings settings, boolean live) throws FileFault {
    Pipeline source = null;
    try {
      source =
          live
              ? BoardSources.openLive(in, settings.read())
              : BoardSources.open(in, settings.read());
      return new OpenFile(in, source);
    } catch (IOException e) {
      throw unreadable(e);
    } finally {
      if (source == null) {
        close(in);
      }
    }
  }

  public static FileFault unreadable(IOException cause) {
    return new FileFault(Fault.Kind.UNREADABLE, Reasons.forReading(cause));
  }

  /** Reads ahead to the first board. If there is none, it closes the file and says why. */
  public OpenFile withBoardInView() throws FileFault {
    try {
      lookForBoard();
      return this;
    } catch (FileFault | RuntimeException | Error e) {
      close();
      throw e;
    }
  }

  /**
   * An unparsable line of JSON is a malformed board, but does not show that the file holds boards.
   */
  private void lookForBoard() throws FileFault {
    Fault first = new Fault(Fault.Kind.NO_BOARD, null, "it holds no board");
    while (held.size() < MOST_HELD) {
      Entry entry = read();
      if (entry == null) {
        throw new FileFault(first);
      }
      held.add(entry);
      first =
          entry instanceof Board board && board.isUnparsed() && first.kind() == Fault.Kind.NO_BOARD
              ? board.faults().get(0)
              : first;
      if (entry instanceof Fault || (entry instanceof Board board && !board.isUnparsed())) {
        return;
      }
    }
  }

  @Override
  public @Nullable Entry next() throws FileFault {
    return held.isEmpty() ? read() : held.remove();
  }

  private @Nullable Entry read() throws FileFault {
    try {
      return source.next();
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  /** How its lines are written, if each is a record by itself. */
  public @Nullable LineLayout layout() {
    return source.layout();
  }

  /** Whether all that has been read has been given out, so that {@link #lines} may be skipped. */
  public boolean isBetweenLines() {
    return held.isEmpty() && source.unread() != null;
  }

  public TextLines lines() {
    return Objects.requireNonNull(source.unread());
  }

  @Override
  public @Nullable Board nextBoard() throws FileFault {
    try {
      return BoardSource.super.nextBoard();
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  @Override
  public String describe() {
    return source.describe();
  }

  @Override
  public void close() {
    source.close();
    close(in);
  }

  private static void close(InputStream in) {
    try {
      in.close();
    } catch (IOException ignored) {
      // Every byte that was needed has been read.
    }
  }
}
