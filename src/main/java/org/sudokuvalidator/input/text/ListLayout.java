package org.sudokuvalidator.input.text;

import java.util.function.Consumer;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.ReadOptions;

/** A text with one board a line. */
public record ListLayout(ReadOptions options, ListForm form, String sizeHint) implements Layout {
  @Override
  public LineReader reader(Consumer<Entry> out) {
    return new ListReader(form, sizeHint, options, out);
  }

  @Override
  public String describe() {
    return form.cells() == ListForm.Cells.PACKED
        ? form.columns().describe()
        : "one board a line, as delimited cells";
  }
}
