package org.sudokuvalidator.input;

import java.util.List;

/**
 * A file with one board a line.
 *
 * @param delimiter what sets off its columns; a space stands for any run of spaces and tabs
 * @param sizeHint advice if it has the shape of another size, else empty
 */
public record ListLayout(
    Form form, char delimiter, Columns columns, Preamble preamble, String sizeHint)
    implements Layout {

  /** What sets fields off, beside double quotes. The fast path must split as the reader does. */
  public static final String SEPARATORS = " \t,;:|'" + Tokens.BRACKETS;

  /** How a board is written on its line. */
  public enum Form {
    /** As a field of one character a cell. */
    PACKED,
    /** As a whole line of delimited cells. */
    FLAT,
    /** The same, with a delimiter after the last cell. */
    FLAT_WITH_TRAILING_DELIMITER
  }

  /**
   * The boards on each line.
   *
   * @param count how many each line needs
   * @param puzzle which of them is the puzzle, from 0; -1 if all are solutions
   * @param chosen their columns from 0, puzzle first, if chosen; if empty, every board field counts
   */
  public record Columns(int count, int puzzle, List<Integer> chosen) {
    static final Columns SINGLE = new Columns(1, 0, List.of());

    /** Whether the file has a solution column. */
    public boolean hasSolutions() {
      return count > 1 || puzzle < 0;
    }
  }

  /**
   * What stands above the first board, by line number; 0 where there is no such line.
   *
   * @param countLine a lone number
   * @param headerLine the header, above which titles are skipped
   * @param header the text of the header, which may come again; empty if there is none
   * @param lastDoubtfulLine the last line that {@code --skip-lines} is suggested for
   */
  public record Preamble(long countLine, long headerLine, String header, long lastDoubtfulLine) {}

  @Override
  public String describe() {
    if (form != Form.PACKED) {
      return "one board a line, as delimited cells";
    }
    if (!columns.hasSolutions()) {
      return "one board a line";
    }
    if (columns.puzzle < 0) {
      return "solutions, without their puzzles";
    }
    String solutions = columns.count == 2 ? "its solution" : (columns.count - 1) + " solutions";
    return "a puzzle "
        + (columns.puzzle == 0 ? "and then " : "after ")
        + solutions
        + " on each line";
  }
}
