package org.sudokuvalidator.report.display;

import java.util.Locale;

/** Keeps text from users' files and file names from acting on a terminal, a CI log or XML. */
public final class Escapes {
  private Escapes() {}

  /** Writes control, invisible and direction-changing characters as escapes. */
  public static String visible(String text) {
    StringBuilder shown = new StringBuilder(0);
    int start = 0;
    for (int at = 0; at < text.length(); ) {
      int c = text.codePointAt(at);
      int next = at + Character.charCount(c);
      if (isUnsafe(c)) {
        shown.append(text, start, at).append(escape(c));
        start = next;
      }
      at = next;
    }
    // GitHub Actions obeys its older commands anywhere in a line.
    return (start == 0 ? text : shown + text.substring(start)).replace("##[", "##\\[");
  }

  /** A path that may start a line. GitHub Actions obeys a line that starts with two colons. */
  public static String path(String path) {
    String shown = visible(path);
    int start = 0;
    while (start < shown.length() && Character.isSpaceChar(shown.charAt(start))) {
      start++;
    }
    return shown.startsWith("::", start) ? "./" + shown : shown;
  }

  /** Whether a code point is one that {@link #visible} writes as an escape. */
  public static boolean isUnsafe(int c) {
    if (c >= ' ' && c <= '~') {
      return false;
    }
    int type = Character.getType(c);
    return type == Character.CONTROL
        || type == Character.FORMAT
        || type == Character.SURROGATE
        || type == Character.LINE_SEPARATOR
        || type == Character.PARAGRAPH_SEPARATOR
        || c == 0xfffe
        || c == 0xffff;
  }

  private static String escape(int c) {
    return switch (c) {
      case '\t' -> "\\t";
      case '\n' -> "\\n";
      case '\r' -> "\\r";
      default -> String.format(Locale.ROOT, c <= 0xff ? "\\x%02x" : "\\u%04x", c);
    };
  }

  /** What must go before a text for a spreadsheet not to run it. */
  public static String noFormula(String text) {
    return !text.isEmpty() && "=+-@\t\r".indexOf(text.charAt(0)) >= 0 ? "'" : "";
  }
}
