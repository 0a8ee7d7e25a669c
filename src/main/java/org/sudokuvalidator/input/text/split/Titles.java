package org.sudokuvalidator.input.text.split;

import java.util.Locale;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.Row;
import org.sudokuvalidator.input.table.PackedBoards;
import org.sudokuvalidator.input.words.Failures;
import org.sudokuvalidator.input.words.Tokens;

/** Tells the lines of a grid file that name a board from those that may be part of one. */
public final class Titles {
  private static final int SHORTEST_WORD = 3;

  private final Alphabet alphabet;
  private final boolean packed;
  private final String marksInUse;

  public Titles(Alphabet alphabet, RowSyntax syntax, String marksInUse) {
    this.alphabet = alphabet;
    this.packed = syntax == RowSyntax.PACKED;
    this.marksInUse = marksInUse;
  }

  /** Before the layout is known: whether a line has enough of a row to vote on it. */
  public static boolean mayBeRow(String text, Alphabet alphabet) {
    int size = alphabet.size();
    RowSyntax syntax = RowSyntax.of(text, size);
    Titles titles = new Titles(alphabet, syntax, Alphabet.MARKS);
    int values = titles.valuesIn(text);
    if (titles.hasWord(text)) {
      return values * 2 >= size
          || (values > 0
              && Tokens.count(text, syntax.delimiter) >= size - 1
              && syntax.delimiter != ' ');
    }
    return syntax != RowSyntax.PACKED
        || (titles.cellCharacters(text) * 2 >= size && !isSizeLine(text, size));
  }

  /** Whether a line is one or two small numbers, as stand at the top of some files. */
  public static boolean isSizeLine(String text, int size) {
    int numbers = 0;
    int digits = 0;
    for (Tokens tokens = new Tokens(text); tokens.advance(); numbers++) {
      if (!Tokens.isDigits(tokens.text())) {
        return false;
      }
      digits += tokens.text().length();
    }
    return numbers >= 1 && numbers <= 2 && digits < size;
  }

  /** Whether a line is a title. The row is what it splits into. */
  public boolean is(String text, Row row) {
    return hasWord(text)
        && valuesIn(text) * 2 < alphabet.size()
        && !holdsValueAmongFields(row)
        && !hasRunOfCells(text)
        && !PackedBoards.any(text, alphabet);
  }

  /** Whether a row has all its fields and a value in one, however sparse and wordy it is. */
  private boolean holdsValueAmongFields(Row row) {
    return !packed && row.width >= alphabet.size() && row.texts().stream().anyMatch(this::isValue);
  }

  public boolean hasWord(String text) {
    for (Tokens tokens = new Tokens(text); tokens.advance(); ) {
      String token = tokens.text();
      if (token.length() >= SHORTEST_WORD && !isValue(token) && hasWordIn(token)) {
        return true;
      }
    }
    return false;
  }

  private boolean hasWordIn(String token) {
    int start = 0;
    for (int at = 0; at <= token.length(); at++) {
      if (at == token.length() || !Character.isLetter(token.charAt(at))) {
        if (at - start >= SHORTEST_WORD
            && isWord(token.substring(start, at).toLowerCase(Locale.ROOT))) {
          return true;
        }
        start = at + 1;
      }
    }
    return false;
  }

  private boolean isWord(String letters) {
    boolean cells = packed && cellCharacters(letters) == letters.length();
    return !cells && !letters.equals("nan") && !Tokens.consistsOf(letters, "x");
  }

  /** How many cells' worth of values a line holds. */
  private int valuesIn(String text) {
    int values = 0;
    int groups = 0;
    int cellsInGroups = 0;
    for (Tokens tokens = new Tokens(text); tokens.advance(); ) {
      String token = tokens.text();
      int cells = packed ? cellCharacters(token) : 0;
      if (cells == token.length()) {
        groups++;
        cellsInGroups += cells;
      } else if (token.length() == alphabet.size() && !Character.isLetter(token.charAt(0))) {
        values += cells;
      } else if (isValue(token)) {
        values++;
      }
    }
    // One number, as in "Puzzle 12345", is one value; several may be the boxes of a packed row.
    return values + (groups > 1 ? cellsInGroups : groups);
  }

  private boolean isValue(String text) {
    if (text.length() == 1) {
      return isCell(text.charAt(0));
    }
    return !text.isEmpty()
        && (alphabet.code(text) != Alphabet.BAD || Failures.isSpreadsheetError(text));
  }

  private boolean hasRunOfCells(String text) {
    int run = 0;
    for (int i = 0; i < text.length() && run < alphabet.size(); i++) {
      run = isCell(text.charAt(i)) ? run + 1 : 0;
    }
    return run == alphabet.size();
  }

  private int cellCharacters(String text) {
    int count = 0;
    for (int i = 0; i < text.length(); i++) {
      count += isCell(text.charAt(i)) ? 1 : 0;
    }
    return count;
  }

  /** The dashes of a date are not cells, unless the file's blanks are dashes. */
  private boolean isCell(char c) {
    int code = alphabet.code(c);
    return code != Alphabet.BAD
        && (!Alphabet.isWeak(code) || marksInUse.indexOf(Character.toLowerCase(c)) >= 0);
  }
}
