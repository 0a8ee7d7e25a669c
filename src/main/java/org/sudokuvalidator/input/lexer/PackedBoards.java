package org.sudokuvalidator.input.lexer;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.CellReader;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.Shape;
import org.sudokuvalidator.input.places.Span;
import org.sudokuvalidator.input.words.Phrase;
import org.sudokuvalidator.input.words.Tokens;

/** Boards that are written as one word, good or damaged: {@code 53..7....6..195...}. */
public final class PackedBoards {
  /** Matches 5.3E+80. It needs a point or a plus, so that a hash such as 5e80 does not match. */
  private static final Pattern ROUNDED =
      Pattern.compile("(?:\\d\\.\\d*+[eE]\\+?|\\d++[eE]\\+)(\\d{1,3})");

  /** Beside the usual separators, these set a board off in a link, a tag or a comment. */
  private static final String MARKUP = "=&<>#`/";

  /** A shorter word of digits is more likely a time or an id than a damaged board. */
  private static final int SHORTEST = 14;

  private static final boolean[] BOUNDS = new boolean[128];

  static {
    for (char c = 0; c < BOUNDS.length; c++) {
      BOUNDS[c] = Tokens.separates(c) || MARKUP.indexOf(c) >= 0;
    }
  }

  private PackedBoards() {}

  /** The words of a text that are boards. */
  public static List<Span> in(Span line, Shape shape) {
    String text = line.text();
    List<Span> boards = List.of();
    if (text.length() < shortest(shape) && text.indexOf('E') < 0 && text.indexOf('e') < 0) {
      return boards;
    }
    int start = 0;
    for (int at = 0; at <= text.length(); at++) {
      char c = at < text.length() ? text.charAt(at) : ' ';
      if (c < BOUNDS.length && BOUNDS[c] && !shape.alphabet().isCell(c)) {
        if (at - start >= "5E+80".length() && isBoard(text, start, at, shape)) {
          boards = boards.isEmpty() ? new ArrayList<>(2) : boards;
          boards.add(line.part(start, at));
        }
        start = at + 1;
      }
    }
    return boards;
  }

  private static int shortest(Shape shape) {
    return Math.max(SHORTEST, shape.cells() / 3);
  }

  private static boolean isBoard(String text, int start, int end, Shape shape) {
    Alphabet alphabet = shape.alphabet();
    int cells = alphabet.size() * alphabet.size();
    int length = end - start;
    if (length < shortest(shape)) {
      return isRounded(text, start, end, cells);
    }
    int values = 0;
    int others = 0;
    for (int at = start; at < end; at++) {
      int code = alphabet.code(text.charAt(at));
      values += code > 0 ? 1 : 0;
      others += code == Alphabet.BAD ? 1 : 0;
    }
    int first = alphabet.code(text.charAt(start));
    if (values == 0) {
      // A line of dashes or stars is a rule, unless the file uses them as blanks.
      return length == cells
          && others == 0
          && (!Alphabet.isWeak(first) || shape.usesAsBlank(first));
    }
    if (length == cells) {
      // An unknown blank, as in 53oo7oooo..., must not make an id of a board.
      return others * 10 <= length
          || text.substring(start, end)
                  .chars()
                  .filter(c -> !alphabet.isCell((char) c))
                  .distinct()
                  .count()
              <= 2;
    }
    // NumPy writes one cell as 5.000000000000000000e+00.
    return isRounded(text, start, end, cells)
        || (others * 10 <= length
            && length <= 2 * cells + 1
            && alphabet.code(text, start, end) == Alphabet.BAD);
  }

  /** Whether a spreadsheet took a board for a number, and wrote it as 5.3E+80. */
  private static boolean isRounded(String text, int start, int end, int cells) {
    if (!Tokens.isDigit(text.charAt(start))) {
      return false;
    }
    boolean hasExponent = false;
    for (int at = Math.max(start + 1, end - "E+624".length()); at < end - 1; at++) {
      hasExponent |= text.charAt(at) == 'E' || text.charAt(at) == 'e';
    }
    if (!hasExponent) {
      return false;
    }
    Matcher number = ROUNDED.matcher(text).region(start, end);
    int exponent = number.matches() ? Integer.parseInt(number.group(1)) : 0;
    return exponent >= cells / 2 && exponent < cells;
  }

  /** Reads a word that should be a board. */
  public static Board read(Span word, Shape shape) {
    String text = word.text();
    int cells = shape.cells();
    if (text.length() == cells) {
      int[] codes = new int[cells];
      for (int index = 0; index < cells; index++) {
        codes[index] = shape.alphabet().code(text.charAt(index));
      }
      return CellReader.read(word, codes, word::character, List.of(), shape);
    }
    String asText = "export it again with the column formatted as text";
    boolean lostZeros = text.length() < cells && Tokens.isDigits(text) && !text.startsWith("0");
    String message =
        isRounded(text, 0, text.length(), cells)
            ? "a spreadsheet has turned this board into the number "
                + word.quoted()
                + ", and its cells are lost; "
                + asText
            : "this board "
                + Phrase.hasWrongCount(text.length(), "character", cells)
                + (lostZeros ? "; if a spreadsheet dropped its leading zeros, " + asText : "");
    return Board.malformed(Fault.Kind.BOARD_LENGTH, word, message);
  }
}
