package org.sudokuvalidator.input;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the fields of a line that hold a whole board, good or damaged. */
final class BoardFields {
  /** The most board fields that are looked for on one line. */
  static final int MOST = 100;

  private BoardFields() {}

  /** The board fields of a text that starts at an offset in its line; one past the most at most. */
  static List<Field> in(String text, int offset, Alphabet alphabet) {
    List<Field> fields = new ArrayList<>(2);
    for (Tokens tokens = new Tokens(text); fields.size() <= MOST && tokens.advance(); ) {
      String token = tokens.text();
      if (isBoard(token, alphabet)) {
        fields.add(new Field(token, offset + tokens.offset()));
      }
    }
    return fields;
  }

  /** The start of a board's worth of cells in even groups, such as [5, 3, ...] or 530 070 ... */
  static @Nullable Field spreadIn(String text, Alphabet alphabet) {
    int size = alphabet.size();
    if (text.length() < 2 * size * size) {
      return null;
    }
    Field first = null;
    int cells = 0;
    for (Tokens tokens = new Tokens(text); cells < size * size && tokens.advance(); ) {
      String token = tokens.text();
      if (token.length() > size || !alphabet.areCells(token)) {
        first = null;
        cells = 0;
      } else if (first == null || token.length() != first.text().length()) {
        first = new Field(token, tokens.offset());
        cells = token.length();
      } else {
        cells += token.length();
      }
    }
    return cells < size * size ? null : first;
  }

  static boolean any(String text, Alphabet alphabet) {
    return !in(text, 0, alphabet).isEmpty();
  }

  static boolean isBoard(String token, Alphabet alphabet) {
    int cells = alphabet.size() * alphabet.size();
    if (isRounded(token, cells)) {
      return true;
    }
    if (token.length() < cells / 2) {
      return false;
    }
    // NumPy writes one cell as 5.000000000000000000e+00, which is longer than a 4x4 board.
    if (token.length() != cells
        && token.indexOf('.') == 1
        && alphabet.code(token) != Alphabet.BAD) {
      return false;
    }
    return hasRun(token, cells / 2, alphabet)
        || (token.length() == cells && hasFewStrangers(token, alphabet));
  }

  /** Whether a spreadsheet took a board for a number and wrote it as 5.3E+80. */
  static boolean isRounded(String token, int cells) {
    if (token.length() < "5E+8".length() || !Tokens.isDigit(token.charAt(0))) {
      return false;
    }
    int e = Math.max(token.indexOf('E'), token.indexOf('e'));
    // A point or a plus tells a number from a hash such as 5e80. After a decimal comma, only the
    // digits that follow it are in the token.
    boolean signed = token.startsWith("+", e + 1);
    boolean point = token.charAt(1) == '.';
    if (e < 0 || !(point || signed) || !Tokens.isDigits("0" + token.substring(point ? 2 : 0, e))) {
      return false;
    }
    String exponent = token.substring(signed ? e + 2 : e + 1);
    return exponent.length() <= 3
        && Tokens.isDigits(exponent)
        && Integer.parseInt(exponent) >= cells / 2;
  }

  /** Dashes or stars alone are an ornament, however many. */
  private static boolean hasRun(String token, int length, Alphabet alphabet) {
    int run = 0;
    int marks = 0;
    for (int i = 0; i < token.length(); i++) {
      int code = alphabet.code(token.charAt(i));
      run = code == Alphabet.BAD ? 0 : run + 1;
      marks = run == 0 ? 0 : marks + (Alphabet.isWeak(code) ? 1 : 0);
      if (run >= length && marks < run) {
        return true;
      }
    }
    return false;
  }

  /** A board with an unknown blank has no long run, but must not be passed over like an id. */
  private static boolean hasFewStrangers(String token, Alphabet alphabet) {
    BitSet strangers = new BitSet();
    for (int i = 0; i < token.length(); i++) {
      if (!alphabet.isCell(token.charAt(i))) {
        strangers.set(token.charAt(i));
      }
    }
    return strangers.cardinality() <= 2 && !Tokens.consistsOf(token, "=~#─═━");
  }
}
