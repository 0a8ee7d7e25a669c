package org.sudokuvalidator.input.sequence;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sudokuvalidator.input.lexer.Words;

/** Follows numbered titles such as {@code Grid 01}, to find one whose board is missing. */
final class Series {
  private static final int LONGEST_NUMBER = 9;

  /** For the form of each line above the first board, the number that the previous board had. */
  private final Map<String, Long> numbers = new HashMap<>();

  /**
   * Only lines like those above the first board are titles. {@code Solved in 3 ms} is a caption.
   */
  Series(List<Words> aboveFirstBoard) {
    aboveFirstBoard.forEach(words -> numbers.put(Habits.formOf(words), Long.MIN_VALUE));
  }

  /**
   * The index of a title that has the next number, and then another like it or the end; or none.
   */
  int firstWithoutBoard(Gap gap) {
    int missing = Gap.NONE;
    int due = Gap.NONE;
    String dueForm = "";
    for (int index = 0; index < gap.lines().size(); index++) {
      String number = gap.titles().get(index).number();
      String form =
          number.isEmpty() || number.length() > LONGEST_NUMBER
              ? ""
              : Habits.formOf(gap.lines().get(index));
      Long before = form.isEmpty() ? null : numbers.replace(form, Long.valueOf(number));
      if (before != null && form.equals(dueForm) && missing == Gap.NONE) {
        missing = due;
      } else if (before != null
          && due == Gap.NONE
          && gap.previous() != null
          && before + 1 == Long.parseLong(number)) {
        due = index;
        dueForm = form;
      }
    }
    return gap.next() == null && missing == Gap.NONE ? due : missing;
  }
}
