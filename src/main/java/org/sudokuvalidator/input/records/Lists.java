package org.sudokuvalidator.input.records;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Shape;
import org.sudokuvalidator.input.grids.Margins;
import org.sudokuvalidator.input.grids.Texts;
import org.sudokuvalidator.input.lexer.Row;
import org.sudokuvalidator.input.places.Span;

/** Reads a list of JSON or XML as a board: rows of cells, rows as strings, or all its cells. */
final class Lists {
  private Lists() {}

  /** Its board, good or damaged; null if it is some other list, such as one of coordinates. */
  static @Nullable Board boardIn(Value list, Shape shape) {
    int size = shape.alphabet().size();
    List<Value> items = list.children();
    if (items.size() * 2 <= size || items.size() >= 2 * shape.cells()) {
      return null;
    }
    if (items.size() >= 2 * size || items.size() == shape.cells()) {
      Row cells = items.size() * 3 > shape.cells() ? cellsOf(list, shape) : null;
      return cells == null ? null : Margins.flat(cells, shape);
    }
    List<Row> rows = new ArrayList<>(size);
    int good = 0;
    for (Value item : items) {
      Row row = item.isScalar() ? Texts.rowOf(item.text(), shape) : cellsOf(item, shape);
      boolean isRow = row != null && row.width() * 2 > size && row.width() < 2 * size;
      good += isRow ? 1 : 0;
      rows.add(row != null ? row : Row.of(item.text(), textsOf(item), shape.alphabet()));
    }
    return good * 2 > items.size() ? Margins.read(rows, shape) : null;
  }

  /** Null unless the items are mostly cells, which indexes and flags are not. */
  private static @Nullable Row cellsOf(Value list, Shape shape) {
    for (Value item : list.children()) {
      if (!item.isScalar() || item.type() == Value.Type.BOOLEAN) {
        return null;
      }
    }
    Row row = Row.of(list.text(), textsOf(list), shape.alphabet());
    return row.isMostlyCells() ? row : null;
  }

  private static List<Span> textsOf(Value list) {
    List<Span> texts = new ArrayList<>(list.children().size());
    for (Value item : list.children()) {
      texts.add(item.isScalar() ? item.text().trimmed() : item.text().withText("[...]"));
    }
    return texts;
  }
}
