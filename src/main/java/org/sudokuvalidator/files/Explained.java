package org.sudokuvalidator.files;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A failure to read whose message already gives the cause and the cure, in a user's words. */
public final class Explained extends IOException {
  private static final long serialVersionUID = 1;

  Explained(String message) {
    this(message, null);
  }

  public Explained(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
