package org.sudokuvalidator.input.board;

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
}
