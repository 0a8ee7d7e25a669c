package org.sudokuvalidator.input;

import java.util.List;
import java.util.Locale;

/** Cuts comments off lines: {@code #} or {@code //}, as a whole line or after a space. */
final class Comments {
  /** The errors, in various languages, that have no slash and end in no ! or ?. */
  private static final List<String> PLAIN_ERRORS =
      List.of("#NV", "#YOK", "#SAKNAS", "#HIÁNYZIK", "#NENÍ_K_DISPOZICI", "#GETTING_DATA");

  private Comments() {}

  static Line cut(Line line, Alphabet alphabet) {
    String text = line.text();
    if (text.indexOf('#') < 0 && text.indexOf('/') < 0) {
      return line;
    }
    List<Field> boards = BoardFields.in(text, 0, alphabet);
    int lastBoard = boards.isEmpty() ? -1 : boards.get(boards.size() - 1).offset();
    if (text.startsWith("#") && FlatBoards.delimiterOf(text, alphabet.size()) != 0) {
      lastBoard = Math.max(lastBoard, 1);
    }
    boolean quoted = false;
    for (int at = 0; at < text.length(); at++) {
      quoted ^= text.charAt(at) == '"';
      if (!quoted
          && (at == 0 || Tokens.isSpace(text.charAt(at - 1)))
          && startsAt(text, at, lastBoard, alphabet)) {
        return line.upTo(at);
      }
    }
    return line;
  }

  /** Whether a piece of text is what a spreadsheet shows for an error, such as #N/A or #WERT!. */
  static boolean isSpreadsheetError(String token) {
    return token.startsWith("#")
        && token.length() > 2
        && token.equals(token.toUpperCase(Locale.ROOT))
        && Tokens.hasLetter(token)
        && (token.endsWith("!")
            || token.endsWith("?")
            || token.indexOf('/') == 2
            || PLAIN_ERRORS.contains(token));
  }

  private static boolean startsAt(String text, int at, int lastBoard, Alphabet alphabet) {
    if (text.charAt(at) != '#') {
      return text.startsWith("//", at) && !alphabet.isCell('/');
    }
    Tokens tokens = new Tokens(text, at);
    tokens.advance();
    String token = tokens.text();
    boolean endsField = isDelimiterAt(text, at + token.length());
    if (Tokens.consistsOf(token, "#")) {
      return !endsField && !alphabet.isCell('#');
    }
    // Ahead of a board, #12 is an id, and so is the end of a name such as "Times #A12,".
    boolean isId = lastBoard > at && (Tokens.isDigit(token.charAt(1)) || (at > 0 && endsField));
    return (!isId || BoardFields.isBoard(token, alphabet))
        && !isSpreadsheetError(token)
        && !alphabet.isCell('#');
  }

  private static boolean isDelimiterAt(String text, int from) {
    int at = from;
    while (text.startsWith(" ", at)) {
      at++;
    }
    return text.startsWith(",", at) || text.startsWith(";", at);
  }
}
