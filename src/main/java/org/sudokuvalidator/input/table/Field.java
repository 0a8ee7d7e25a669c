package org.sudokuvalidator.input.table;

/**
 * One labelled value of a record. Several may have one label, as the answers in a list do.
 *
 * @param label its column's header, or its path of keys such as {@code output.grid}
 * @param name the words that say what it is for: as a rule its label, and empty if it has no name
 */
public record Field(String label, String name, Value value) {
  public static Field named(String name, Value value) {
    return new Field(name, name, value);
  }

  /** A field that is known only by its column, counted from 0. */
  public static Field unnamed(int column, Value value) {
    return new Field(labelOf(column), "", value);
  }

  public static String labelOf(int column) {
    return "column " + (column + 1);
  }
}
