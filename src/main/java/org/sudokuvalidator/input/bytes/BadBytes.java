package org.sudokuvalidator.input.bytes;

import java.io.IOException;

/** Bytes that were read but make no sense. The message gives the cause and the cure. */
public final class BadBytes extends IOException {
  private static final long serialVersionUID = 1;

  public BadBytes(String message, Throwable cause) {
    super(message, cause);
  }
}
