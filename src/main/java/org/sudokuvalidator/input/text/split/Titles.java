package org.sudokuvalidator.input.text.split;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.grid.Row;
import org.sudokuvalidator.input.table.PackedBoards;
import org.sudokuvalidator.input.words.Failures;
import org.sudokuvalidator.input.words.Tokens;

/** Tells titles from rows. A line that may be a damaged row counts as a row. */
public final class Titles {
  private static final Pattern CHECKSUM =
      Pattern.compile("(?=.*\\d)(?=.*[a-fA-F])(?:\\p{XDigit}{32}|\\p{XDigit}{40}|\\p{XDigit}{64})");
  private static final Pattern DECIMAL = Pattern.compile("\\d++\\.\\d++\\p{L}*+");

  /**
   * A date such as {@code 12.03.2024} is all cell characters, so it can be a row only among packed
   * rows.
   */
  private static final Pattern DATE = Pattern.compile("\\d{1,4}\\.\\d\\d?\\.\\d{2,4}\\.?");

  /** A time of day with any date, such as {@code 2026-03-02 10:00:01,123}. */
  private static final Pattern TIMESTAMP =
      Pattern.compile("(?:\\d{4}[-/]\\d\\d[-/]\\d\\d[T ])?\\d\\d:\\d\\d:\\d\\d(?:[.,]\\d++)?");

  private static final Pattern TYPO =
      Pattern.compile("\\p{ASCII}{1,2}|.|[-\\d.,]{3}|(?i)nan|none|null");

  private static final int SHORTEST_CHECKSUM = 32;
  private static final int SMALLEST_ROW = 4;

  private final Alphabet alphabet;
  private final int size;
  private final boolean packed;
  private final Predicate<Integer> isMarkInUse;

  /** What a line is, as far as it alone can tell. */
  public enum Kind {
    ROW,
    TITLE,
    /**
     * A line with no word, such as {@code 4 1} or {@code NO}: a title, a cut-off row or a failed
     * answer.
     */
    TERSE
  }

  public Titles(Alphabet alphabet, RowSyntax syntax, Predicate<Integer> isMarkInUse) {
    this.alphabet = alphabet;
    this.isMarkInUse = isMarkInUse;
    size = alphabet.size();
    packed = syntax == RowSyntax.PACKED || syntax == RowSyntax.PACKED_WITH_SPACES;
  }

  /** Whether a line looks enough like a row to vote on the layout, which is not yet known. */
  public static boolean mayBeRow(String text, Alphabet alphabet) {
    int size = alphabet.size();
    RowSyntax syntax = RowSyntax.of(text, size);
    Titles titles = new Titles(alphabet, syntax, mark -> true);
    if (!titles.hasWord(text)) {
      return syntax != RowSyntax.PACKED
          || (titles.cellCharacters(text) * 2 >= size && !titles.isSizeLine(text));
    }
    return titles.isMostlyValuesBesideWords(text)
        || (syntax.delimiter != ' '
            && Tokens.count(text, syntax.delimiter) >= size - 1
            && Tokens.of(text).stream().anyMatch(titles::isValue));
  }

  /**
   * Classifies a line, given the row that it splits into.
   *
   * @param isSureTitle accepts the lines that are titles even if they look like damaged rows
   */
  public Kind kindOf(Row row, Predicate<String> isSureTitle) {
    String text = row.line.text();
    if (isCleanRow(row)) {
      return Kind.ROW;
    }
    if (isSureTitle.test(text)) {
      return Kind.TITLE;
    }
    if (row.isEmpty()) {
      return Kind.ROW;
    }
    if (isWordAndNumber(text) || isChecksum(text)) {
      return Kind.TITLE;
    }
    boolean word = hasWord(text);
    if (!word && row.end - row.start < size && !hasAllFields(row) && isSizeLine(text)) {
      return Kind.TERSE;
    }
    if (mayBeDamagedRow(row, word)) {
      return Kind.ROW;
    }
    return word ? Kind.TITLE : row.fault != null || isStump(text) ? Kind.ROW : Kind.TERSE;
  }

  private static boolean isChecksum(String text) {
    return text.length() >= SHORTEST_CHECKSUM && CHECKSUM.matcher(Tokens.unpadded(text)).matches();
  }

  /** Most titles are like {@code Grid 12}, which needs none of the slower tests. */
  private boolean isWordAndNumber(String text) {
    int end = 0;
    while (end < text.length() && Character.isLetter(text.charAt(end))) {
      end++;
    }
    return text.startsWith(" ", end)
        && end < size
        && text.length() - end <= size
        && Tokens.isDigits(text.substring(end + 1))
        && isWord(text.substring(0, end));
  }

  private boolean mayBeDamagedRow(Row row, boolean hasWord) {
    String text = row.line.text();
    return (hasWord ? isMostlyValuesBesideWords(text) : isMostlyValues(text))
        || isSparseRow(row)
        || hasRunOfCells(text, hasWord)
        || PackedBoards.any(text, alphabet);
  }

  /**
   * Whether a line with words is mostly values, leaving out a time as in {@code 10:00:02 INFO
   * solved}. A line that ends in a colon, such as {@code Input 1999/2000:}, never is.
   */
  private boolean isMostlyValuesBesideWords(String text) {
    return !text.stripTrailing().endsWith(":")
        && isMostlyValues(text.indexOf(':') < 0 ? text : TIMESTAMP.matcher(text).replaceFirst(""));
  }

