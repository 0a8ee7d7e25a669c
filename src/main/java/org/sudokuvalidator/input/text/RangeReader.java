package org.sudokuvalidator.input.text;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.EntryReader;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Shape;
import org.sudokuvalidator.input.grids.Margins;
import org.sudokuvalidator.input.grids.Sizes;
import org.sudokuvalidator.input.lexer.Row;
import org.sudokuvalidator.input.lines.Delimited;
import org.sudokuvalidator.input.lines.Line;
import org.sudokuvalidator.input.lines.Lines;
import org.sudokuvalidator.input.places.Place;
import org.sudokuvalidator.input.places.Range;
import org.sudokuvalidator.input.places.Span;
import org.sudokuvalidator.input.sequence.Found;
import org.sudokuvalidator.input.sequence.Title;
import org.sudokuvalidator.input.words.Tokens;

/** Reads the board that the user has pointed at. Nothing outside the range is looked at. */
final class RangeReader implements EntryReader {
  private final Lines lines;
  private final Range range;
  private final ReadOptions options;
  private final Title sheet;
  private final Consumer<Entry> out;

  RangeReader(Lines lines, Range range, Title sheet, ReadOptions options, Consumer<Entry> out) {
    this.lines = lines;
    this.range = range;
    this.sheet = sheet;
    this.options = options;
    this.out = out;
  }

  @Override
  public boolean readMore() throws FileFault, IOException {
    List<Line> rows = new ArrayList<>();
    long last = 0;
    for (Line line = lines.next();
        line != null;
        line = rows.size() < range.size() ? lines.next() : null) {
      last = line.number();
      if (last >= range.top() && last < range.top() + range.size()) {
        rows.add(line);
      }
    }
    Board board =
        rows.size() == range.size()
            ? read(rows)
            : Board.malformed(
                Fault.Kind.ROW_COUNT,
                Span.of(new Place(Math.max(last, 1), 1, "")),
                "the file ends at row " + last + ", above the end of " + range + "; check --range");
    if (sheet.text().isEmpty() || board.isMalformed() || board.main().grid().filledCells() > 0) {
      out.accept(new Found(board.called(sheet.text()), sheet));
    }
    return false;
  }

  private Board read(List<Line> rows) {
    String all = rows.stream().map(row -> row.text().text()).collect(Collectors.joining());
    char delimiter =
        Stream.of(',', ';', '\t', '|')
            .max(Comparator.comparing(c -> Tokens.count(all, c)))
            .orElseThrow();
    int right = range.left() + range.size() - 1;
    List<Span> cells = new ArrayList<>();
    for (Line row : rows) {
      List<Span> fields =
          row.cells() != null ? row.cells() : new Delimited(delimiter).cut(row.text());
      if (fields == null) {
        return Board.malformed(row.text(), List.of(Delimited.brokenQuote(row.text())));
      }
      if (fields.size() < right) {
        return Board.malformed(
            Fault.Kind.ROW_LENGTH,
            row.text().end(),
            "this line ends before "
                + Range.cellName(row.number(), right)
                + "; add its cells, or check --range");
      }
      for (int column = range.left(); column <= right; column++) {
        Span cell = fields.get(column - 1);
        Place place = cell.place();
        cells.add(
            Span.of(
                    new Place(
                        place.line(),
                        place.column(),
                        place.text(),
                        place.sheet(),
                        Range.cellName(row.number(), column)))
                .withText(cell.text()));
      }
    }
    Function<Shape, Board> reading =
        shape -> Margins.flat(Row.of(rows.get(0).text(), cells, shape.alphabet()), shape);
    return reading.apply(
        options.autoSize()
            ? new Sizes(options.shape(), options.variants().isJigsaw())
                .choose(shape -> List.of(reading.apply(shape)))
            : options.shape());
  }

  @Override
  public String describe() {
    return "the cells " + range;
  }

  @Override
  public Fault noBoard() {
    return new Fault(Fault.Kind.NO_BOARD, null, "there is nothing in " + range + "; check --range");
  }
}
