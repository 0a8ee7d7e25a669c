package org.sudokuvalidator.result;

import java.util.List;
import org.sudokuvalidator.core.Cell;
import org.sudokuvalidator.core.Rule;
import org.sudokuvalidator.core.Ruleset;
import org.sudokuvalidator.core.Unit;

/** Where the units of some rules lie on a board, for drawing their outlines. */
public final class Patches {
  /** For each cell, its unit, counted from 1; 0 if it is in none. */
  private final int[][] units;

  /** The units of these rules must not overlap. */
  public Patches(Ruleset ruleset, Rule... rules) {
    units = new int[ruleset.size()][ruleset.size()];
    int number = 0;
    for (Unit unit : ruleset.units()) {
      if (List.of(rules).contains(unit.rule())) {
        number++;
        for (Cell cell : unit.cells()) {
          units[cell.row()][cell.column()] = number;
        }
      }
    }
  }

  public boolean covers(int row, int column) {
    return unitAt(row, column) != 0;
  }

  public boolean hasBorderAbove(int row, int column) {
    return unitAt(row, column) != unitAt(row - 1, column);
  }

  public boolean hasBorderLeftOf(int row, int column) {
    return unitAt(row, column) != unitAt(row, column - 1);
  }

  /** A place off the board is in no unit. */
  private int unitAt(int row, int column) {
    boolean onBoard = Math.min(row, column) >= 0 && Math.max(row, column) < units.length;
    return onBoard ? units[row][column] : 0;
  }
}
