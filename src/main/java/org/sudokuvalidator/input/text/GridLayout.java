package org.sudokuvalidator.input.text;

import java.util.function.Consumer;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.grid.GridAssembler;
import org.sudokuvalidator.input.grid.GridConventions;
import org.sudokuvalidator.input.text.split.RowForm;

/** A text with one row a line. */
public record GridLayout(ReadOptions options, RowForm form, GridConventions conventions)
    implements Layout {
  @Override
  public LineReader reader(Consumer<Entry> out) {
    return options.variants().hasMapBeside()
        ? new MapsBeside(this::grids, options.size(), out)
        : grids(out);
  }

  private LineReader grids(Consumer<Entry> out) {
    Alphabet alphabet = options.alphabet();
    GridAssembler assembler = new GridAssembler(options, conventions, out);
    return new CrashLines(
        new GridReader(
            new GridLines(form, options, conventions.isTerseTitle()), assembler, alphabet, out),
        alphabet,
        out);
  }

  @Override
  public String describe() {
    return form.syntax().description;
  }
}
