package org.sudokuvalidator.input.sequence;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.sudokuvalidator.input.lexer.Words;
import org.sudokuvalidator.input.words.Tokens;

/** Follows numbered titles such as {@code Grid 01}, to find one whose board is missing. */
final class Series {
  private static final int LONGEST_NUMBER = 9;
  private static final int MOST_FOLLOWED = 20;

  /**
   * The last lines above the first board, and for each the number that the last one like it had.
   */
  private final List<String> forms;

  private final long[] numbers;

  /**
   * Only lines like those above the first board are titles. {@code Solved in 3 ms} is a caption.
   */
  Series(List<Words> aboveFirstBoard) {
    forms = new ArrayList<>();
    for (Words words :
        aboveFirstBoard.subList(
            Math.max(0, aboveFirstBoard.size() - MOST_FOLLOWED), aboveFirstBoard.size())) {
      forms.add(Habits.withoutValue(words.text()));
    }
    numbers = new long[forms.size()];
    Arrays.fill(numbers, Long.MIN_VALUE);
  }

  /**
   * The index of a title that has the next number, and then another like it or the end; or none.
   */
  int firstWithoutBoard(Gap gap) {
    int missing = Gap.NONE;
    int due = Gap.NONE;
    int dueForm = Gap.NONE;
    for (int index = 0; index < gap.lines().size(); index++) {
      Title title = gap.titles().get(index);
      int form = formOf(title);
      if (form == Gap.NONE) {
        continue;
      }
      long number = Long.parseLong(title.number());
      if (form == dueForm && missing == Gap.NONE) {
        missing = due;
      } else if (due == Gap.NONE && gap.previous() != null && numbers[form] + 1 == number) {
        due = index;
        dueForm = form;
      }
      numbers[form] = number;
    }
    return gap.next() == null && missing == Gap.NONE ? due : missing;
  }

  private int formOf(Title title) {
    boolean numbered = !title.number().isEmpty() && title.number().length() <= LONGEST_NUMBER;
    for (int form = 0; numbered && form < forms.size(); form++) {
      if (Tokens.areAlike(forms.get(form), Habits.withoutValue(title.text()))) {
        return form;
      }
    }
    return Gap.NONE;
  }
}
