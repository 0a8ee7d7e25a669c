package org.sudokuvalidator.input;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Locale;
import java.util.Objects;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** A fault that ends the reading of a file. */
public final class FileFault extends Exception {
  private static final long serialVersionUID = 1;

  private final transient Fault fault;

  public FileFault(Fault.Kind kind, String message) {
    this(kind, null, message);
  }

  FileFault(Fault.Kind kind, @Nullable Place place, String message) {
    super(message, null, false, false);
    this.fault = new Fault(kind, place, () -> message);
  }

  /** For a file with nothing like a board; the hint may be empty. */
  static FileFault noBoard(String sizeHint) {
    return noBoard(
        "no line holds the cells of a board",
        sizeHint.isEmpty() ? "write one row a line, or one whole board a line" : sizeHint);
  }

  static FileFault noBoard(String cause, String cure) {
    return new FileFault(Fault.Kind.NO_BOARD, cause + "; " + cure);
  }

  /** Says in a user's words why reading failed. */
  public static FileFault unreadable(IOException cause) {
    String message;
    if (cause instanceof NoSuchFileException) {
      message = "no such file or directory; check the path, and where it points if it is a link";
    } else if (cause instanceof AccessDeniedException) {
      message = "permission denied; give this user read access";
    } else if (cause instanceof EOFException) {
      message = "the gzip archive is cut off; copy or compress it again";
    } else if (cause instanceof ZipException) {
      message = "the gzip archive is damaged (" + reason(cause) + "); copy or compress it again";
    } else {
      message = reason(cause) + "; check that the path leads to a readable file";
    }
    return new FileFault(Fault.Kind.UNREADABLE, message);
  }

  /** The system's reason for a failure, without the path. */
  public static String reason(IOException cause) {
    if (cause instanceof NoSuchFileException) {
      // A missing file has its own message when reading; when writing, its directory is missing.
      return "no such directory";
    }
    if (cause instanceof AccessDeniedException) {
      return "permission denied";
    }
    String reason = cause instanceof FileSystemException e ? e.getReason() : cause.getMessage();
    return Objects.requireNonNullElse(reason, "input/output error").toLowerCase(Locale.ROOT);
  }

  public Fault fault() {
    return fault;
  }
}
