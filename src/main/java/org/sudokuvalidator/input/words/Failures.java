package org.sudokuvalidator.input.words;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recognizes the text that a failed program writes in place of a board. */
public final class Failures {
  /** The spreadsheet errors, in various languages, that have no slash and do not end in ! or ?. */
  private static final List<String> PLAIN_ERRORS =
      List.of("#NV", "#YOK", "#SAKNAS", "#HIÁNYZIK", "#NENÍ_K_DISPOZICI", "#GETTING_DATA");

  private static final Set<String> NON_ANSWERS =
      Set.of(
          "no not none null nan na n/a error fail failed false invalid impossible timeout unsat unsolved unsolvable"
              .split(" "));

  private static final Pattern REPORT =
      Pattern.compile(
          "(?i)\\b(?:no solutions?|unsolvable|not solvable|(?:could ?n[o']t|can ?not|can't) (?:be )?solved?|failed|gave up"
              + "|time ?outs?|timed out|killed|errors?|exceptions?|(?-i:[A-Z]\\w*(?:Error|Exception))|traceback|n/a)\\b");

  /**
   * Text before a failure word that cancels it: {@code No errors}, {@code 0 failed}, {@code by
   * trial and error}.
   */
  private static final Pattern NEGATION =
      Pattern.compile("(?i)\\b(?:no|not|without|without any|never|zero|0|trial and) $");

  /**
   * Text after a failure word that makes it a statistic or a setting: {@code Errors found: 0} or
   * {@code Timeout: 30 s}, but not {@code Error: 429 Too Many}.
   */
  private static final Pattern FIGURE =
      Pattern.compile(
          "(?i)(?: *+[:=]|(?<=s)[ \\p{L}]{0,20}[:=]?| (?:set to|limit:?|is|of)) *+\\d[\\d.]*+ ?\\p{L}{0,7}+ *+(?:$|[,;.)])| *+[:=] *+(?:none|no|false) *$| ++0\\b");

  private static final int LONGEST_NEGATION = 14;

  /** A failure is reported at once. Further down, these words are part of something else. */
  private static final int LONGEST_SEARCHED = 2000;

  private Failures() {}

  /**
   * Whether a text has words that report a failure, such as {@code Timed out after 30 s}, or is the
   * empty string or list of a program that found nothing.
   */
  public static boolean areReported(String text) {
    if (text.equals("\"\"") || text.equals("[]")) {
      return true;
    }
    if (text.length() < 3) {
      return false;
    }
    String words = text.substring(0, Math.min(text.length(), LONGEST_SEARCHED)).replace('_', ' ');
    for (Matcher report = REPORT.matcher(words); report.find(); ) {
      String before =
          words.substring(Math.max(0, report.start() - LONGEST_NEGATION), report.start());
      if (!NEGATION.matcher(before).find()
          && !FIGURE
              .matcher(words)
              .region(report.end(), words.length())
              .useTransparentBounds(true)
              .lookingAt()) {
        return true;
      }
    }
    return false;
  }

  /** Whether a field is a failed answer, such as {@code none}, and so not a column's name. */
  public static boolean isNonAnswer(String field) {
    Tokens words = new Tokens(field.toLowerCase(Locale.ROOT));
    return (words.advance() && NON_ANSWERS.contains(words.text())) || areReported(field);
  }

  /** Whether a token is what a spreadsheet shows for an error, such as #N/A or #WERT!. */
  public static boolean isSpreadsheetError(String token) {
    return token.startsWith("#")
        && token.length() > 2
        && token.equals(token.toUpperCase(Locale.ROOT))
        && Tokens.hasLetter(token)
        && (token.endsWith("!")
            || token.endsWith("?")
            || token.indexOf('/') == 2
            || PLAIN_ERRORS.contains(token));
  }
}
