package org.sudokuvalidator.input.lexer;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.words.Tokens;

/** The labels of rows and columns, which count up from 0, 1 or A. */
public final class Labels {
  public static final int NONE = -1;

  private static final Pattern NUMBERED = Pattern.compile("\\W*+[\\p{L}_ ]{0,8}+(\\d{1,3})\\W*+");
  private static final Pattern OF_A_ROW = Pattern.compile("(?i)\\W*+(?:row|r)? ?\\d{0,2}\\W*+");

  private static final Pattern LIST_NUMBER = Pattern.compile(" *+\\d\\d?[.)] ");

  private Labels() {}

  /** The number in a label such as {@code 3}, {@code V3} or {@code Row 3:}; for {@code C}, 3. */
  public static int numberOf(String label) {
    if (label.length() == 1) {
      char c = Character.toLowerCase(label.charAt(0));
      if (Tokens.isDigit(c)) {
        return c - '0';
      }
      return c >= 'a' && c <= 'z' ? c - 'a' + 1 : NONE;
    }
    Matcher numbered = NUMBERED.matcher(label);
    return numbered.matches() ? Integer.parseInt(numbered.group(1)) : NONE;
  }

  public static boolean isFirst(String label) {
    int number = numberOf(label);
    return number == 0 || number == 1;
  }

  /** Whether the words before a row are its label, and not a title or a logger's prefix. */
  public static boolean isOfARow(String words) {
    return OF_A_ROW.matcher(words).matches();
  }

  /** The index after the {@code 3.} or {@code 3)} that a line starts with, or 0. */
  static int endOfListNumber(String line) {
    Matcher number = LIST_NUMBER.matcher(line);
    return number.lookingAt() ? number.end() : 0;
  }

  /**
   * Where a row's labels for N columns start, or {@link #NONE}. It may have a corner before them,
   * and labels for every cell of a board instead.
   */
  public static int startOfHeader(Row row, int size) {
    int filled = row.end - row.start;
    int labels = filled >= size * size ? size * size : size;
    int start = row.end - labels;
    boolean corner =
        filled == labels + 1
            && row.codes[row.start] == Alphabet.BAD
            && numberOf(row.cell(row.start).text()) == NONE;
    if ((filled != labels && !corner) || row.codes[start] > 1 || !isFirst(row.cell(start).text())) {
      return NONE;
    }
    int first = numberOf(row.cell(start).text());
    for (int index = 1; index < labels; index++) {
      if (numberOf(row.cell(start + index).text()) != first + index) {
        return NONE;
      }
    }
    return start;
  }

  /** The first number of a series that more than half of some labels follow, or {@link #NONE}. */
  public static int seriesOf(List<String> labels) {
    for (int first = 1; first >= 0; first--) {
      if (firstOutOfStep(labels, first, labels.size() / 2) == NONE) {
        return first;
      }
    }
    return NONE;
  }

  /** The index of the first label that is out of step, after so many that may be. */
  public static int firstOutOfStep(List<String> labels, int first, int allowed) {
    int wrong = 0;
    for (int index = 0; index < labels.size(); index++) {
      if (numberOf(labels.get(index)) != first + index && ++wrong > allowed) {
        return index;
      }
    }
    return NONE;
  }
}
