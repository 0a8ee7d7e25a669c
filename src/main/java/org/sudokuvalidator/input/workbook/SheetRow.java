package org.sudokuvalidator.input.workbook;

import java.util.Collections;
import java.util.List;

/**
 * A row that holds something, or a run of equal ones.
 *
 * @param cells from column A to the last that is not empty
 */
record SheetRow(long first, long last, List<String> cells) {
  /** The cell in a column, counted from 1. */
  String cell(int column) {
    return column <= cells.size() ? cells.get(column - 1) : "";
  }

  long characters() {
    return cells.stream().mapToLong(String::length).sum();
  }

  /** Appends a text at a column, with empty cells before it. Blank text is skipped. */
  static void put(List<String> cells, int column, String text) {
    if (!text.isBlank()) {
      cells.addAll(Collections.nCopies(column - 1 - cells.size(), ""));
      cells.add(text);
    }
  }
}
