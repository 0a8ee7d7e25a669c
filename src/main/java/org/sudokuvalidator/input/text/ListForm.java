package org.sudokuvalidator.input.text;

import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.table.Columns;
import org.sudokuvalidator.input.table.PackedBoards;
import org.sudokuvalidator.input.text.split.FlatBoards;
import org.sudokuvalidator.input.words.Failures;

/**
 * What the lines of a list look like.
 *
 * @param delimiter what sets off its columns; a space stands for any run of spaces and tabs
 * @param preamble what each line above the first board is, by its number, if it is no board
 * @param header the text of the header, which may come again; empty if there is none
 * @param lastDoubtfulLine the last line that {@code --skip-lines} is suggested for
 * @param statistics the names of the lines such as {@code Time: 3 ms} that follow each board
 * @param labelledAnswers whether some boards have a label or a heading such as {@code Solution:}
 */
public record ListForm(
    Cells cells,
    char delimiter,
    Columns columns,
    Map<Long, PassedOver.Kind> preamble,
    String header,
    long lastDoubtfulLine,
    Set<String> statistics,
    boolean labelledAnswers) {
  private static final Pattern STATISTIC = Pattern.compile(" *+(\\p{L}[\\p{L} /_-]*+): *+\\S");

  /** How a board is written on its line. */
  public enum Cells {
    /** As one field among any others: {@code q7,53..7....,easy}. */
    FIELD,
    /** As a whole line of delimited cells: {@code 5,3,,,7,,,,}. */
    FLAT,
    /** The same, with a delimiter after the last cell. */
    FLAT_WITH_TRAILING_DELIMITER
  }

  /** The name on a line such as {@code Guesses: 3} that holds no board or failure; else empty. */
  public static String statisticOn(String text, Alphabet alphabet) {
    Matcher line = STATISTIC.matcher(text);
    return line.lookingAt()
            && !PackedBoards.any(text, alphabet)
            && FlatBoards.delimiterOf(text, alphabet.size()) == 0
            && !Failures.areReported(text)
        ? line.group(1).strip()
        : "";
  }
}