  private boolean isCleanRow(Row row) {
    // A spreadsheet leaves out an empty last column, so ",6,,,3,,2,4" is a row too.
    boolean wideEnough =
        row.width == size || (!packed && row.width < size && row.width * 3 > size * 2);
    return wideEnough && row.hasOnlyCells(alphabet);
  }

  /** One or two small numbers, such as {@code 9} or {@code 3 3}. */
  private boolean isSizeLine(String text) {
    List<String> numbers = text.length() > 2 * size ? List.of() : Tokens.of(text);
    String digits = String.join("", numbers);
    return numbers.size() <= 2 && Tokens.isDigits(digits) && digits.length() < Math.min(size, 5);
  }

  private boolean hasAllFields(Row row) {
    return !packed && row.width >= size;
  }

  /**
   * Whether a line is a mostly empty row with a bad cell, such as {@code 5,5,,,,,,,TODO} or {@code
   * ,,10,,,,,,}. A form such as {@code Name:,Zoé,Class,7,,,,,} is not.
   */
  private boolean isSparseRow(Row row) {
    if (!hasAllFields(row)) {
      return false;
    }
    List<String> filled = row.texts().stream().filter(text -> !text.isEmpty()).toList();
    boolean form =
        (filled.stream().filter(this::hasWord).count() > 1
                || filled.stream().anyMatch(text -> text.endsWith(":")))
            && IntStream.range(0, filled.size())
                .allMatch(
                    at -> !isValue(filled.get(at)) || (at > 0 && hasWord(filled.get(at - 1))));
    return (!form && filled.stream().anyMatch(this::isValue))
        || filled.stream().allMatch(TYPO.asMatchPredicate());
  }

  /**
   * Whether a line is a cut-off row, such as {@code 0 2 0 0}, or among packed rows {@code 53007} or
   * {@code 53o070}. A date is not.
   */
  private boolean isStump(String text) {
    int cells = cellCharacters(text);
    List<String> pieces = Tokens.of(text);
    return pieces.stream().filter(this::isValue).count() >= SMALLEST_ROW
        || (packed && cells * 2 >= size && String.join("", pieces).length() - cells <= 1);
  }

  /**
   * Whether a line has a word: three letters in a row that are not cells. {@code xxx} is blanks,
   * and {@code abcd} is cells in a packed 16x16 row.
   */
  public boolean hasWord(String text) {
    for (Tokens tokens = new Tokens(text); tokens.advance(); ) {
      String token = tokens.text();
      if (Tokens.hasWord(token) && !isValue(token) && hasWordIn(token)) {
        return true;
      }
    }
    return false;
  }

  private boolean hasWordIn(String token) {
    for (int start = 0, end = 0; start < token.length(); start = end + 1) {
      end = start;
      while (end < token.length() && Tokens.isLetter(token.charAt(end))) {
        end++;
      }
      if (isWord(token.substring(start, end))) {
        return true;
      }
    }
    return false;
  }

  private boolean isWord(String letters) {
    return letters.length() >= Tokens.SHORTEST_WORD
        && !(packed && cellCharacters(letters) == letters.length())
        && !Alphabet.isWeak(alphabet.code(letters))
        && !Tokens.consistsOf(letters, "xX");
  }

  /**
   * Whether a line has half a row of values, in a run or as most of its words: {@code Row 1 2 3 4
   * 5}, but not {@code Puzzle 1 of 5, page 2 of 3, level 4}.
   */
  private boolean isMostlyValues(String text) {
    int words = 0;
    int values = 0;
    int run = 0;
    int cellsInRun = 0;
    for (Tokens tokens = new Tokens(text); tokens.advance(); words++) {
      String token = tokens.text();
      int cells = packed ? cellCharacters(token) : 0;
      boolean value = cells == token.length() || isValue(token);
      values += value ? 1 : 0;
      run = value ? run + 1 : 0;
      cellsInRun = value ? cellsInRun + Math.max(1, cells) : 0;
      // One number, as in "Puzzle 12345", is one value; several may be the boxes of a packed row.
      if ((run > 1 && cellsInRun * 2 >= size)
          || (token.length() == size
              && !Character.isLetter(token.charAt(0))
              && cells * 2 >= size)) {
        return true;
      }
    }
    return values * 2 >= size && values * 2 > words;
  }

  private boolean isValue(String text) {
    return (!text.isEmpty() && isCode(alphabet.code(text))) || Failures.isSpreadsheetError(text);
  }

  /**
   * Whether a line has N cell characters in a row, as in {@code row=123456789}. Among words, a
   * decimal such as {@code 0.00237298011} does not count.
   */
  private boolean hasRunOfCells(String text, boolean amongWords) {
    for (Tokens tokens = new Tokens(text); tokens.advance(); ) {
      String token = tokens.text();
      int run = 0;
      for (int i = 0; i < token.length() && run < size; i++) {
        run = isCell(token.charAt(i)) ? run + 1 : 0;
      }
      if (run == size
          && !(amongWords && DECIMAL.matcher(token).matches())
          && (packed || !DATE.matcher(token).matches())) {
        return true;
      }
    }
    return false;
  }

  private int cellCharacters(String text) {
    int count = 0;
    for (int i = 0; i < text.length(); i++) {
      count += isCell(text.charAt(i)) ? 1 : 0;
    }
    return count;
  }

  private boolean isCell(char c) {
    return isCode(alphabet.code(c));
  }

  /** The dashes of a date are not cells, unless the file's blanks are dashes. */
  private boolean isCode(int code) {
    return code != Alphabet.BAD && (!Alphabet.isWeak(code) || isMarkInUse.test(code));
  }
}
