package org.sudokuvalidator.files;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Locale;
import java.util.Objects;

/** Says in a user's words why a file could not be read or written. */
public final class Reasons {
  private Reasons() {}

  /** The cause and the cure of a failure to read. */
  public static String forReading(IOException cause) {
    if (cause instanceof Explained) {
      return String.valueOf(cause.getMessage());
    }
    if (cause instanceof NoSuchFileException) {
      return "no such file or directory; check the path, and where it points if it is a link";
    }
    return of(cause)
        + (cause instanceof AccessDeniedException
            ? "; give this user read access"
            : "; check that the path leads to a readable file");
  }

  /** The system's reason, without the path. When writing, what is missing is the directory. */
  public static String of(IOException cause) {
    if (cause instanceof NoSuchFileException) {
      return "no such directory";
    }
    if (cause instanceof AccessDeniedException) {
      return "permission denied";
    }
    String reason = cause instanceof FileSystemException e ? e.getReason() : cause.getMessage();
    return Objects.requireNonNullElse(reason, "input/output error").toLowerCase(Locale.ROOT);
  }
}
