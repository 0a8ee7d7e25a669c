package org.sudokuvalidator.input.text;

import java.util.Map;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.table.Columns;

/**
 * What the lines of a list look like.
 *
 * @param delimiter what sets off its columns; a space stands for any run of spaces and tabs
 * @param preamble what each line above the first board is, by its number, if it is no board
 * @param header the text of the header, which may come again; empty if there is none
 * @param lastDoubtfulLine the last line that {@code --skip-lines} is suggested for
 */
public record ListForm(
    Cells cells,
    char delimiter,
    Columns columns,
    Map<Long, PassedOver.Kind> preamble,
    String header,
    long lastDoubtfulLine) {
  /** How a board is written on its line. */
  public enum Cells {
    /** As a field of one character a cell: {@code 53..7....}. */
    PACKED,
    /** As a whole line of delimited cells: {@code 5,3,,,7,,,,}. */
    FLAT,
    /** The same, with a delimiter after the last cell. */
    FLAT_WITH_TRAILING_DELIMITER
  }
}
