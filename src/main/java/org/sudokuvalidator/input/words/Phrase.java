package org.sudokuvalidator.input.words;

import java.util.Collection;
import java.util.stream.Collectors;

/** Small pieces of the sentences in messages. */
public final class Phrase {
  private static final int MOST_LISTED = 20;
  private static final int LONGEST_LISTED = 60;

  private Phrase() {}

  /** Such as "'id', 'puzzle'", with three dots in place of the rest of a long list. */
  public static String listed(Collection<String> names) {
    return names.stream()
        .limit(MOST_LISTED)
        .map(name -> "'" + shortened(name, LONGEST_LISTED) + "'")
        .collect(Collectors.joining(", ", "", names.size() > MOST_LISTED ? ", ..." : ""));
  }

  /** Such as "1 cell" or "8 cells". */
  public static String count(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  /** The text, or its first so many characters and then three dots. */
  public static String shortened(String text, int longest) {
    boolean fits = text.length() <= longest || text.codePointCount(0, text.length()) <= longest;
    return fits ? text : text.substring(0, text.offsetByCodePoints(0, longest)) + "...";
  }

  /** Such as "has 8 cells, not 9; add what is missing". */
  public static String hasWrongCount(int found, String noun, int needed) {
    return ("has " + count(found, noun) + ", not " + needed)
        + (found < needed ? "; add what is missing" : "; remove what is extra");
  }
}
