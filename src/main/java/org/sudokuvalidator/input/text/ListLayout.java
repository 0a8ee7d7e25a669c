package org.sudokuvalidator.input.text;

import java.util.function.Consumer;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.table.Finder;
import org.sudokuvalidator.input.table.Schema;

/** A text with one board, or one record, a line. */
public record ListLayout(ReadOptions options, ListForm form, Schema schema, Finder finder)
    implements Layout {
  @Override
  public LineReader reader(Consumer<Entry> out) {
    return new CrashLines(
        new ListReader(form, options, schema, finder, out), options.alphabet(), out);
  }

  @Override
  public String describe() {
    return form.cells() == ListForm.Cells.FIELD
        ? schema.describe()
        : "one board a line, as delimited cells";
  }
}
