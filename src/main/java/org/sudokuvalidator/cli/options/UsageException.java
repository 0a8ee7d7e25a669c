package org.sudokuvalidator.cli.options;

/** A command line that cannot be obeyed. Nothing has been checked. */
public final class UsageException extends Exception {
  private static final long serialVersionUID = 1;

  private final String reason;

  public UsageException(String reason) {
    super(reason);
    this.reason = reason;
  }

  /** From a library or a constructor whose message is written for the user. */
  UsageException(RuntimeException cause) {
    this(String.valueOf(cause.getMessage()));
  }

  public String reason() {
    return reason;
  }
}
