package org.sudokuvalidator.input.text;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.grid.ColumnLabels;
import org.sudokuvalidator.input.grid.GridAssembler;
import org.sudokuvalidator.input.text.split.RowSyntax;

/**
 * A text with one row a line.
 *
 * @param marksInUse those of {@code - * ? + x} that its rows hold as cells
 * @param header the labels above its first board, if there are any
 */
public record GridLayout(
    ReadOptions options,
    RowSyntax syntax,
    String marksInUse,
    @Nullable ColumnLabels header,
    String sizeHint)
    implements Layout {
  @Override
  public LineReader reader(Consumer<Entry> out) {
    return new GridReader(
        new GridLines(syntax, marksInUse, options.alphabet()),
        new GridAssembler(options, header, sizeHint, out),
        options.alphabet(),
        out);
  }

  @Override
  public String describe() {
    return syntax.description;
  }
}
