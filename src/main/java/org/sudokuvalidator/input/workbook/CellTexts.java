package org.sudokuvalidator.input.workbook;

import java.math.BigDecimal;
import java.math.MathContext;

/** Writes the values of cells as a spreadsheet shows them. */
final class CellTexts {
  /** All the digits that a spreadsheet keeps. */
  private static final MathContext KEPT = new MathContext(15);

  private CellTexts() {}

  /**
   * Writes 5.0 as 5. A number of over 15 digits gets an exponent, since its trailing zeros could be
   * read as blanks.
   */
  static String number(double value) {
    if (value == (int) value) {
      return Integer.toString((int) value);
    }
    BigDecimal rounded = new BigDecimal(value, KEPT).stripTrailingZeros();
    return rounded.precision() - rounded.scale() > KEPT.getPrecision()
        ? rounded.toString()
        : rounded.toPlainString();
  }
}
