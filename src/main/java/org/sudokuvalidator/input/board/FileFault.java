package org.sudokuvalidator.input.board;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A fault that ends the reading of a file. */
public final class FileFault extends Exception {
  private static final long serialVersionUID = 1;

  private final transient Fault fault;

  public FileFault(Fault fault) {
    super(fault.message() + fault.advice(), null, false, false);
    this.fault = fault;
  }

  public FileFault(Fault.Kind kind, String message) {
    this(new Fault(kind, null, message));
  }

  public Fault fault() {
    return fault;
  }

  /**
   * Throws a fault or an I/O failure that was held back until the input before it had been taken.
   */
  public static void rethrow(@Nullable Exception held) throws FileFault, IOException {
    if (held instanceof FileFault fault) {
      throw fault;
    }
    if (held instanceof IOException failure) {
      throw failure;
    }
  }
}
