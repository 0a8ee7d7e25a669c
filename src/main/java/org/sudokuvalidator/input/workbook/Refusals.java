package org.sudokuvalidator.input.workbook;

import java.io.IOException;
import java.util.Locale;
import org.sudokuvalidator.files.Explained;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;

/** Why a workbook is not read, in a user's words. */
final class Refusals {
  private Refusals() {}

  static Explained damaged(Exception cause) {
    return new Explained(
        "the workbook or zip file is cut off or damaged; copy it again, or open it in a spreadsheet program and save it as .xlsx",
        cause);
  }

  static Explained damaged(String detail) {
    return damaged(new IOException(detail));
  }

  static FileFault otherZip() {
    return new FileFault(
        Fault.Kind.UNSUPPORTED_FILE,
        "this is a zip or an office document, but no .xlsx, .xlsm or .ods workbook; save it as one of those. A zip of boards is opened only if it is named as a file");
  }

  static FileFault password() {
    return new FileFault(
        Fault.Kind.UNSUPPORTED_FILE, "this file has a password; save a copy without one");
  }

  /** Refuses a workbook if an amount, such as that of its "parts", is over its limit. */
  static void limit(long amount, long most, String what) throws FileFault {
    if (amount > most) {
      throw new FileFault(
          Fault.Kind.UNSUPPORTED_PART,
          String.format(
              Locale.ROOT,
              "this workbook is over the limit of %,d %s; save the sheets with boards as CSV",
              most,
              what));
    }
  }
}
