package org.sudokuvalidator.check;

import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.FileFault;

/**
 * A file to check, or the fault that stands in its place.
 *
 * @param name as reports show it
 * @param path null for standard input
 * @param size in bytes, or {@link #STREAM} for what can be read only once
 * @param walked whether a walk found it, rather than the user naming it
 */
record Source(
    String name, @Nullable Path path, long size, boolean walked, @Nullable FileFault failure) {
  static final long STREAM = -1;

  static Source failed(String name, FileFault failure) {
    return new Source(name, null, 0, false, failure);
  }

  /** Whether a name has bytes that are not text, so that only its {@code Path} can reach it. */
  static boolean isLossy(String name) {
    return name.indexOf('\ufffd') >= 0;
  }

  /** Whether it is a file no larger than this, and can be read again. */
  boolean isWithin(long bytes) {
    return failure == null && size != STREAM && size <= bytes;
  }

  InputStream open(InputStream standardInput) throws FileFault {
    if (failure != null) {
      throw failure;
    }
    try {
      return path == null ? new Unclosed(standardInput) : open(path);
    } catch (IOException e) {
      throw FileFault.unreadable(e);
    }
  }

  /**
   * The old stream starts and opens faster; the new one reaches every name and says what failed.
   */
  private InputStream open(Path file) throws IOException {
    try {
      return isLossy(name) ? Files.newInputStream(file) : new FileInputStream(file.toFile());
    } catch (FileNotFoundException noCauseGiven) {
      return Files.newInputStream(file);
    }
  }

  /** Closes a stream that was only read, where a failure loses nothing. */
  static void close(InputStream in) {
    try {
      in.close();
    } catch (IOException ignored) {
      // Every byte that was needed has been read.
    }
  }

  private static final class Unclosed extends FilterInputStream {
    Unclosed(InputStream in) {
      super(in);
    }

    @Override
    public void close() {}
  }
}
