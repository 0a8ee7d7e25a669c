package org.sudokuvalidator.input;

/** How a file is written. It is decided once, from the file's head, and then held. */
public sealed interface Layout permits GridLayout, ListLayout {
  /** In a user's words, for a verbose report. */
  String describe();

  /** Advice if the file has the shape of another size, else empty. */
  String sizeHint();

  /** What {@link #describe()} says of plain rows with commas or semicolons. */
  static String describeCsv(char delimiter) {
    return (delimiter == ';' ? RowSyntax.SEMICOLONS : RowSyntax.COMMAS).description;
  }
}
