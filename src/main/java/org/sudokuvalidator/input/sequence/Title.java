package org.sudokuvalidator.input.sequence;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.words.Failures;
import org.sudokuvalidator.input.words.Tokens;
import org.sudokuvalidator.input.words.Vocabulary;

/**
 * What a board in a sequence is called: the words on its line or above it, or the name of its sheet
 * or list. What boards hold decides what they are, so a title only helps.
 *
 * @param words in lower case. Titles are alike if these are, so digits and punctuation do not count
 * @param number as in {@code Puzzle 12}, or its key or position in a list; empty if it has none
 */
public record Title(String text, List<String> words, String number, Says says) {
  public static final Title NONE = new Title("", List.of(), "", Says.NOTHING);

  /** What a title says of its board. */
  public enum Says {
    NOTHING,
    /** It has the words of {@code --puzzle}. */
    NAMED_PUZZLE,
    /** It has the words of {@code --answer}. */
    NAMED_ANSWER,
    /** Such as {@code Solution} or {@code My answer 2:}. */
    ANSWER,
    /** Such as {@code Output}, which a generator also calls its puzzle. */
    OUTPUT,
    /** The {@code [State]} of a saved game. */
    STATE;

    boolean isNamed() {
      return this == NAMED_PUZZLE || this == NAMED_ANSWER;
    }

    boolean isAnswer() {
      return this == NAMED_ANSWER || this == ANSWER;
    }
  }

  public static Title of(String text, ReadOptions.Chosen chosen) {
    if (text.isEmpty()) {
      return NONE;
    }
    List<String> words = wordsOf(text);
    Says says = chosen.namesBoards() ? named(words, chosen) : Says.NOTHING;
    return new Title(
        text, words, numberIn(text), says == Says.NOTHING ? unnamed(text, words) : says);
  }

  /**
   * The same as {@link #of}, but quicker and smaller for the {@code Grid 02} after a {@code Grid
   * 01}.
   */
  Title next(String other, ReadOptions.Chosen chosen) {
    boolean inSeries = says == Says.NOTHING && words.size() == 1 && Tokens.areAlike(text, other);
    return inSeries ? new Title(other, words, numberIn(other), says) : of(other, chosen);
  }

  /** The letters of a hash such as {@code 5097c6c3} are no words, or no two ids would be alike. */
  private static List<String> wordsOf(String text) {
    List<String> words = new ArrayList<>(2);
    for (Tokens tokens = new Tokens(text); tokens.advance(); ) {
      String token = tokens.text();
      if (!hasLetterAfterDigit(token)) {
        words.addAll(Vocabulary.words(token));
      }
    }
    return words;
  }

  private static boolean hasLetterAfterDigit(String token) {
    for (int at = 1; at < token.length(); at++) {
      if (Tokens.isDigit(token.charAt(at - 1)) && Character.isLetter(token.charAt(at))) {
        return true;
      }
    }
    return false;
  }

  /** The first whole number that is no part of a time, a date or a decimal. */
  private static String numberIn(String text) {
    for (int at = 0; at < text.length(); at++) {
      if (Tokens.isDigit(text.charAt(at))) {
        int end = Tokens.skipDigits(text, at);
        boolean goesOn =
            end + 1 < text.length()
                && ":.,-".indexOf(text.charAt(end)) >= 0
                && Tokens.isDigit(text.charAt(end + 1));
        if (!goesOn) {
          return text.substring(Math.min(Tokens.skip(text, at, "0"), end - 1), end);
        }
        at = Tokens.skip(text, end, "0123456789:.,-");
      }
    }
    return "";
  }

  /**
   * If it has both labels, as {@code Solution to puzzle 1} may, the longer or else the answer's
   * wins.
   */
  private static Says named(List<String> words, ReadOptions.Chosen chosen) {
    int puzzle = matches(words, chosen.puzzle());
    int answer = matches(words, chosen.answer());
    if (puzzle > answer) {
      return Says.NAMED_PUZZLE;
    }
    return answer > 0 ? Says.NAMED_ANSWER : Says.NOTHING;
  }

  /** How many words a label has, if a title has them all in a row; else 0. */
  private static int matches(List<String> words, String label) {
    List<String> wanted = wordsOf(label);
    return Collections.indexOfSubList(words, wanted) >= 0 ? wanted.size() : 0;
  }

  private static Says unnamed(String text, List<String> words) {
    if (text.equalsIgnoreCase("[state]")) {
      return Says.STATE;
    }
    boolean isAnswer = words.size() <= 2 && Vocabulary.titlesAnswer(words);
    boolean isOutput = words.size() <= 2 && Vocabulary.titlesOutput(words);
    if (!(isAnswer || isOutput) || Vocabulary.isCount(text) || Failures.areReported(text)) {
      return Says.NOTHING;
    }
    return isAnswer ? Says.ANSWER : Says.OUTPUT;
  }

  public Title numbered(String other) {
    return new Title(text, words, other, says);
  }

  Title saying(Says other) {
    return new Title(text, words, number, other);
  }

  /** Whether it is the {@code [Puzzle]} of a saved game. */
  boolean isSavedPuzzle() {
    return text.equalsIgnoreCase("[puzzle]");
  }

  /**
   * Whether its number is that of a board. In {@code Solved in 2 ms} it is not, as {@code Puzzle 2}
   * shows.
   */
  boolean countsLike(Title other) {
    int at = text.indexOf(number);
    List<String> before = wordsOf(text.substring(0, Math.max(at, 0)));
    return before.size() < 2
        || Vocabulary.isKnown(before.get(before.size() - 1))
        || other.words.contains(before.get(before.size() - 1));
  }

  boolean isLike(Title other) {
    return words.equals(other.words);
  }

  /**
   * Whether it is just {@code Solution}, {@code Answer 2:} or a named label, and so needs a board.
   */
  public boolean promisesBoard(ReadOptions.Chosen chosen) {
    int colon = text.indexOf(": ");
    String value = colon < 0 ? "" : text.substring(colon + 2);
    if (says.isNamed()) {
      return wordsOf(text.substring(0, text.length() - value.length()))
          .equals(wordsOf(says == Says.NAMED_PUZZLE ? chosen.puzzle() : chosen.answer()));
    }
    return says == Says.STATE
        || (says == Says.ANSWER && (words.size() == 1 || Failures.isNonAnswer(value)));
  }
}
