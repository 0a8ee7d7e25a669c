package org.sudokuvalidator.input.lexer;

/**
 * A quick test for the lines that most of a long reply is made of, which saves trying to cut each.
 */
public final class Sentences {
  private static final int FEWEST_WORDS = 3;

  /** A longer token may be a board in small letters. */
  private static final int LONGEST_WORD = 13;

  private Sentences() {}

  /**
   * Whether a line has several words, and between them too few characters for a row: {@code so R3C4
   * is 7}.
   */
  public static boolean isOne(String line, int mostCells) {
    int words = 0;
    int letters = 0;
    int token = 0;
    int cells = 0;
    for (int at = 0; at < line.length(); at++) {
      char c = line.charAt(at);
      letters = c >= 'a' && (c <= 'z' || Character.isLetter(c)) ? letters + 1 : 0;
      words += letters == 2 ? 1 : 0;
      cells = letters >= 2 ? 0 : c == ' ' ? cells : cells + 1;
      token = c == ' ' || c > '~' ? 0 : token + 1;
      if (cells > mostCells || token > LONGEST_WORD) {
        return false;
      }
    }
    // These words are blanks.
    return words >= FEWEST_WORDS
        && !line.contains("None")
        && !line.contains("null")
        && !line.contains("nan");
  }
}
