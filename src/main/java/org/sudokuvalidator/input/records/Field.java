package org.sudokuvalidator.input.records;

import java.util.Locale;

/**
 * One value of a record.
 *
 * @param label what the user calls it: its header, its path of keys, or {@code column 2}
 * @param name the words that say what it is for; empty if it has no header
 * @param listed whether it is one of a list or a map, whose items all share the label
 */
public record Field(String label, String name, Value value, boolean listed) {
  public static Field named(String label, Value value) {
    return new Field(label, label, value, false);
  }

  public static Field unnamed(int index, Value value) {
    return new Field("column " + (index + 1), "", value, false);
  }

  /** Whether a label from the user is its own, or a part of its path. */
  public boolean answersTo(String wanted) {
    return answersTo(label, wanted);
  }

  static boolean answersTo(String label, String wanted) {
    return ("." + label + ".")
        .toLowerCase(Locale.ROOT)
        .contains("." + wanted.toLowerCase(Locale.ROOT) + ".");
  }
}
