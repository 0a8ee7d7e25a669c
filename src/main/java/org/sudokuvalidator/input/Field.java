package org.sudokuvalidator.input;

/** A piece of a line, without the spaces and quotes around it, and where it starts. */
record Field(String text, int offset) {
  private static final int LONGEST_QUOTED = 24;

  /** An empty field keeps its offset, so that it is not placed at the delimiter after it. */
  static Field trimmed(String text, int offset) {
    int start = 0;
    int end = text.length();
    while (start < end) {
      char first = text.charAt(start);
      char last = text.charAt(end - 1);
      if (Tokens.isSpace(first)) {
        start++;
      } else if (Tokens.isSpace(last)) {
        end--;
      } else if (end - start > 1 && first == last && (first == '"' || first == '\'')) {
        start++;
        end--;
      } else {
        return new Field(text.substring(start, end), offset + start);
      }
    }
    return new Field("", offset);
  }

  /** The text for a message: in quotes, and cut short if long. */
  static String quote(String text) {
    boolean fits = text.codePointCount(0, text.length()) <= LONGEST_QUOTED;
    return "'"
        + (fits ? text : text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTED)) + "...")
        + "'";
  }

  boolean isEmpty() {
    return text.isEmpty();
  }
}
