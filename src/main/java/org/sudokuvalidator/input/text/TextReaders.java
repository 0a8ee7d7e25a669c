package org.sudokuvalidator.input.text;

import java.io.IOException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.EntryReader;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.grids.Sizes;
import org.sudokuvalidator.input.lines.Lines;
import org.sudokuvalidator.input.places.Range;
import org.sudokuvalidator.input.records.FieldReader;
import org.sudokuvalidator.input.sequence.Title;

/** Picks the reader for the lines of a text or a sheet. */
public final class TextReaders {
  private TextReaders() {}

  /** The sheet's name is {@link Title#NONE} for a text. */
  public static EntryReader open(Lines lines, Title sheet, ReadOptions options, Consumer<Entry> out)
      throws FileFault, IOException {
    Range range = options.range();
    if (range != null) {
      return new RangeReader(lines, range, sheet, options, out);
    }
    FieldReader fields = new FieldReader(options);
    Table table = new TableSniffer(lines, fields, options).table();
    return table != null
        ? new TableReader(lines, table, fields, sheet, options, out)
        : new GridsReader(
            lines, sheet, sized(options, () -> lines.sample(Sizes.SAMPLE_OF_FILE)), out);
  }

  /** Under {@code --size auto}, a sequence has one size, which its first lines show. */
  public static ReadOptions sized(ReadOptions options, Supplier<String> sample) {
    return options.autoSize()
        ? options.with(
            new Sizes(options.shape(), options.variants().isJigsaw()).choose(sample.get()))
        : options;
  }
}
