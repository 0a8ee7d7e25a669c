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
 * @param below its path below the folder that it was found in; empty if it was named
 * @param path null for standard input, and for an entry of a zip
 * @param size in bytes, or {@link #STREAM} for what can be read only once
 */
public record InputFile(
    String name,
    String below,
    @Nullable Path path,
    ZipFolder.@Nullable Entry entry,
    long size,
    Standing standing,
    @Nullable IOException failure) {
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

  /** A file whose content is handed to {@link #open}, as standard input is. */
  public static InputFile piped(String name, @Nullable IOException failure) {
    return new InputFile(name, "", null, null, STREAM, Standing.NAMED, failure);
  }

  static InputFile failed(String name, IOException failure) {
    return new InputFile(name, "", null, null, 0, Standing.NAMED, failure);
  }

  static InputFile refused(String name, String causeAndCure) {
    return failed(name, new Explained(causeAndCure));
  }

  static InputFile passedOver(String name, String reason) {
    return refused(name, reason).standing(Standing.PASSED_OVER);
  }

  public InputFile standing(Standing other) {
    return new InputFile(name, below, path, entry, size, other, failure);
  }

  /** Why it is not checked, or empty. */
  public String reason() {
    return failure == null ? "" : Reasons.forReading(failure);
  }

  /** Whether a name has bytes that are not text, so that only its {@code Path} can reach it. */
  static boolean isLossy(String name) {
    return name.indexOf('\ufffd') >= 0;
  }

  /**
   * Opens it. FileInputStream starts faster, but only Files reaches every name and says what
   * failed.
   */
  public InputStream open(InputStream standardInput) throws IOException {
    if (failure != null) {
      throw failure;
    }
    if (path == null) {
      return entry == null ? Streams.unclosed(standardInput) : entry.open();
    }
    try {
      return isLossy(name) ? Files.newInputStream(path) : new FileInputStream(path.toFile());
    } catch (FileNotFoundException noCauseGiven) {
      return Files.newInputStream(path);
    }
  }

  /** Says, once, that it will not be opened again. A zip is closed after its last file. */
  public void release() {
    if (entry != null) {
      entry.release();
    }
  }
}
