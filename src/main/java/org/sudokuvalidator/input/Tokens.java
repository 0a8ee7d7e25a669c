package org.sudokuvalidator.input;

/** A cursor over the pieces of a line, whatever sets them off. It holds one piece at a time. */
final class Tokens {
  static final String BRACKETS = "[]{}()";

  private static final boolean[] SEPARATORS = new boolean[128];

  static {
    for (char c : (ListLayout.SEPARATORS + '"').toCharArray()) {
      SEPARATORS[c] = true;
    }
  }

  private final String line;
  private int start;
  private int end;

  Tokens(String line) {
    this(line, 0);
  }

  Tokens(String line, int from) {
    this.line = line;
    end = from;
  }

  boolean advance() {
    int at = end;
    while (at < line.length() && separates(line.charAt(at))) {
      at++;
    }
    start = at;
    while (at < line.length() && !separates(line.charAt(at))) {
      at++;
    }
    end = at;
    return start < end;
  }

  String text() {
    return line.substring(start, end);
  }

  int offset() {
    return start;
  }

  static boolean separates(char c) {
    return c < SEPARATORS.length && SEPARATORS[c];
  }

  static boolean isSpace(char c) {
    return c == ' ' || c == '\t';
  }

  static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  static boolean isDigits(String text) {
    return !text.isEmpty() && consistsOf(text, "0123456789");
  }

  static boolean consistsOf(String text, String allowed) {
    for (int i = 0; i < text.length(); i++) {
      if (allowed.indexOf(text.charAt(i)) < 0) {
        return false;
      }
    }
    return true;
  }

  static boolean hasLetter(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (Character.isLetter(text.charAt(i))) {
        return true;
      }
    }
    return false;
  }

  static int count(String text, char wanted) {
    int count = 0;
    for (int at = text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, at + 1)) {
      count++;
    }
    return count;
  }

  /** Puts a space in place of each bracket, so that offsets hold. */
  static String withoutBrackets(String text) {
    String result = text;
    for (int i = 0; i < BRACKETS.length(); i++) {
      result = result.replace(BRACKETS.charAt(i), ' ');
    }
    return result;
  }
}
