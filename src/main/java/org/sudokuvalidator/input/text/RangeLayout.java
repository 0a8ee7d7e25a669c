package org.sudokuvalidator.input.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.CellReader;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.Place;
import org.sudokuvalidator.input.board.Range;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.text.split.CsvSplitter;

/** A delimited text whose board the user has pointed at. Nothing outside the range is looked at. */
public record RangeLayout(ReadOptions options, Range range, char delimiter) implements Layout {
  @Override
  public LineReader reader(Consumer<Entry> out) {
    return new Reader(out);
  }

  @Override
  public String describe() {
    return "the cells " + range;
  }

  private final class Reader implements LineReader {
    private final Consumer<Entry> out;
    private final CsvSplitter csv = new CsvSplitter(delimiter);
    private final List<@Nullable Span> cells = new ArrayList<>();
    private final List<Fault> faults = new ArrayList<>();
    private @Nullable Place start;
    private long row = options.skipLines();

    Reader(Consumer<Entry> out) {
      this.out = out;
    }

    @Override
    public void read(Span line) {
      row++;
      if (row < range.top() || row >= range.top() + range.size()) {
        return;
      }
      start = start == null ? line.place() : start;
      List<Span> fields = csv.split(line);
      int right = range.left() + range.size() - 1;
      if (fields == null || fields.size() < right) {
        faults.add(
            fields == null
                ? CsvSplitter.brokenQuote(line)
                : new Fault(
                    Fault.Kind.ROW_LENGTH,
                    line.end().place(),
                    "this line ends before "
                        + Range.cellName(row, right)
                        + "; add its cells, or check --range"));
      }
      for (int column = range.left(); column <= right; column++) {
        cells.add(
            fields == null || fields.size() < right
                ? null
                : named(fields.get(column - 1), Range.cellName(row, column)));
      }
    }

    private Span named(Span cell, String name) {
      Place place = cell.place();
      return new Span(
          cell.text(),
          offset -> new Place(place.line(), place.column(), place.text(), place.sheet(), name),
          0);
    }

    @Override
    public void finish() {
      String message =
          "the file ends at row " + row + ", above the end of " + range + "; check --range";
      if (start == null) {
        out.accept(
            Board.malformed(new Place(row, 1, ""), new Fault(Fault.Kind.ROW_COUNT, null, message)));
        return;
      }
      if (cells.size() < options.cells()) {
        faults.add(new Fault(Fault.Kind.ROW_COUNT, start, message));
      }
      out.accept(CellReader.read(start, cells, faults, options));
    }

    @Override
    public boolean isAtRest() {
      return false;
    }
  }
}
