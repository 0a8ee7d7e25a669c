package org.sudokuvalidator.input.pairs;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.words.Failures;
import org.sudokuvalidator.input.words.Vocabulary;

/** What a title, a key or a sheet's name says about the board that it names. */
public record Label(String text, Side side, Form form) {
  /**
   * The 2 of {@code Puzzle #2} or {@code Solution to puzzle 2}, but not of {@code Solution (2 ms)}.
   */
  private static final Pattern NUMBER =
      Pattern.compile(
          "(?i)\\W*+\\p{L}++(?:\\W++(?:to|for|of|no|puzzle|grid|board|sudoku)\\b)*+[ #:._-]*+0*(\\d++)(?! ?m?s\\b|\\.\\d)");

  /** Such as {@code Clues: 30} or {@code Solutions: 1}, which names no board. */
  private static final Pattern STATISTIC = Pattern.compile(".*s *[:=] *\\d+\\W*");

  /**
   * What a logger puts first: {@code 2026-03-02T10:00:01Z [main] INFO solver - } or {@code
   * INFO:solver:}.
   */
  private static final Pattern LOG_PREFIX =
      Pattern.compile(
          "(?:\\[?\\d[\\d:.,/TZ+ -]{7,}+]? *+)?"
              + "(?:(?:\\[[\\w.-]++] ++)?\\[?(?:INFO|DEBUG|TRACE|WARN(?:ING)?)\\b]?[: -]*+"
              + "(?:[\\w.]++(?: - |:(?=\\p{L})))?)?");

  /** Longer lines are not labels. */
  private static final int LONGEST = 200;

  /** Which board of a pair a label names. */
  public enum Side {
    NEITHER,
    PUZZLE,
    ANSWER
  }

  /** How surely a label is about the board under it, from least to most. */
  public enum Form {
    /** {@code Solved in 3 ms} may be about the board above it. */
    SENTENCE,
    /** {@code Here is my solution:} ends in a colon. */
    ANNOUNCEMENT,
    /** {@code ## Solution 2} and {@code Puzzle 1 (easy)} start with known words and no others. */
    HEADING
  }

  /** Whether it is a heading or an announcement, and so refers to the board under it. */
  public boolean isHeading() {
    return form != Form.SENTENCE;
  }

  /**
   * Reads a label. If the user named a label for one side, the usual words for that side are
   * ignored.
   */
  public static Label of(String written, ReadOptions.Chosen chosen) {
    String text = written.indexOf(':') < 0 ? written : LOG_PREFIX.matcher(written).replaceFirst("");
    if (text.isEmpty() || text.length() > LONGEST) {
      return new Label(text, Side.NEITHER, Form.SENTENCE);
    }
    if (matches(text, chosen.answer()) || matches(text, chosen.puzzle())) {
      return new Label(
          text, matches(text, chosen.answer()) ? Side.ANSWER : Side.PUZZLE, Form.HEADING);
    }
    Label usual = byVocabulary(text);
    boolean counts =
        usual.side == Side.PUZZLE
            ? chosen.puzzle().isEmpty()
            : chosen.answer().isEmpty() && !chosen.skipsAnswers();
    return counts ? usual : new Label(text, Side.NEITHER, Form.SENTENCE);
  }

  /** Whether a title is the one that the user named, whatever its case, number and punctuation. */
  public static boolean matches(String title, String chosen) {
    List<String> wanted =
        chosen.isEmpty() ? List.of() : Vocabulary.words(chosen.toLowerCase(Locale.ROOT));
    String lower = wanted.isEmpty() ? "" : title.toLowerCase(Locale.ROOT);
    return !wanted.isEmpty()
        && (Vocabulary.words(lower).equals(wanted)
            || Vocabulary.words(beforeDetail(lower)).equals(wanted));
  }

  private static Label byVocabulary(String text) {
    String name = beforeDetail(text);
    boolean hasDetail = name.length() < text.length();
    if (hasDetail && STATISTIC.matcher(text).matches()) {
      return new Label(text, Side.NEITHER, Form.SENTENCE);
    }
    Side whole = sideOfKnownWords(text);
    if (whole != Side.NEITHER) {
      return new Label(text, whole, Form.HEADING);
    }
    // With other words the first known one decides: "Puzzle with two solutions" is a puzzle.
    boolean plainName = hasDetail && sideOfKnownWords(name) != Side.NEITHER;
    Side side =
        sideOf(
            plainName
                ? Vocabulary.ofName(name)
                : Vocabulary.words(name).stream()
                    .map(Vocabulary::ofWord)
                    .filter(meaning -> meaning != Vocabulary.Meaning.NONE)
                    .findFirst()
                    .orElse(Vocabulary.Meaning.NONE));
    if (side == Side.ANSWER && Failures.areReported(text)) {
      return new Label(text, Side.NEITHER, Form.SENTENCE);
    }
    // "Solved: yes" is no heading, though "Puzzle 1: easy" is.
    boolean heading = plainName && (side == Side.PUZZLE || text.charAt(name.length()) != ':');
    return new Label(
        text,
        side,
        heading
            ? Form.HEADING
            : text.endsWith(":") && side != Side.NEITHER ? Form.ANNOUNCEMENT : Form.SENTENCE);
  }

  /** The {@code Output } of {@code Output (3 ms):}, or the {@code Level} of {@code Level: easy}. */
  private static String beforeDetail(String text) {
    boolean anyLetter = false;
    for (int at = 0; at < text.length(); at++) {
      if (anyLetter && ":(=".indexOf(text.charAt(at)) >= 0) {
        return text.substring(0, at);
      }
      anyLetter |= Character.isLetter(text.charAt(at));
    }
    return text;
  }

  /**
   * The side of a text with only known words, or NEITHER. An answer's word wins, so {@code Solved
   * Sudoku 2} is an answer.
   */
  private static Side sideOfKnownWords(String text) {
    Side side = Side.NEITHER;
    for (String word : Vocabulary.words(text)) {
      Side own = sideOf(Vocabulary.ofWord(word));
      if (own == Side.NEITHER) {
        return own;
      }
      side = side == Side.ANSWER ? side : own;
    }
    return side;
  }

  private static Side sideOf(Vocabulary.Meaning meaning) {
    return meaning.isAnswer()
        ? Side.ANSWER
        : meaning == Vocabulary.Meaning.PUZZLE ? Side.PUZZLE : Side.NEITHER;
  }

  /** The number in it, without leading zeros; or empty. */
  String number() {
    Matcher number = NUMBER.matcher(text);
    return number.lookingAt() ? number.group(1) : "";
  }

  /** Its words without number or detail, so that {@code Output 1:} equals {@code Output 2:}. */
  List<String> words() {
    return Vocabulary.words(beforeDetail(text));
  }
}
