package org.sudokuvalidator.cli;

import java.io.IOException;
import org.sudokuvalidator.files.Reasons;

/** A failure to write, with the name of what was being written. */
final class WriteFailure extends IOException {
  private static final long serialVersionUID = 1;

  private final String target;

  WriteFailure(String target, IOException cause) {
    super(Reasons.of(cause), cause);
    this.target = target;
  }

  String target() {
    return target;
  }
}
