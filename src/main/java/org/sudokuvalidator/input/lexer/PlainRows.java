package org.sudokuvalidator.input.lexer;

import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.places.Span;

/**
 * A shortcut for the rows that most files are made of: a digit or a blank for each cell, with one
 * kind of character or nothing between them, as in {@code 5,3, , ,7} or {@code 53..7}. {@link Cuts}
 * would give the same row, after trying each cut.
 */
final class PlainRows {
  private PlainRows() {}

  /** The row, or null for any other line. */
  static @Nullable Row of(Span line, Alphabet alphabet) {
    String text = line.text();
    int size = alphabet.size();
    if (text.length() == size) {
      // With both dots and zeros, it may be a date such as 12.4.2007.
      return text.indexOf('.') >= 0 && text.indexOf('0') >= 0 ? null : of(line, 1, false, alphabet);
    }
    char joint = text.length() == 2 * size - 1 ? text.charAt(1) : 0;
    boolean delimited = joint == ',' || joint == ';' || joint == '\t';
    boolean even = delimited || joint == ' ';
    for (int at = 3; even && at < text.length(); at += 2) {
      even = text.charAt(at) == joint;
    }
    return even ? of(line, 2, delimited, alphabet) : null;
  }

  private static @Nullable Row of(Span line, int step, boolean delimited, Alphabet alphabet) {
    int[] codes = new int[alphabet.size()];
    int highest = 0;
    int lowest = 0;
    for (int index = 0; index < codes.length; index++) {
      char c = line.text().charAt(index * step);
      codes[index] =
          c > '9' && c != '_'
              ? Alphabet.BAD
              : delimited && c == ' ' ? Alphabet.EMPTY : alphabet.code(c);
      highest = Math.max(highest, codes[index]);
      lowest = Math.min(lowest, codes[index]);
    }
    boolean hasDigit = highest > 0 || line.text().charAt(0) == '0';
    return !hasDigit || lowest == Alphabet.BAD
        ? null
        : new Row(
            line, codes, index -> line.part(index * step, index * step + 1).trimmed(), delimited);
  }
}
