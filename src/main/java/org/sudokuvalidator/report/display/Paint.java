package org.sudokuvalidator.report.display;

/** The terminal colours in use. */
public enum Paint {
  GOOD("1;32"),
  BAD("1;31"),
  STRONG("1"),
  FAINT("2"),
  ENTRY("36");

  private final String code;

  Paint(String code) {
    this.code = code;
  }

  /** The text in this colour, or as it is if colour is off. */
  public String on(String text, boolean color) {
    return color ? "\033[" + code + "m" + text + "\033[0m" : text;
  }
}
