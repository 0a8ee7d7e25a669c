package org.sudokuvalidator.input.words;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * What the words of a label say about its board. A label is a column's header, a key, a title, a
 * variable or a sheet's name. To teach the validator a new word, add it to its {@link Meaning} and
 * to the table in docs/answers.md. The smaller sets below only refine what a few of those words
 * mean.
 */
public final class Vocabulary {
  /** What a board is for. Where a name has words of several kinds, the later constant wins. */
  public enum Meaning {
    NONE(""),
    PUZZLE(
        "puzzle quiz question board grid sudoku problem input clue given prompt original initial start unsolved current"),
    /** An answer that could be an attempt or a key. */
    ANSWER("answer solved final completed"),
    /** Someone's answer. */
    ATTEMPT(
        "prediction predicted pred response resp reply completion generation output assistant attempt submission student actual llm"),
    /** A reference answer. */
    KEY("solution target truth expected gold ideal label reference correct");

    private final String words;

    Meaning(String words) {
      this.words = words;
    }

    public boolean isAnswer() {
      return this != NONE && this != PUZZLE;
    }
  }

  /** The names of the field that holds a board's id, the best first. */
  public static final List<String> IDS = List.of("custom_id", "id", "doc_id", "name", "title");

  /**
   * A field with one of these words holds an answer even if there is no puzzle, so its board must
   * be complete. "Output" is not among them, since a generator's output is a puzzle.
   */
  private static final Set<String> SURE_ANSWERS =
      withPlurals("solution answer prediction solved final target");

  /** The same for a title, where fewer words are sure: "Final" may be a contest's last puzzle. */
  private static final Set<String> SOLUTION_OR_ANSWER = withPlurals("solution answer");

  private static final Set<String> OUTPUT_OR_RESULT = withPlurals("output result");

  private static final Set<String> ASIDES =
      withPlurals("system reasoning thinking explanation example");

  /** A name that ends in one of these is an answer's, as {@code model_output} is. */
  private static final Set<String> OUTPUTS = withPlurals("output response completion");

  /**
   * A field whose whole name is one of these is an answer, even if it never holds a board. So a
   * {@code reply} that is always "I give up" fails, and is not passed over as a note.
   */
  private static final Set<String> PLAIN_ANSWERS =
      withPlurals("solution prediction pred response reply completion generation output");

  /** The same for a puzzle's field. */
  private static final Set<String> PLAIN_PUZZLES =
      withPlurals("puzzle quiz question board grid sudoku");

  /** These name any board, so in {@code board,givens} the second is the puzzle. */
  private static final Set<String> VAGUE = withPlurals("board grid sudoku");

  private static final Pattern COUNT = Pattern.compile("(?i)s *[:=] *\\d|\\d (solution|answer)");

  private static final Map<String, Meaning> MEANINGS = new HashMap<>();

  static {
    for (Meaning meaning : Meaning.values()) {
      for (String word : meaning == Meaning.NONE ? Set.<String>of() : withPlurals(meaning.words)) {
        MEANINGS.put(word, meaning);
      }
    }
  }

  private Vocabulary() {}

  private static Set<String> withPlurals(String words) {
    Set<String> all = new HashSet<>();
    for (String word : words.split(" ", -1)) {
      all.add(word);
      all.add(pluralOf(word));
    }
    return all;
  }

  private static String pluralOf(String word) {
    if (word.endsWith("y")) {
      return word.substring(0, word.length() - 1) + "ies";
    }
    return word + (word.endsWith("z") ? "zes" : word.endsWith("s") ? "es" : "s");
  }

  /**
   * The words of a label in lower case: [model, answer] of {@code modelAnswer} or {@code
   * model_answer_2}.
   */
  public static List<String> words(String label) {
    List<String> words = new ArrayList<>();
    int start = 0;
    for (int at = 0; at <= label.length(); at++) {
      boolean letter = at < label.length() && Character.isLetter(label.charAt(at));
      boolean hump =
          letter
              && at > start
              && Character.isUpperCase(label.charAt(at))
              && Character.isLowerCase(label.charAt(at - 1));
      if (at > start && (hump || !letter)) {
        words.add(label.substring(start, at).toLowerCase(Locale.ROOT));
      }
      start = hump ? at : letter ? start : at + 1;
    }
    return words;
  }

  public static Meaning ofWord(String word) {
    return MEANINGS.getOrDefault(word, Meaning.NONE);
  }

