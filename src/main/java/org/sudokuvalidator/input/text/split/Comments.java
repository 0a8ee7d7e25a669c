package org.sudokuvalidator.input.text.split;

import java.util.List;
import java.util.function.Consumer;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.table.PackedBoards;
import org.sudokuvalidator.input.words.Failures;
import org.sudokuvalidator.input.words.Tokens;

/** Cuts comments off lines: {@code #} or {@code //}, as a whole line or after a space. */
public final class Comments {
  private Comments() {}

  /** The line up to its comment, such as {@code 5 3 0} of {@code 5 3 0 # hard}. */
  public static Span cut(Span line, Alphabet alphabet) {
    String text = line.text();
    if (text.indexOf('#') < 0 && text.indexOf('/') < 0) {
      return line;
    }
    List<Span> boards = PackedBoards.in(line, alphabet);
    int lastBoard = boards.isEmpty() ? -1 : boards.get(boards.size() - 1).offset() - line.offset();
    if (text.startsWith("#") && FlatBoards.delimiterOf(text, alphabet.size()) != 0) {
      lastBoard = Math.max(lastBoard, 1);
    }
    boolean quoted = false;
    for (int at = 0; at < text.length(); at++) {
      quoted ^= text.charAt(at) == '"';
      if (!quoted
          && (at == 0 || Tokens.isSpace(text.charAt(at - 1)))
          && startsAt(text, at, lastBoard, alphabet)) {
        return line.part(0, at);
      }
    }
    return line;
  }

  /**
   * Records the comment that was cut off a line as passed over. One that holds a board or a row is
   * recorded as a title, so that it is reported.
   */
  public static void account(Span whole, Span cut, Alphabet alphabet, Consumer<Entry> out) {
    if (cut.text().length() == whole.text().length()) {
      return;
    }
    Span comment = whole.part(cut.text().length(), whole.text().length());
    if (PackedBoards.any(comment.text(), alphabet)
        || (cut.text().isBlank() && isRow(comment.text().replaceFirst("^[#/]+", ""), alphabet))) {
      out.accept(new PassedOver(PassedOver.Kind.TITLE, comment));
    } else if (cut.text().isBlank()) {
      out.accept(new PassedOver(PassedOver.Kind.COMMENT, comment));
    }
  }

  private static boolean isRow(String text, Alphabet alphabet) {
    String cells = String.join("", Tokens.of(text));
    return alphabet.areCells(cells)
        && cells.chars().anyMatch(c -> alphabet.code((char) c) > 0)
        && (cells.length() == alphabet.size()
            || Tokens.of(text).size() == alphabet.size()
            || Tokens.count(text, ',') == alphabet.size() - 1);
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
    // The number of "Case #3" is part of its title.
    boolean numbersTitle =
        Tokens.isDigits(token.substring(1))
            && Tokens.hasWord(text.substring(Math.max(0, at - Tokens.SHORTEST_WORD - 1), at));
    // Ahead of a board, #12 is an id, and so is the end of a name such as "Times #A12,".
    boolean isId =
        numbersTitle
            || (lastBoard > at && (Tokens.isDigit(token.charAt(1)) || (at > 0 && endsField)));
    return (!isId || PackedBoards.isBoard(token, alphabet))
        && !Failures.isSpreadsheetError(token)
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
