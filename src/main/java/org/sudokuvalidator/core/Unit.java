package org.sudokuvalidator.core;

import java.util.List;

/**
 * Cells that may not hold a value twice, such as a row or a cage.
 *
 * @param rule the rule that a repeated value breaks
 * @param cells its cells, in reading order
 */
public record Unit(Rule rule, List<Cell> cells) {
  /**
   * Makes a unit.
   *
   * @param rule the rule that a repeated value breaks
   * @param cells its cells; they are copied
   */
  public Unit {
    cells = List.copyOf(cells);
  }
}
