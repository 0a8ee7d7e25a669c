package org.sudokuvalidator.input.table;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.CellReader;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.words.Phrase;
import org.sudokuvalidator.input.words.Tokens;

/** Finds boards of one character a cell, good or damaged, among the other words of a text. */
public final class PackedBoards {
  /** The most board fields that are looked for on one line. */
  public static final int MOST = 100;

  /** Matches 5.3E+80. It needs a point or a plus, so that a hash such as 5e80 does not match. */
  private static final Pattern ROUNDED =
      Pattern.compile("(?:\\d\\.\\d*+[eE]\\+?|\\d++[eE]\\+)(\\d{1,3})");

  private static final Pattern QUERY_VALUE = Pattern.compile("=([^&#=]*+)");

  private PackedBoards() {}

  /** Reads a field that should be a board. */
  public static Board read(Span field, ReadOptions options) {
    int length = field.text().length();
    if (length == options.cells()) {
      return CellReader.readPacked(field, options);
    }
    String asText = "export it again with the column formatted as text";
    boolean lostZeros =
        length < options.cells() && Tokens.isDigits(field.text()) && !field.text().startsWith("0");
    String message =
        isRounded(field.text(), options.cells())
            ? "a spreadsheet has turned this board into the number "
                + field.quoted()
                + ", and its cells are lost; "
                + asText
            : "this board "
                + Phrase.hasWrongCount(length, "character", options.cells())
                + (lostZeros ? "; if a spreadsheet dropped its leading zeros, " + asText : "");
    return Board.malformed(Fault.Kind.BOARD_LENGTH, field.place(), message);
  }

  /** The boards in a text. The search stops at one more than {@link #MOST}. */
  public static List<Span> in(Span text, Alphabet alphabet) {
    List<Span> boards = new ArrayList<>(2);
    for (Tokens tokens = new Tokens(text.text()); boards.size() <= MOST && tokens.advance(); ) {
      String token = tokens.text();
      if (isBoard(token, alphabet)) {
        boards.add(
            inLink(new Span(token, text.origin(), text.offset() + tokens.offset()), alphabet));
      }
    }
    return boards;
  }

  /** Of {@code //host/play?board=530...&theme=dark}, the one value that is a board. */
  private static Span inLink(Span token, Alphabet alphabet) {
    int query = token.text().indexOf('?');
    if (query < 0 || token.text().indexOf('=', query) < 0) {
      return token;
    }
    List<MatchResult> values =
        QUERY_VALUE
            .matcher(token.text())
            .results()
            .filter(value -> isBoard(value.group(1), alphabet))
            .toList();
    return values.size() == 1 ? token.part(values.get(0).start(1), values.get(0).end(1)) : token;
  }

  /** The start of a board's worth of cells in even groups, such as [5, 3, ...] or 530 070 ... */
  public static @Nullable Span spreadIn(Span line, Alphabet alphabet) {
    String text = line.text();
    int size = alphabet.size();
    if (text.length() < 2 * size * size) {
      return null;
    }
    Span first = null;
    int cells = 0;
    for (Tokens tokens = new Tokens(text); cells < size * size && tokens.advance(); ) {
      String token = tokens.text();
      if (token.length() > size || !alphabet.areCells(token)) {
        first = null;
        cells = 0;
      } else if (first == null || token.length() != first.text().length()) {
        first = line.part(tokens.offset(), tokens.offset() + token.length());
        cells = token.length();
      } else {
        cells += token.length();
      }
    }
    return cells < size * size ? null : first;
  }

  /**
   * Whether a text is nothing but cells of one character, and no ornament such as a line of dashes.
   */
  public static boolean isPacked(String text, Alphabet alphabet) {
    return alphabet.areCells(text)
        && (!Alphabet.isWeak(alphabet.code(text.charAt(0)))
            || hasRun(text, text.length(), alphabet));
  }

  public static boolean any(String text, Alphabet alphabet) {
    for (Tokens tokens = new Tokens(text); tokens.advance(); ) {
      if (isBoard(tokens.text(), alphabet)) {
        return true;
      }
    }
    return false;
  }

  public static boolean isBoard(String token, Alphabet alphabet) {
    int cells = alphabet.size() * alphabet.size();
    if (isRounded(token, cells)) {
      return true;
    }
    if (token.length() < cells / 2) {
      return false;
    }
    // NumPy writes one cell as 5.000000000000000000e+00, which is longer than a 4x4 board.
    if (token.length() != cells
        && token.indexOf('.') == 1
        && alphabet.code(token) != Alphabet.BAD) {
      return false;
    }
    return hasRun(token, cells / 2, alphabet)
        || (token.length() == cells && hasFewNonCells(token, alphabet));
  }

  /** Whether a text has a digit before an exponent, as {@code 5.3E+80} has. */
  public static boolean mayBeRounded(String text) {
    for (int at = 1; at < text.length(); at++) {
      if ((text.charAt(at) | ' ') == 'e'
          && (Tokens.isDigit(text.charAt(at - 1)) || text.charAt(at - 1) == '.')) {
        return true;
      }
    }
    return false;
  }

  /** Whether a spreadsheet took a board for a number and wrote it as 5.3E+80. */
  private static boolean isRounded(String token, int cells) {
    if (token.length() < "5E+8".length()
        || !Tokens.isDigit(token.charAt(0))
        || !mayBeRounded(token)) {
      return false;
    }
    Matcher number = ROUNDED.matcher(token);
    return number.matches() && Integer.parseInt(number.group(1)) >= cells / 2;
  }

  /** Whether a token has this many cells in a row. Dashes or stars alone are decoration. */
  private static boolean hasRun(String token, int length, Alphabet alphabet) {
    int run = 0;
    int marks = 0;
    for (int i = 0; i < token.length(); i++) {
      int code = alphabet.code(token.charAt(i));
      run = code == Alphabet.BAD ? 0 : run + 1;
      marks = run == 0 ? 0 : marks + (Alphabet.isWeak(code) ? 1 : 0);
      if (run >= length && marks < run) {
        return true;
      }
    }
    return false;
  }

  /**
   * Whether at most two distinct characters are not cells. A board with an unknown blank, such as
   * {@code 53oo7oooo...}, has no long run of cells but must not be passed over as an id.
   */
  private static boolean hasFewNonCells(String token, Alphabet alphabet) {
    BitSet nonCells = new BitSet();
    for (int i = 0; i < token.length(); i++) {
      if (!alphabet.isCell(token.charAt(i))) {
        nonCells.set(token.charAt(i));
      }
    }
    return nonCells.cardinality() <= 2 && !Tokens.consistsOf(token, "=~#─═━");
  }
}
