package org.sudokuvalidator.check;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.core.Cell;

/**
 * One diagnostic, as every format renders it.
 *
 * @param rule the stable id
 * @param board its number in the file, or 0 for a problem of the file
 */
public record Problem(
    String rule,
    Status status,
    String message,
    @Nullable Location location,
    long board,
    List<Cell> cells) {

  /**
   * A position in a file, counted from 1, with the line it is on.
   *
   * @param column in code points
   */
  public record Location(long line, int column, String text) {}
}
