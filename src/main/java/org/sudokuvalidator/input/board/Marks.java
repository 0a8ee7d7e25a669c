package org.sudokuvalidator.input.board;

import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.sudokuvalidator.input.words.Tokens;

/**
 * Counts the weak marks, such as {@code *}, that stand among cells at the start of a file. Few
 * boards need to know, so nothing is counted until one asks.
 */
public final class Marks {
  static final Marks NONE = new Marks("");

  private final String head;
  private final Map<Integer, Integer> counts = new ConcurrentHashMap<>();

  Marks(String head) {
    this.head = head;
  }

  int count(int code) {
    return counts.computeIfAbsent(
        code, unused -> head.lines().mapToInt(line -> count(line, Alphabet.mark(code))).sum());
  }

  /** Counts those in {@code 5 * *} and {@code 53**7}, but not those in a rule or a date. */
  private static int count(String line, String mark) {
    int count = 0;
    boolean afterCell = false;
    for (Tokens tokens = new Tokens(line.toLowerCase(Locale.ROOT)); tokens.advance(); ) {
      String token = tokens.text();
      String rest = token.replace(mark, "");
      boolean packed =
          mark.length() == 1 && token.length() > 2 && Tokens.isDigits(rest) && !rest.contains("0");
      count +=
          packed || (rest.isEmpty() && afterCell)
              ? (token.length() - rest.length()) / mark.length()
              : 0;
      afterCell =
          rest.isEmpty() ? afterCell : packed || (token.length() == 1 && Tokens.isDigits(token));
    }
    return count;
  }
}
