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

  /** How to mend a wrong count of cells or rows. */
  public static String cure(int found, int needed) {
    return found < needed ? "add what is missing" : "remove what is extra";
  }
}
