package org.sudokuvalidator.input.words;

import java.util.List;
import java.util.Locale;
import java.util.Set;

/** What programs write where a board should be. */
public final class Failures {
  /** The errors, in various languages, that have no slash and end in no ! or ?. */
  private static final List<String> PLAIN_ERRORS =
      List.of("#NV", "#YOK", "#SAKNAS", "#HIÁNYZIK", "#NENÍ_K_DISPOZICI", "#GETTING_DATA");

  private static final Set<String> NON_ANSWERS =
      Set.of(
          "no not none null nan na n/a error fail failed false invalid impossible timeout unsat unsolved unsolvable"
              .split(" "));

  private Failures() {}

  /** Whether a field starts with a word that no column would be called, such as {@code none}. */
  public static boolean isNonAnswer(String field) {
    Tokens words = new Tokens(field.toLowerCase(Locale.ROOT));
    return words.advance() && NON_ANSWERS.contains(words.text());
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
