package org.sudokuvalidator.input.text.split;

import org.sudokuvalidator.input.words.Tokens;

/** The ways of writing one row on one line. */
public enum RowSyntax {
  COMMAS(',', "cells separated by commas"),
  SEMICOLONS(';', "cells separated by semicolons"),
  TABS('\t', "cells separated by tabs"),
  BARS('|', "cells separated by bars"),
  FRAMED('|', "a bar around each cell"),
  BRACKETED(',', "in brackets"),
  SPACED(' ', "cells separated by spaces"),
  PACKED(' ', "one character a cell"),
  PACKED_WITH_SPACES(' ', "one character a cell, and a space for a blank");

  public final char delimiter;
  public final String description;

  RowSyntax(char delimiter, String description) {
    this.delimiter = delimiter;
    this.description = "one row a line, " + description;
  }

  /** Guesses the syntax of one line. The lines of a file vote, so a damaged one is outvoted. */
  public static RowSyntax of(String text, int size) {
    Brackets.Group group = Brackets.longestGroup(text);
    if (group != null
        && Math.max(Tokens.count(group.text(), ',') + 1, words(group.text())) > size / 2) {
      return BRACKETED;
    }
    // Commas come last, because they may be decimal commas.
    if (delimits(text, ';', size)) {
      return SEMICOLONS;
    }
    if (isTabbed(text, size)) {
      return TABS;
    }
    boolean decimalCommas =
        Tokens.count(text, ' ') >= size - 1 && !text.contains(", ") && !text.contains(" ,");
    if (delimits(text, ',', size) && !decimalCommas) {
      return COMMAS;
    }
    int bars = Tokens.count(text, '|');
    if (bars > size && widestBetweenBars(text, true) <= 1) {
      return FRAMED;
    }
    if (bars >= size - 1 && widestBetweenBars(text, false) <= (size > 9 ? 2 : 1)) {
      return BARS;
    }
    return words(text) > size / 2 ? SPACED : PACKED;
  }

  /** Tabs are mere spaces unless they split a line into a row's cells or more. */
  public static boolean isTabbed(String text, int size) {
    return Tokens.count(text, '\t') >= size - 1 && !text.contains(",\t") && !text.contains("|");
  }

  private static boolean delimits(String text, char delimiter, int size) {
    return Tokens.count(text, delimiter) >= Math.max(2, size / 3);
  }

  private static int words(String text) {
    int words = 0;
    for (Tokens tokens = new Tokens(text); tokens.advance(); ) {
      words++;
    }
    return words;
  }

  /** The most words, or characters if {@code inWords} is false, between two bars. */
  private static int widestBetweenBars(String text, boolean inWords) {
    int widest = 0;
    for (int start = 0; start < text.length(); ) {
      int bar = text.indexOf('|', start);
      int end = bar < 0 ? text.length() : bar;
      String part = text.substring(start, end).strip();
      widest = Math.max(widest, inWords ? words(part) : part.length());
      start = end + 1;
    }
    return widest;
  }
}
