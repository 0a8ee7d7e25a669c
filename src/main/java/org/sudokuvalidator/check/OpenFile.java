package org.sudokuvalidator.check;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.check.fast.FastSource;
import org.sudokuvalidator.files.InputFile;
import org.sudokuvalidator.files.Reasons;
import org.sudokuvalidator.input.BoardSources;
import org.sudokuvalidator.input.board.BoardSource;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.bytes.BadBytes;
import org.sudokuvalidator.input.bytes.Content;

/** A file that is being read. Whatever keeps it from being read comes as a {@link FileFault}. */
public final class OpenFile implements BoardSource {
  private final InputStream in;
  private final BoardSource source;

  private OpenFile(InputStream in, BoardSource source) {
    this.in = in;
    this.source = source;
  }

  /** Opens a file and reads its head. If the settings allow the fast path, entries may be runs. */
  public static OpenFile of(
      InputFile file, InputStream standardInput, Settings settings, Progress progress)
      throws FileFault {
    try {
      return of(progress.counting(file.open(standardInput), file.size()), settings);
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  /** Takes over a stream. */
  static OpenFile of(InputStream in, Settings settings) throws FileFault {
    BoardSource source = null;
    try {
      Content content = new Content(in);
      source =
          settings.fastPath()
              ? FastSource.open(content, settings.read())
              : BoardSources.open(content, settings.read());
      return new OpenFile(in, source);
    } catch (IOException e) {
      throw unreadable(e);
    } finally {
      if (source == null) {
        close(in);
      }
    }
  }

  static FileFault unreadable(IOException cause) {
    return new FileFault(
        Fault.Kind.UNREADABLE,
        cause instanceof BadBytes ? String.valueOf(cause.getMessage()) : Reasons.forReading(cause));
  }

  @Override
  public @Nullable Entry next() throws FileFault {
    try {
      return source.next();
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
