package org.sudokuvalidator.input.board;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.words.Tokens;

/**
 * What a cell may hold. A cell's text has a code: its value if positive, else a kind of blank or
 * {@link #BAD}.
 */
public final class Alphabet {
  /** The kinds of blank, whose codes are -1, -2 and so on. */
  private static final List<String> MARKS =
      List.of("", "0", ".", "_", "-", "*", "?", "+", "x", "none", "null", "na", "nan", " ");

  public static final int EMPTY = -1;

  /** Also the code of any mark that the user has named as a blank. */
  public static final int ZERO = -2;

  /** A space that stands where a drawing has a cell. No text has this code by itself. */
  public static final int SPACE = -MARKS.size();

  public static final int BAD = -1 - MARKS.size();

  private static final int UNDERSCORE = -4;

  /** The first weak mark: one that may be a typo, and so is a blank only if it is used often. */
  private static final int FIRST_WEAK = -5;

  private static final String USUAL_SYMBOLS = "123456789ABCDEFGHIJKLMNOP";
  private static final int LONGEST_NUMBER = 40;

  private final int size;
  private final String symbols;
  private final boolean customSymbols;
  private final @Nullable List<String> namedBlanks;
  private final List<String> names = new ArrayList<>();
  private final int[] asciiCodes = new int[128];

  /**
   * Caches {@link #with}, since size detection tries dozens of alphabets for each file or value.
   */
  private final Map<String, Alphabet> others = new ConcurrentHashMap<>();

  /**
   * Creates an alphabet. Pass null for the default symbols or the default blanks.
   *
   * @throws IllegalArgumentException with a message for the user, if they do not fit together
   */
  public Alphabet(int size, @Nullable String symbols, @Nullable List<String> blanks) {
    this.size = size;
    this.customSymbols = symbols != null;
    this.symbols = symbols == null ? USUAL_SYMBOLS.substring(0, size) : Tokens.plain(symbols);
    if (customSymbols) {
      requireUsableSymbols();
    }
    for (int i = 0; i < size; i++) {
      names.add(customSymbols ? this.symbols.substring(i, i + 1) : Integer.toString(i + 1));
    }
    this.namedBlanks = blanks == null ? null : blanks.stream().map(this::namedBlank).toList();
    // Looking up all of ASCII would take longer than checking a board.
    Arrays.fill(asciiCodes, BAD);
    String known = this.symbols + String.join("", namedBlanks == null ? MARKS : namedBlanks);
    for (char c : (known.toLowerCase(Locale.ROOT) + known.toUpperCase(Locale.ROOT)).toCharArray()) {
      if (c < asciiCodes.length && c != ' ') {
        asciiCodes[c] = lookUp(String.valueOf(c));
      }
    }
  }

  /** The same blanks with other symbols. It throws as the constructor does. */
  public Alphabet with(int otherSize, @Nullable String otherSymbols) {
    return others.computeIfAbsent(
        otherSize + " " + otherSymbols,
        unused -> new Alphabet(otherSize, otherSymbols, namedBlanks));
  }

  private void requireUsableSymbols() {
    if (symbols.length() != size) {
      throw new IllegalArgumentException(
          "--symbols needs " + size + " characters, not " + symbols.length() + "; see also --size");
    }
    for (int i = 0; i < size; i++) {
      char symbol = symbols.charAt(i);
      if (Tokens.separates(symbol) || Character.isSurrogate(symbol) || symbol == '#') {
        throw new IllegalArgumentException(
            "--symbols cannot use '" + Character.toString(symbols.codePointAt(i)) + "' as a cell");
      }
      if (symbolValue(String.valueOf(symbol)) != i + 1) {
        throw new IllegalArgumentException("--symbols has '" + symbol + "' twice, ignoring case");
      }
    }
  }

  private String namedBlank(String blank) {
    String mark = canonical(Tokens.plain(blank).strip());
    if (symbolValue(mark) > 0) {
      throw new IllegalArgumentException(
          "--blank '" + blank + "' is a symbol of the board; see --symbols");
    }
    return mark;
  }

  /** How each value is written in messages, starting with that of 1. */
  public List<String> symbols() {
    return names;
  }

  public int size() {
    return size;
  }

  public boolean hasUsualSymbols() {
    return !customSymbols;
  }

  public boolean hasNamedBlanks() {
    return namedBlanks != null;
  }

  /** The symbols, for a message that says what a cell may hold. */
  String describe() {
    return customSymbols
        ? "one of " + symbols
        : "a number from 1 to "
            + size
            + (size > 9 ? ", a letter up to " + symbols.charAt(size - 1) : "");
  }

  public int code(char c) {
    return c < asciiCodes.length ? asciiCodes[c] : lookUp(String.valueOf(c));
  }

