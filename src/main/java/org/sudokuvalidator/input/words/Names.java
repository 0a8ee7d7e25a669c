package org.sudokuvalidator.input.words;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** What the name of a column, a key or a title says of its board. */
public final class Names {

  private static final Set<String> PUZZLES =
      withPlurals("puzzle quiz quizze question board grid sudoku problem input clue given");
  private static final Set<String> ANSWERS =
      withPlurals("solution answer prediction solved final target");
  private static final Set<String> OUTPUTS = withPlurals("output response completion");
  private static final Pattern PLAIN_PUZZLE =
      Pattern.compile("(?i)(puzzle|question|board|grid|sudoku)s?|quiz(zes)?");
  private static final Pattern PLAIN_ANSWER = Pattern.compile("(?i)(solution|answer)s?");

  /** Those that hold a board's id, the most telling first. */
  public static final List<String> IDS = List.of("id", "name", "title");

  private Names() {}

  private static Set<String> withPlurals(String words) {
    return Set.of((words + " " + words.replace(" ", "s ") + "s").split(" "));
  }

  /** Such as [model, answer] of {@code modelAnswer} or {@code model_answer_2}. */
  public static List<String> words(String name) {
    List<String> words = new ArrayList<>();
    int start = 0;
    for (int at = 0; at <= name.length(); at++) {
      boolean letter = at < name.length() && Character.isLetter(name.charAt(at));
      boolean hump =
          letter
              && at > start
              && Character.isUpperCase(name.charAt(at))
              && Character.isLowerCase(name.charAt(at - 1));
      if (at > start && (hump || !letter)) {
        words.add(name.substring(start, at).toLowerCase(Locale.ROOT));
      }
      start = hump ? at : letter ? start : at + 1;
    }
    return words;
  }

  /** Such as {@code input} or {@code start_grid}, but not {@code final_grid}. */
  public static boolean isPuzzle(String name) {
    return !Collections.disjoint(words(name), PUZZLES) && !isAnswer(name, true);
  }

  /** Such as {@code my_solution}. A generator has an {@code output} too, so that needs a puzzle. */
  public static boolean isAnswer(String name, boolean besidePuzzle) {
    return words(name).stream().anyMatch(word -> isAnswerWord(word, besidePuzzle));
  }

  /** Whether it names a field in which a record brings rules of its own. */
  public static boolean isRule(String name) {
    return name.equalsIgnoreCase("regions")
        || name.equalsIgnoreCase("cages")
        || name.equalsIgnoreCase("variant");
  }

  public static boolean isBoard(String name) {
    return isPuzzle(name) || isAnswer(name, true);
  }

  /**
   * Whether it can name nothing but an answer: {@code model_answer}, but not {@code solution_time}.
   */
  public static boolean endsInAnswer(String name, boolean besidePuzzle) {
    List<String> words = words(name);
    return !words.isEmpty()
        && (isAnswerWord(words.get(words.size() - 1), besidePuzzle)
            || String.join(" ", words).matches("final (board|grid)s?"));
  }

  private static boolean isAnswerWord(String word, boolean besidePuzzle) {
    return ANSWERS.contains(word) || (besidePuzzle && OUTPUTS.contains(word));
  }

  /** Whether it is just a word such as {@code puzzle}, which promises a board whatever follows. */
  public static boolean isPlainPuzzle(String name) {
    return PLAIN_PUZZLE.matcher(name).matches();
  }

  /** Whether it is just {@code solution} or {@code answer}. */
  public static boolean isPlainAnswer(String name) {
    return PLAIN_ANSWER.matcher(name).matches();
  }
}
