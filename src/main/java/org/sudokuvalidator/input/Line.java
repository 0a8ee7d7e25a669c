package org.sudokuvalidator.input;

/**
 * One line of a file.
 *
 * @param number counted from 1
 * @param raw as written
 * @param text as read: look-alike characters made plain and any comment cut off. An offset means
 *     the same in both.
 */
public record Line(long number, String raw, String text) {
  private static final String VERTICALS = "│┃║┆┇┊┋╎╏";
  private static final String SPACES = "\u00a0\u2007\u2009\u202f\u3000\ufeff";
  private static final int FULL_WIDTH_SHIFT = '０' - '0';

  /** Maps full-width forms, odd spaces and drawn bars to ASCII, one character to one. */
  static String plain(String raw) {
    char[] chars = raw.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      char c = chars[i];
      if (c >= '！' && c <= '～') {
        chars[i] = (char) (c - FULL_WIDTH_SHIFT);
      } else if (SPACES.indexOf(c) >= 0) {
        chars[i] = ' ';
      } else if (VERTICALS.indexOf(c) >= 0) {
        chars[i] = '|';
      }
    }
    return new String(chars);
  }

  Line upTo(int end) {
    return new Line(number, raw, text.substring(0, end));
  }

  Place at(int offset) {
    return new Place(this, offset);
  }
}
