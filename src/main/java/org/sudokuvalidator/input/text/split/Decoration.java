package org.sudokuvalidator.input.text.split;

import org.sudokuvalidator.input.words.Tokens;

/** Lines that hold nothing: empty ones, code fences, {@code sep=}, lone brackets and rules. */
public final class Decoration {
  private static final String STROKES = "-=~*_+";
  private static final String JOINTS = "|:.' \t,;";
  private static final int SHORTEST_RULE = 3;

  private Decoration() {}

  /**
   * Whether a line, without its comment, is decoration. A layout may still read it as a row of
   * blanks.
   */
  public static boolean is(String text) {
    // Most lines start with a digit, which no decoration does.
    if (!text.isEmpty() && Tokens.isDigit(text.charAt(0))) {
      return false;
    }
    String line = text.strip();
    return line.isEmpty()
        || isRule(line)
        || isFence(line)
        || isSeparatorHint(line)
        || isBrackets(line);
  }

  /** Whether a line is the one that Markdown puts under a table's header. */
  public static boolean isAlignmentRule(String text) {
    return text.contains("|") && text.contains("-") && Tokens.consistsOf(text, "|:- \t");
  }

  private static boolean isRule(String line) {
    int strokes = 0;
    for (int i = 0; i < line.length(); i++) {
      char c = line.charAt(i);
      if (STROKES.indexOf(c) >= 0 || (c >= '─' && c <= '╿')) {
        strokes++;
      } else if (JOINTS.indexOf(c) < 0) {
        return false;
      }
    }
    // Stray marks among dots or empty cells are a row with a typo, not a rule.
    int cellLike = Tokens.count(line, '.') + Tokens.count(line, ',') + Tokens.count(line, ';');
    return strokes >= SHORTEST_RULE
        && (strokes > cellLike || (line.contains("---") && !line.contains(".")));
  }

  private static boolean isFence(String line) {
    if (!line.startsWith("```") && !line.startsWith("~~~")) {
      return false;
    }
    for (int i = 0; i < line.length(); i++) {
      if (!Character.isLetter(line.charAt(i)) && "`~+ ".indexOf(line.charAt(i)) < 0) {
        return false;
      }
    }
    return true;
  }

  private static boolean isSeparatorHint(String line) {
    int start = line.startsWith("\"") ? 1 : 0;
    return line.regionMatches(true, start, "sep=", 0, 4)
        && Tokens.consistsOf(line.substring(start + 4), ",;|\t \"");
  }

  private static boolean isBrackets(String line) {
    return Tokens.consistsOf(line, Tokens.BRACKETS + ",; \t")
        && !Tokens.consistsOf(line, ",; \t")
        && Tokens.count(line, ',') <= 1;
  }
}