  /**
   * The meaning of a field's name: {@code final_grid} is an answer, and {@code expected_output} a
   * key.
   */
  public static Meaning ofName(String name) {
    List<String> words = words(name);
    Meaning strongest = Meaning.NONE;
    boolean isOwn = false;
    for (String word : words) {
      // Whose solution it is stands before the word, as in predicted_solution.
      Meaning meaning = isOwn && word.startsWith("solution") ? Meaning.ATTEMPT : ofWord(word);
      isOwn = meaning == Meaning.ATTEMPT && !word.startsWith("output");
      strongest = meaning.compareTo(strongest) > 0 ? meaning : strongest;
    }
    // A generated_puzzle is a puzzle, but generated_text is a reply.
    return strongest == Meaning.NONE && words.contains("generated") && words.contains("text")
        ? Meaning.ATTEMPT
        : strongest;
  }

  public static boolean isKnown(String name) {
    return ofName(name) != Meaning.NONE;
  }

  /** Whether every word of a name means a puzzle, as in {@code current_board}. */
  public static boolean hasOnlyPuzzleWords(String name) {
    return isKnown(name) && words(name).stream().allMatch(word -> ofWord(word) == Meaning.PUZZLE);
  }

  /**
   * Ranks a puzzle's name; the lowest rank is likeliest to hold the clues. The order is {@code
   * givens}, {@code board}, {@code current_board}.
   */
  public static int doubtAsClues(String name) {
    List<String> words = words(name);
    if (words.contains("current")) {
      return 2;
    }
    return words.stream().anyMatch(word -> ofWord(word) == Meaning.PUZZLE && !VAGUE.contains(word))
        ? 0
        : 1;
  }

  /**
   * Whether a board with this name is an answer even if it stands alone, as {@code my_solution} is.
   */
  public static boolean isSureAnswer(String name) {
    return !Collections.disjoint(words(name), SURE_ANSWERS);
  }

  /**
   * Whether a name can only be an answer's: {@code model_answer}, but not {@code solution_time}.
   */
  public static boolean endsInAnswer(String name) {
    List<String> words = words(name);
    String last = words.isEmpty() ? "" : words.get(words.size() - 1);
    return SURE_ANSWERS.contains(last)
        || OUTPUTS.contains(last)
        || (words.size() == 2 && words.get(0).equals("final") && VAGUE.contains(last));
  }

  /** Whether a name is just a word such as {@code puzzle} or {@code grid}. */
  public static boolean isPlainPuzzle(String name) {
    return PLAIN_PUZZLES.contains(name.toLowerCase(Locale.ROOT));
  }

  /** Whether a name is just a word such as {@code prediction} or {@code reply}. */
  public static boolean isPlainAnswer(String name) {
    return PLAIN_ANSWERS.contains(name.toLowerCase(Locale.ROOT));
  }

  /** Whether a label is just "solution" or "answer", with any number: {@code Solution 2:}. */
  public static boolean isSolutionOrAnswer(String label) {
    List<String> words = words(label);
    return words.size() == 1 && SOLUTION_OR_ANSWER.contains(words.get(0));
  }

  /** Whether a short title makes an answer of any board: {@code Solution}, {@code My answer}. */
  public static boolean titlesAnswer(List<String> words) {
    return !Collections.disjoint(words, SOLUTION_OR_ANSWER);
  }

  /** Whether a short title makes an answer of a board while a puzzle waits. */
  public static boolean titlesOutput(List<String> words) {
    return !Collections.disjoint(words, OUTPUT_OR_RESULT)
        || (!words.isEmpty() && words.get(0).equals("solved"));
  }

  /**
   * Whether a line such as {@code Solutions: 1} or {@code 2 solutions} counts boards, and so titles
   * none.
   */
  public static boolean isCount(String line) {
    return COUNT.matcher(line).find();
  }

  /** Whether a title is sure to be that of a reference solution, as {@code Expected} is. */
  public static boolean titlesKey(List<String> words) {
    return words.stream()
        .anyMatch(word -> ofWord(word) == Meaning.KEY && !SOLUTION_OR_ANSWER.contains(word));
  }

  /** Whether a field has the word {@code result} or {@code output}. */
  public static boolean isResult(String name) {
    return !Collections.disjoint(words(name), OUTPUT_OR_RESULT);
  }

  /**
   * Whether a field's grids are neither puzzle nor answer, as those of {@code system_prompt} are.
   */
  public static boolean isAside(String name) {
    return !Collections.disjoint(words(name), ASIDES)
        && !ofName(name.substring(name.lastIndexOf('.') + 1)).isAnswer();
  }
}
