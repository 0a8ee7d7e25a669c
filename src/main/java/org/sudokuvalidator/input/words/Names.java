package org.sudokuvalidator.input.words;

import java.util.regex.Pattern;

/** What the name of a column says that it holds. */
public final class Names {
  private static final Pattern PUZZLE =
      Pattern.compile("(puzzle|question|board|grid|sudoku)s?|quiz(zes)?");
  private static final Pattern ANSWER = Pattern.compile("(solution|answer)s?");

  private Names() {}

  public static boolean isPuzzle(String name) {
    return PUZZLE.matcher(name).matches();
  }

  public static boolean isAnswer(String name) {
    return ANSWER.matcher(name).matches();
  }
}
