package org.sudokuvalidator.result;

import java.util.Locale;

/** How a board, a file or a run came out, from best to worst. */
public enum Status {
  VALID(0),
  INVALID(1),
  MALFORMED(3),
  UNREADABLE(4);

  private final int exitCode;
  private final String id = name().toLowerCase(Locale.ROOT);

  Status(int exitCode) {
    this.exitCode = exitCode;
  }

  public int exitCode() {
    return exitCode;
  }

  /** The name that reports use. */
  public String id() {
    return id;
  }

  Status worse(Status other) {
    return compareTo(other) < 0 ? other : this;
  }
}
