package org.sudokuvalidator.cli;

/** A command line that cannot be obeyed. Nothing has been checked. */
final class UsageException extends Exception {
  private static final long serialVersionUID = 1;

  private final String reason;

  UsageException(String reason) {
    super(reason);
    this.reason = reason;
  }

  /** From a library or a constructor whose message is written for the user. */
  UsageException(RuntimeException cause) {
    this(String.valueOf(cause.getMessage()));
  }

  String reason() {
    return reason;
  }
}
