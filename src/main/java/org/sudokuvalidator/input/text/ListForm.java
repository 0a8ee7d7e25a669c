package org.sudokuvalidator.input.text;

import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.table.PackedBoards;
import org.sudokuvalidator.input.text.split.FlatBoards;
import org.sudokuvalidator.input.text.split.LineRecords;
import org.sudokuvalidator.input.words.Failures;
import org.sudokuvalidator.input.words.Tokens;

/**
 * What the lines of a list look like.
 *
 * @param records how each line is split
 * @param preamble what each line above the first board is, by its number, if it is no board
 * @param header the text of the header, which may come again; empty if there is none
 * @param lastDoubtfulLine the last line that {@code --skip-lines} is suggested for
 * @param titles the shapes of the lines between boards that are titles, such as {@code Time: 3 ms}
 * @param labelled whether boards have labels on their lines, as in {@code Solution: 534...}
 */
public record ListForm(
    Cells cells,
    LineRecords.Form records,
    Map<Long, PassedOver.Kind> preamble,
    String header,
    long lastDoubtfulLine,
    Set<String> titles,
    boolean labelled) {
  private static final Pattern STATISTIC = Pattern.compile(" *+(\\p{L}[\\p{L} /_-]*+): *+\\S");

  /** How a board is written on its line. */
  public enum Cells {
    /** As one field among any others: {@code q7,53..7....,easy}. */
    FIELD,
    /** As a whole line of delimited cells: {@code 5,3,,,7,,,,}. */
    FLAT,
    /** The same, with a delimiter after the last cell. */
    FLAT_WITH_TRAILING_DELIMITER,
    /** The same, after an index as pandas writes one: {@code 0,5,3,0,0,7,...}. */
    FLAT_WITH_INDEX
  }

  /** Whether a line has a board, good or damaged, in one field or as delimited cells. */
  public static boolean hasBoard(String text, Alphabet alphabet) {
    return PackedBoards.any(text, alphabet) || FlatBoards.delimiterOf(text, alphabet.size()) != 0;
  }

  /**
   * A line's shape, which similar lines share: {@code Guesses:} for {@code Guesses: 3}, and {@code
   * output 0} for {@code Output 12}. Empty if it holds a board or reports a failure.
   */
  public static String shapeOf(String text, Alphabet alphabet) {
    if (hasBoard(text, alphabet) || Failures.areReported(text)) {
      return "";
    }
    Matcher statistic = STATISTIC.matcher(text);
    return statistic.lookingAt() ? statistic.group(1).strip() + ": " : Tokens.shapeOf(text);
  }
}
