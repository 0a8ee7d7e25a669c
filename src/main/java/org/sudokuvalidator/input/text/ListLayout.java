package org.sudokuvalidator.input.text;

import java.util.function.Consumer;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.grid.TitledAnswers;
import org.sudokuvalidator.input.text.split.RecordSplitter;

/** A text with one board a line. The reader is for fields that hold a board in any layout. */
public record ListLayout(ReadOptions options, ListForm form, RecordSplitter.Reader fieldReader)
    implements Layout {
  @Override
  public LineReader reader(Consumer<Entry> out) {
    Consumer<Entry> next =
        form.labelledAnswers() && !options.puzzlesOnly() ? new TitledAnswers(out) : out;
    return new Wreckage(new ListReader(form, options, fieldReader, next), options.alphabet(), out);
  }

  @Override
  public String describe() {
    return form.cells() == ListForm.Cells.FIELD
        ? form.columns().describe()
        : "one board a line, as delimited cells";
  }
}
