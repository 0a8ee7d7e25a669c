package org.sudokuvalidator.files;

import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A file to check, or the failure that stands in its place.
 *
 * @param name as reports show it
 * @param path null for standard input
 * @param size in bytes, or {@link #STREAM} for what can be read only once
 */
public record InputFile(
    String name, @Nullable Path path, long size, Standing standing, @Nullable IOException failure) {
  public static final long STREAM = -1;

  /** How a file came to be in a run. */
  public enum Standing {
    NAMED,
    WALKED,
    /** Walked, but with an extension such as .json, so it is checked only if it holds a board. */
    ON_TRIAL,
    /** Walked, and not checked. Its failure says why. */
    PASSED_OVER,
    /** A directory that fails if its files, as many as its size, were all passed over. */
    MAYBE_BARREN
  }

  static InputFile failed(String name, IOException failure) {
    return new InputFile(name, null, 0, Standing.NAMED, failure);
  }

  static InputFile passedOver(Path path, String reason) {
    return new InputFile(
        path.toString(), null, 0, Standing.PASSED_OVER, new Reasons.Explained(reason));
  }

  /** Why it is not checked, or empty. */
  public String reason() {
    return failure == null ? "" : Reasons.forReading(failure);
  }

  static InputFile refused(String name, String causeAndCure) {
    return failed(name, new Reasons.Explained(causeAndCure));
  }

  /** Whether a name has bytes that are not text, so that only its {@code Path} can reach it. */
  static boolean isLossy(String name) {
    return name.indexOf('\ufffd') >= 0;
  }

  /**
   * The old stream starts and opens faster; the new one reaches every name and says what failed.
   */
  public InputStream open(InputStream standardInput) throws IOException {
    if (failure != null) {
      throw failure;
    }
    if (path == null) {
      return Streams.unclosed(standardInput);
    }
    try {
      return isLossy(name) ? Files.newInputStream(path) : new FileInputStream(path.toFile());
    } catch (FileNotFoundException noCauseGiven) {
      return Files.newInputStream(path);
    }
  }
}
