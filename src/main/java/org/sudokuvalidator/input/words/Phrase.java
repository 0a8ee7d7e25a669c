package org.sudokuvalidator.input.words;

/** Small pieces of the sentences in messages. */
public final class Phrase {
  private Phrase() {}

  /** Such as "1 cell" or "8 cells". */
  public static String count(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}
