package org.sudokuvalidator.input.text;

import java.util.ArrayList;
import java.util.List;
import org.sudokuvalidator.input.places.Span;
import org.sudokuvalidator.input.records.Field;
import org.sudokuvalidator.input.records.FieldSet;
import org.sudokuvalidator.input.records.Value;

/**
 * How a text is written if each of its lines is a record by itself.
 *
 * @param cutter its delimiter is a space if the fields are just words
 * @param top how many lines stand above the first record; the last is the header, if there is one
 * @param names those of the columns; empty if there is no header
 */
record Table(Cutter cutter, int top, List<String> names) {
  /** The record that some fields make. */
  FieldSet recordOf(Span line, List<Value> cells, int cellsOfBoard) {
    List<Field> fields = new ArrayList<>(cells.size());
    // A board may have a column for each cell, after the other columns.
    int spread = cells.size() - cellsOfBoard;
    boolean hasSpread =
        spread > 0
            && cells.subList(spread, cells.size()).stream()
                .allMatch(cell -> cell.text().text().length() <= 2);
    for (int index = 0; index < (hasSpread ? spread + 1 : cells.size()); index++) {
      Value value =
          hasSpread && index == spread
              ? new Value(
                  "",
                  Value.Type.LIST,
                  cells.get(index).text().withText(""),
                  cells.subList(spread, cells.size()))
              : cells.get(index);
      String name = index < names.size() ? names.get(index) : "";
      fields.add(name.isEmpty() ? Field.unnamed(index, value) : Field.named(name, value));
    }
    return new FieldSet(line, fields, line.end());
  }
}
