package org.sudokuvalidator.input.places;

import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A square of cells on a sheet, such as {@code Work!B2:J10}.
 *
 * @param sheet empty for any sheet
 * @param top its first row, from 1
 * @param left its first column, from 1
 */
public record Range(String sheet, long top, int left, int size) {
  private static final int LETTERS = 26;

  /**
   * Reads a range as a spreadsheet writes it.
   *
   * @throws IllegalArgumentException with a message for the user, unless it is one, and square
   */
  public static Range parse(String text) {
    String cell = "\\$?([A-Za-z]{1,3})\\$?([1-9]\\d{0,6})";
    Matcher parts = Pattern.compile("(?:'(.+)'!|(.+)!)?" + cell + ":" + cell).matcher(text.strip());
    if (!parts.matches()) {
      throw new IllegalArgumentException(
          "--range needs two corners, such as B2:J10 or Sheet1!B2:J10, not '" + text + "'");
    }
    int left = columnNumber(parts.group(3));
    int top = Integer.parseInt(parts.group(4));
    int width = columnNumber(parts.group(5)) - left + 1;
    int height = Integer.parseInt(parts.group(6)) - top + 1;
    if (width != height || width < 1) {
      throw new IllegalArgumentException(
          "--range must be square, top left first, but "
              + text
              + " has "
              + height
              + " rows and "
              + width
              + " columns");
    }
    String sheet =
        parts.group(1) == null
            ? Objects.requireNonNullElse(parts.group(2), "")
            : parts.group(1).replace("''", "'");
    return new Range(sheet, top, left, width);
  }

  private static int columnNumber(String letters) {
    return letters
        .toUpperCase(Locale.ROOT)
        .chars()
        .reduce(0, (number, letter) -> number * LETTERS + letter - 'A' + 1);
  }

  /** What a spreadsheet calls a cell, such as AB3. Both numbers count from 1. */
  public static String cellName(long row, int column) {
    StringBuilder name = new StringBuilder().append(row);
    for (int rest = column; rest > 0; rest = (rest - 1) / LETTERS) {
      name.insert(0, (char) ('A' + (rest - 1) % LETTERS));
    }
    return name.toString();
  }

  /**
   * Advice to pass this range, for the end of a message. A sheet's name is quoted for the shell.
   */
  public String advice() {
    String argument = sheet.isEmpty() ? toString() : "'" + toString().replace("'", "'\\''") + "'";
    return "; if the board is in " + this + ", pass --range " + argument;
  }

  /** As {@link #parse} reads it. */
  @Override
  public String toString() {
    return (sheet.isEmpty() ? "" : sheet + "!")
        + cellName(top, left)
        + ":"
        + cellName(top + size - 1, left + size - 1);
  }
}