  public int code(String text) {
    return text.length() == 1 ? code(text.charAt(0)) : text.isEmpty() ? EMPTY : lookUp(text);
  }

  /** The code of a part of a text. */
  public int code(String text, int start, int end) {
    return end - start == 1
        ? code(text.charAt(start))
        : end == start ? EMPTY : lookUp(text.substring(start, end));
  }

  /** Whether a token is a word, and neither a cell such as {@code None} nor a row of letters. */
  public boolean isWord(String token) {
    return Tokens.hasWord(token) && !areCells(token) && code(token) == BAD;
  }

  /**
   * Whether three letters in a row are no cells. The {@code ooo} of an unknown blank is no word.
   */
  public boolean hasWord(String text) {
    int run = 0;
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      run = isCell(c) || !Character.isLetter(c) ? 0 : run + 1;
      if (run >= 3 && c != text.charAt(at - 1)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a text has more than marks and punctuation. */
  public boolean hasLetterOrValue(String text) {
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (Tokens.isDigit(c) || Tokens.isLetter(c) || code(c) > 0) {
        return true;
      }
    }
    return false;
  }

  /** Whether a line of just this mark could be a rule, as {@code ---------} could. */
  public static boolean mayBeRule(int code) {
    return code == UNDERSCORE || (isWeak(code) && mark(code).length() == 1);
  }

  /** Whether the character is a symbol or may be a blank. */
  public boolean isCell(char c) {
    return code(c) != BAD;
  }

  public boolean areCells(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (!isCell(text.charAt(i))) {
        return false;
      }
    }
    return true;
  }

  /** Whether every character is a symbol, so that none is a blank. */
  public boolean areValues(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (code(text.charAt(i)) <= 0) {
        return false;
      }
    }
    return true;
  }

  /** Whether a code is that of a mark such as {@code x} or {@code None}, which may be a typo. */
  public static boolean isWeak(int code) {
    return code <= FIRST_WEAK && code != BAD;
  }

  /** How a kind of blank is written, in lower case. */
  static String mark(int code) {
    return MARKS.get(-1 - code);
  }

  private int lookUp(String written) {
    // Most words of a title can be ruled out at once.
    if (namedBlanks == null
        && written.length() > 1
        && Character.isLetter(written.charAt(0))
        && Character.toLowerCase(written.charAt(0)) != 'n') {
      return BAD;
    }
    String text = canonical(written);
    int value = symbolValue(text);
    if (value > 0) {
      return value;
    }
    if (namedBlanks != null) {
      return namedBlanks.contains(text) ? ZERO : BAD;
    }
    return MARKS.contains(text) && !text.isBlank() ? -1 - MARKS.indexOf(text) : BAD;
  }

  /** The value of a symbol, or 0. */
  private int symbolValue(String text) {
    if (text.length() == 1) {
      char c = Character.toLowerCase(text.charAt(0));
      for (int i = 0; i < size; i++) {
        if (Character.toLowerCase(symbols.charAt(i)) == c) {
          return i + 1;
        }
      }
    } else if (!customSymbols && text.length() == 2 && Tokens.isDigits(text)) {
      int number = Integer.parseInt(text);
      return number <= size ? number : 0;
    }
    return 0;
  }

  /** In lower case, and with a small whole number such as 5.0, 05 or 5e+00 in its plain form. */
  private static String canonical(String text) {
    String lower = text.toLowerCase(Locale.ROOT);
    if (!looksNumeric(lower)) {
      return lower;
    }
    if (lower.length() == 2 && Tokens.isDigits(lower)) {
      return lower.charAt(0) == '0' ? lower.substring(1) : lower;
    }
    try {
      BigDecimal number = new BigDecimal(lower.replace(',', '.')).stripTrailingZeros();
      boolean smallAndWhole = number.scale() <= 0 && number.precision() - number.scale() <= 2;
      return smallAndWhole ? number.toPlainString() : lower;
    } catch (NumberFormatException noNumber) {
      return lower;
    }
  }

  /** Whether a text may be a number. Its length and exponent are limited, to keep parsing cheap. */
  private static boolean looksNumeric(String text) {
    int exponent = text.indexOf('e');
    if (text.length() < 2
        || text.length() > LONGEST_NUMBER
        || !Tokens.isDigit(text.charAt(0))
        || !Tokens.consistsOf(text, "0123456789.,e+")
        || Tokens.count(text, '.') > 1) {
      return false;
    }
    // Without a sign, 1e0 or 0e7 is more likely part of a hash or of a row of letters.
    return exponent < 0
        || (text.length() - exponent <= "e+000".length() && text.startsWith("e+", exponent));
  }
}
