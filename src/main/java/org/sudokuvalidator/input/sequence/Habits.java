package org.sudokuvalidator.input.sequence;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.lexer.Words;
import org.sudokuvalidator.input.words.Tokens;

/**
 * Which words come with every board or pair, as the first boards of a text show. Such words are
 * titles or statistics, and do not stand for a board.
 *
 * @param regular the forms of the lines that come with every board or pair
 * @param titled whether every board has a line of its own above it, whatever that says
 * @param paired whether puzzles and answers seem to take turns
 * @param full whether most boards are full
 * @param captions how many lines follow each board, as {@code 2 guesses} and {@code 1 guess} may; 0
 *     if that varies
 */
record Habits(Set<String> regular, boolean titled, boolean paired, boolean full, int captions) {
  /** So many boards show the habits of a text. */
  static final int SAMPLE = 100;

  /** Those of a board that is all its file has. */
  private static final Habits NONE = new Habits(Set.of(), false, false, false, 0);

  static Habits of(List<Stretch> first, List<Words> below) {
    if (first.size() == 1 && first.get(0).above().isEmpty() && below.isEmpty()) {
      return NONE;
    }
    Map<String, Integer> counts = new HashMap<>();
    int full = 0;
    int unfinished = 0;
    boolean titled = first.size() > 1;
    for (Stretch stretch : first) {
      count(stretch.above(), counts);
      full += stretch.board().isFull() ? 1 : 0;
      unfinished += stretch.board().isUnfinished() ? 1 : 0;
      titled &= !stretch.above().isEmpty();
    }
    count(below, counts);
    int most = Math.max(full, unfinished);
    // A line is regular if it comes with nine boards in ten.
    counts.values().removeIf(times -> times * 10 < most * 9);
    // With only one pair, a single "4 1" would come with every pair too.
    counts.entrySet().removeIf(form -> form.getValue() == 1 && !Tokens.hasLetter(form.getKey()));
    // Any line comes with the only board of a file, so there it must look like "Guesses: 3".
    if (first.size() == 1) {
      boolean labelled = first.get(0).candidate().before().contains(":");
      counts.keySet().removeIf(form -> labelled || !isFigure(form));
    }
    boolean paired =
        Math.min(full, unfinished) * 2 >= most
            && IntStream.range(1, first.size())
                .anyMatch(index -> answers(first.get(index).board(), first.get(index - 1).board()));
    return new Habits(counts.keySet(), titled, paired, full > unfinished, captionsOf(first, below));
  }

  private static int captionsOf(List<Stretch> first, List<Words> below) {
    int lines = first.size() < 2 ? 0 : first.get(1).above().size();
    boolean afterLast = first.size() == SAMPLE || below.size() >= lines;
    return afterLast && first.stream().skip(1).allMatch(stretch -> stretch.above().size() == lines)
        ? lines
        : 0;
  }

  private static boolean answers(Board board, Board puzzle) {
    return board.isFull() && puzzle.isUnfinished() && board.main().fits(puzzle.main());
  }

  private static void count(List<Words> gap, Map<String, Integer> counts) {
    for (Words words : gap) {
      counts.merge(formOf(words), 1, Integer::sum);
    }
  }

  /**
   * The same for {@code Grid 01} and {@code Grid 2}, and for {@code Level: easy} and {@code Level:
   * hard}.
   */
  private static String formOf(Words words) {
    return Tokens.withoutNumbers(withoutValue(words.text()));
  }

  static String withoutValue(String line) {
    int colon = line.indexOf(": ");
    return colon < 0 ? line : line.substring(0, colon + 1);
  }

  /** Whether it is the form of a line such as {@code Level: easy} or {@code Solved in 3 ms}. */
  private static boolean isFigure(String form) {
    return Tokens.hasLetter(form) && (form.endsWith(":") || form.contains("0"));
  }

  boolean isRegular(Words words) {
    return regular.contains(formOf(words));
  }
}
