package org.sudokuvalidator.core;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One breach of a {@link Rule}, with the cells at fault. Immutable. */
public final class Violation {
  private static final int MOST_BLANKS_NAMED = 9;

  private final Rule rule;
  private final List<Cell> cells;
  private final int value;

  /**
   * The number of a duplicate's unit, the value that replaced a given, a cage's total, or the
   * second value of a pair.
   */
  private final int detail;

  /** Names a unit that has no number: a region, a diagonal, a window or a cage. */
  private final Cell unitStart;

  Violation(Rule rule, List<Cell> cells, int value, int detail) {
    this(rule, cells, value, detail, cells.get(0));
  }

  Violation(Rule rule, List<Cell> cells, int value, int detail, Cell unitStart) {
    this.unitStart = unitStart;
    this.rule = rule;
    this.cells = List.copyOf(cells);
    this.value = value;
    this.detail = detail;
  }

  /**
   * Gives the rule.
   *
   * @return the rule that is broken
   */
  public Rule rule() {
    return rule;
  }

  /**
   * Gives the cells at fault.
   *
   * @return in reading order and unmodifiable: each cell of the unit that holds the repeated value,
   *     each blank, the one changed clue, the whole cage whose sum is wrong, or both cells of a
   *     pair
   */
  public List<Cell> cells() {
    return cells;
  }

  /**
   * Gives the value at stake.
   *
   * @return the repeated value, the clue that was changed, the sum that a cage should have, the
   *     value in the first of two consecutive cells, or 0 for {@link Rule#INCOMPLETE}
   */
  public int value() {
    return value;
  }

  /**
   * Explains the violation, with values written as numbers. The wording may change.
   *
   * @return a phrase such as {@code 9 appears twice in row 1 (A1, D1)}
   */
  public String message() {
    List<String> numbers = new ArrayList<>();
    for (int number = 1; number <= Units.MAX_SIZE; number++) {
      numbers.add(Integer.toString(number));
    }
    return message(numbers);
  }

  /**
   * Explains the violation for a board with symbols of its own. The wording may change.
   *
   * @param symbols how to write each value, starting with that of 1
   * @return a phrase such as {@code F appears twice in row 1 (A1, D1)}
   */
  public String message(List<String> symbols) {
    Cell first = cells.get(0);
    return switch (rule) {
      case DUPLICATE_IN_ROW -> repeated(symbols, "in row " + detail);
      case DUPLICATE_IN_COLUMN -> repeated(symbols, "in column " + first.columnLetter());
      case DUPLICATE_IN_BOX -> repeated(symbols, "in box " + detail);
      case DUPLICATE_IN_REGION -> repeated(symbols, "in the region at " + unitStart);
      case DUPLICATE_IN_DIAGONAL -> repeated(symbols, "in the diagonal from " + unitStart);
      case DUPLICATE_IN_WINDOW -> repeated(symbols, "in the window at " + unitStart);
      case DUPLICATE_IN_CAGE -> repeated(symbols, "in the cage at " + unitStart);
      case DUPLICATE_IN_GROUP -> repeated(symbols, "at the same place in two boxes");
      case ANTI_KNIGHT -> repeated(symbols, "a knight's move apart");
      case ANTI_KING -> repeated(symbols, "in cells that touch at a corner");
      case NON_CONSECUTIVE ->
          (symbols.get(value - 1) + " and " + symbols.get(detail - 1))
              + " are consecutive, in cells that share a side "
              + names(cells.size());
      case CAGE_SUM ->
          ("the cage at " + unitStart + " adds up to " + detail)
              + (detail == value ? " before it is full " : ", not " + value + " ")
              + names(cells.size());
      case INCOMPLETE ->
          (cells.size() == 1 ? "1 cell is" : cells.size() + " cells are")
              + " still empty "
              + names(MOST_BLANKS_NAMED);
      case GIVEN_CHANGED ->
          (first + " must keep the clue " + symbols.get(value - 1))
              + (detail == 0 ? ", but is empty" : ", but holds " + symbols.get(detail - 1));
    };
  }

  private String repeated(List<String> symbols, String where) {
    String times = cells.size() == 2 ? "twice" : cells.size() + " times";
    return symbols.get(value - 1) + " appears " + times + " " + where + " " + names(cells.size());
  }

  private String names(int most) {
    StringBuilder names = new StringBuilder("(");
    for (int index = 0; index < Math.min(most, cells.size()); index++) {
      cells.get(index).appendName(index == 0 ? names : names.append(", "));
    }
    return names.append(cells.size() > most ? ", ...)" : ")").toString();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Violation that
        && rule == that.rule
        && cells.equals(that.cells)
        && value == that.value
        && detail == that.detail
        && unitStart.equals(that.unitStart);
  }

  @Override
  public int hashCode() {
    return cells.hashCode();
  }

  @Override
  public String toString() {
    return rule.id() + ": " + message();
  }
}
