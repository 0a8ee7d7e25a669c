package org.sudokuvalidator.input.words;

import java.util.ArrayList;
import java.util.List;

/** A cursor over the tokens of a line, which spaces, delimiters, quotes or brackets separate. */
public final class Tokens {
  public static final String BRACKETS = "[]{}()";

  private static final String VERTICALS = "│┃║┆┇┊┋╎╏";
  private static final String SPACES = "\u00a0\u2007\u2009\u202f\u3000\ufeff";
  private static final int FULL_WIDTH_SHIFT = '０' - '0';
  private static final boolean[] SEPARATORS = new boolean[128];

  static {
    for (char c : (" \t\r\n,;:|'\"" + BRACKETS).toCharArray()) {
      SEPARATORS[c] = true;
    }
  }

  private final String line;
  private int start;
  private int end;

  public Tokens(String line) {
    this(line, 0);
  }

  public Tokens(String line, int from) {
    this.line = line;
    end = from;
  }

  public boolean advance() {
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

  public String text() {
    return line.substring(start, end);
  }

  public int length() {
    return end - start;
  }

  public int offset() {
    return start;
  }

  /** Every token of a text that is known to be short. */
  public static List<String> of(String text) {
    List<String> all = new ArrayList<>();
    for (Tokens tokens = new Tokens(text); tokens.advance(); ) {
      all.add(tokens.text());
    }
    return all;
  }

  /** A line without the spaces and delimiters at its ends: {@code Monday} of {@code ,Monday,,,}. */
  public static String unpadded(String line) {
    int start = 0;
    int end = line.length();
    while (start < end && isPadding(line.charAt(start))) {
      start++;
    }
    while (start < end && isPadding(line.charAt(end - 1))) {
      end--;
    }
    return line.substring(start, end);
  }

  private static boolean isPadding(char c) {
    return isSpace(c) || c == ',' || c == ';';
  }

  /** The text with one 0 for each run of digits, so that Grid 01 and Grid 2 are alike. */
  public static String withoutNumbers(String text) {
    char[] form = new char[text.length()];
    int length = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (!isDigit(c) || length == 0 || form[length - 1] != '0') {
        form[length++] = isDigit(c) ? '0' : c;
      }
    }
    return length == 0 ? "" : new String(form, 0, length);
  }

  /** Whether two texts are the same apart from their numbers. */
  public static boolean areAlike(String one, String other) {
    int at = 0;
    int otherAt = 0;
    while (at < one.length() && otherAt < other.length()) {
      if (isDigit(one.charAt(at)) && isDigit(other.charAt(otherAt))) {
        at = skipDigits(one, at);
        otherAt = skipDigits(other, otherAt);
      } else if (one.charAt(at++) != other.charAt(otherAt++)) {
        return false;
      }
    }
    return at == one.length() && otherAt == other.length();
  }

  /** The index of the first character at or after another that is no digit. */
  public static int skipDigits(String text, int from) {
    int at = from;
    while (at < text.length() && isDigit(text.charAt(at))) {
      at++;
    }
    return at;
  }

  /** Maps full-width forms, odd spaces and drawn bars to ASCII, one character to one. */
  public static String plain(String raw) {
    char[] chars = null;
    for (int i = 0; i < raw.length(); i++) {
      char c = raw.charAt(i);
      if (c > '~' && plain(c) != c) {
        chars = chars == null ? raw.toCharArray() : chars;
        chars[i] = plain(c);
      }
    }
    return chars == null ? raw : new String(chars);
  }

  private static char plain(char c) {
    if (c >= '！' && c <= '～') {
      return (char) (c - FULL_WIDTH_SHIFT);
    }
    return SPACES.indexOf(c) >= 0 ? ' ' : VERTICALS.indexOf(c) >= 0 ? '|' : c;
  }

  public static boolean separates(char c) {
    return c < SEPARATORS.length && SEPARATORS[c];
  }

  public static boolean isSpace(char c) {
    return c == ' ' || c == '\t';
  }

  public static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  public static boolean isDigits(String text) {
    return !text.isEmpty() && skipDigits(text, 0) == text.length();
  }

  public static boolean consistsOf(String text, String allowed) {
    for (int i = 0; i < text.length(); i++) {
      if (allowed.indexOf(text.charAt(i)) < 0) {
        return false;
      }
    }
    return true;
  }

  public static boolean hasLetter(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (Character.isLetter(text.charAt(i))) {
        return true;
      }
    }
    return false;
  }

  /** Whether there are two letters in a row. A byte that did not decode counts as one. */
  public static boolean hasWord(String text) {
    int run = 0;
    for (int i = 0; i < text.length() && run < 2; i++) {
      run = isLetter(text.charAt(i)) ? run + 1 : 0;
    }
    return run == 2;
  }

  public static boolean isLetter(char c) {
    return c >= 'A' && (Character.isLetter(c) || c == '\ufffd');
  }

  /** The index of the first character at or after another that is none of some. */
  public static int skip(String text, int from, String skipped) {
    int at = from;
    while (at < text.length() && skipped.indexOf(text.charAt(at)) >= 0) {
      at++;
    }
    return at;
  }

  public static int indentOf(String line) {
    int at = 0;
    while (at < line.length() && isSpace(line.charAt(at))) {
      at++;
    }
    return at;
  }

  public static int count(String text, char wanted) {
    int count = 0;
    for (int at = text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, at + 1)) {
      count++;
    }
    return count;
  }

  /** Puts a space in place of each bracket, so that offsets hold. */
  public static String withoutBrackets(String text) {
    String result = text;
    for (int i = 0; i < BRACKETS.length(); i++) {
      result = result.replace(BRACKETS.charAt(i), ' ');
    }
    return result;
  }
}
