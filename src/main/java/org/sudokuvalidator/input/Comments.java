package org.sudokuvalidator.input;

import java.util.List;
import java.util.Locale;

/** Cuts comments off lines: {@code #} or {@code //}, as a whole line or after a space. */
final class Comments {
  private Comments() {}

  static Line cut(Line line, Alphabet alphabet) {
    String text = line.text();
    if (text.indexOf('#') < 0 && text.indexOf('/') < 0) {
      return line;
    }
    List<Field> boards = BoardFields.in(text, 0, alphabet);
    int lastBoard = boards.isEmpty() ? -1 : boards.get(boards.size() - 1).offset();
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
            || token.equals("#NV"));
  }

  private static boolean startsAt(String text, int at, int lastBoard, Alphabet alphabet) {
    if (text.charAt(at) != '#') {
      return text.startsWith("//", at) && !alphabet.isCell('/');
    }
    int end = at;
    while (end < text.length() && !Tokens.separates(text.charAt(end))) {
      end++;
    }
    String token = text.substring(at, end);
    while (end < text.length() && text.charAt(end) == ' ') {
      end++;
    }
    boolean isField =
        Tokens.consistsOf(token, "#") && (text.startsWith(",", end) || text.startsWith(";", end));
    boolean isId =
        lastBoard > at
            && Tokens.isDigits(token.substring(1))
            && !BoardFields.isBoard(token, alphabet);
    return !isField && !isId && !isSpreadsheetError(token) && !alphabet.isCell('#');
  }
}
