package org.sudokuvalidator.input.bytes;

import java.io.IOException;

/** Input that cannot be decoded, such as a damaged archive. The message says how to fix it. */
public final class BadBytes extends IOException {
  private static final long serialVersionUID = 1;

  public BadBytes(String message, Throwable cause) {
    super(message, cause);
  }
}
