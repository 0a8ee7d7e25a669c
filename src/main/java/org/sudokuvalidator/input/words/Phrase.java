package org.sudokuvalidator.input.words;

/** Small pieces of the sentences in messages. */
public final class Phrase {
  private Phrase() {}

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
