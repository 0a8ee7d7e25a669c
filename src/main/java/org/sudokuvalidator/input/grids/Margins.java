package org.sudokuvalidator.input.grids;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.CellReader;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.Shape;
import org.sudokuvalidator.input.lexer.Labels;
import org.sudokuvalidator.input.lexer.Piece;
import org.sudokuvalidator.input.lexer.Row;
import org.sudokuvalidator.input.places.Span;
import org.sudokuvalidator.input.words.Phrase;

/**
 * Reads one board from its rows: drops their labels and padding, and checks their number and
 * length.
 */
public final class Margins {
  private final List<Row> rows;
  private final Piece.@Nullable Header header;
  private final Shape shape;
  private final int size;

  /** The width that most rows have. */
  private final int width;

  private final List<Fault> faults = new ArrayList<>();

  /** Whether the column before the first holds the labels of the rows. */
  private boolean labelled;

  private Margins(List<Row> rows, Piece.@Nullable Header header, Shape shape) {
    this.rows = rows;
    this.header = header;
    this.shape = shape;
    size = shape.alphabet().size();
    width = commonWidth(rows);
  }

  /** Reads the rows of an array. */
  public static Board read(List<Row> rows, Shape shape) {
    return new Margins(rows, null, shape).board(Spacing.Doubt.NONE);
  }

  static Board read(
      List<Row> rows, Piece.@Nullable Header header, Spacing.Doubt doubt, Shape shape) {
    Board board = new Margins(rows, header, shape).board(doubt);
    return board.isMalformed() && rows.get(0).delimited
        ? board.advising(SheetAdvice.on(rows, doubt, shape.alphabet()))
        : board;
  }

  /** Reads a board that is one row of all its cells. */
  public static Board flat(Row row, Shape shape) {
    return flat(row, null, shape);
  }

  static Board flat(Row row, Piece.@Nullable Header header, Shape shape) {
    int left = header == null ? 0 : header.start();
    // A delimiter at the end is no blank if no other cell is empty.
    boolean trailing = row.end == row.width() - 1 && row.count(Alphabet.EMPTY) == 1;
    int found = row.width() - left - (trailing && row.width() - left > shape.cells() ? 1 : 0);
    if (row.fault() != null) {
      return Board.malformed(row.line, List.of(row.fault()));
    }
    if (found != shape.cells()) {
      return Board.malformed(
          Fault.Kind.BOARD_LENGTH,
          row.line,
          "this board " + Phrase.hasWrongCount(found, "cell", shape.cells()));
    }
    int[] codes = Arrays.copyOfRange(row.codes, left, left + found);
    return CellReader.read(row.line, codes, cell -> row.cell(left + cell), List.of(), shape);
  }

  /** What names a board of one row: the words before it, or its index under a header. */
  static String wordsBefore(Row row, Piece.@Nullable Header header) {
    return header != null && header.start() > 0 ? row.cell(0).text() : row.words();
  }

  private static int commonWidth(List<Row> rows) {
    int width = 0;
    int lead = 0;
    for (Row row : rows) {
      width = lead == 0 ? row.width() : width;
      lead += row.width() == width ? 1 : -1;
    }
    return width;
  }

  private Board board(Spacing.Doubt doubt) {
    Span start = rows.get(0).whole();
    if (rows.size() == width && width != size && OtherSizes.isLikely(width, size)) {
      return Board.malformed(
          start, List.of(OtherSizes.misfit(Fault.Kind.ROW_COUNT, start.place(), width, size)));
    }
    if (doubt != Spacing.Doubt.NONE || rows.size() != size) {
      faults.add(rowCountFault(doubt));
    }
    int left = faults.isEmpty() || width == size ? firstColumn() : Labels.NONE;
    if (left == Labels.NONE) {
      return Board.malformed(start, faults);
    }
    int[] codes = new int[rows.size() * size];
    for (int index = 0; index < rows.size(); index++) {
      Row row = rows.get(index);
      Fault fault = row.fault() != null ? row.fault() : lengthFault(index, left);
      if (fault == null) {
        System.arraycopy(row.codes, left, codes, index * size, size);
      } else {
        faults.add(fault);
      }
    }

    return CellReader.read(
        start, codes, cell -> rows.get(cell / size).cell(left + cell % size), faults, shape);
  }

  private Fault rowCountFault(Spacing.Doubt doubt) {
    long line = rows.get(0).line.place().line();
    boolean mayBeLabels =
        rows.size() >= size && Labels.startOfHeader(rows.get(0), size) != Labels.NONE;
    String message =
        switch (doubt) {
          case PADDING ->
              "the empty rows above and below this board could each be padding or a row of blanks; delete the padding, or write blanks as 0";
          case LABELS ->
              "this line could be column labels or the first row, with empty rows below; delete the labels or the empty rows";
          case NONE ->
              "the board that starts on line "
                  + line
                  + " has "
                  + Phrase.count(rows.size(), "row")
                  + ", not "
                  + size
                  + (rows.size() < size ? "; add the missing rows" : "; remove the extra rows");
        };
    int at = mayBeLabels || rows.size() == size ? 0 : Math.min(rows.size() - 1, size);
    return new Fault(Fault.Kind.ROW_COUNT, rows.get(at).whole().place(), message)
        .advising(
            mayBeLabels
                ? "; if line " + line + " labels the columns, pass --skip-lines " + line
                : "");
  }

  /**
   * The index of the board's first column, after any labels and padding; none if that is unclear.
   */
  private int firstColumn() {
    requireWordLabelsInOrder();
    if (width <= size && (header == null || header.start() == 0)) {
      return 0;
    }
    if (header != null && (header.start() > 0 || header.row().width() == width)) {
      if (header.start() > 0) {
        takeAsLabels(header.start() - 1);
      }
      return header.start();
    }
    return firstColumnWithoutHeader();
  }

  private int firstColumnWithoutHeader() {
    // The board must take in every cell that is not empty, which bounds where it can start.
    int latest = width - size;
    int earliest = 0;
    for (Row row : rows) {
      if (row.width() == width) {
        latest = Math.min(latest, row.start);
        earliest = Math.max(earliest, row.end - size);
      }
    }
    // Labels show by making a row too long, or by being no cells, as "A" is in a 9x9 board.
    Row top = rows.get(0);
    boolean mayBeLabels =
        earliest > latest || (latest < top.width() && top.codes[latest] == Alphabet.BAD);
    if (mayBeLabels && takeAsLabels(latest)) {
      return latest + 1;
    }
    if (latest + size < width && countsUp(latest)) {
      return unclear(
          "the first column counts up, so it could be row labels or cells; delete the labels or the empty columns, or put column labels above the board");
    }
    if (earliest < latest && Spacing.reach(rows) > 0) {
      return unclear(
          "the empty columns left and right of this board could each be padding or a column of blanks; delete the padding, or write blanks as 0");
    }
    return latest;
  }

  /** Rows that start with {@code Row 1:}, {@code Row 2:} and so on must come in that order. */
  private void requireWordLabelsInOrder() {
    if (rows.size() > 1 && rows.get(1).hasWords()) {
      List<String> words = rows.stream().map(Row::words).toList();
      int number = Labels.numberOf(words.get(0));
      if (Labels.isOfARow(words.get(0)) && number != Labels.NONE) {
        requireInOrder(words, Math.max(Labels.seriesOf(words), number == 0 ? 0 : 1), Row::whole);
      }
    }
  }

  /** Takes a column as the labels of the rows if it is like a series, and says whether it is. */
  private boolean takeAsLabels(int column) {
    List<String> labels = textsOf(column);
    int first = Labels.seriesOf(labels);
    labelled = first != Labels.NONE;
    if (labelled) {
      requireInOrder(labels, first, row -> row.cell(column));
    }
    return labelled;
  }

  private boolean countsUp(int column) {
    List<String> labels = textsOf(column);
    int first = Labels.seriesOf(labels);
    return first != Labels.NONE && Labels.firstOutOfStep(labels, first, 0) == Labels.NONE;
  }

  private List<String> textsOf(int column) {
    return rows.stream().map(row -> row.cell(column).text()).toList();
  }

  private int unclear(String message) {
    faults.add(Fault.ofAmbiguity(Fault.Kind.ROW_LENGTH, rows.get(0).whole().place(), message));
    return Labels.NONE;
  }

  private void requireInOrder(List<String> labels, int first, Function<Row, Span> label) {
    int wrong = Labels.firstOutOfStep(labels, first, 0);
    if (wrong != Labels.NONE) {
      faults.add(
          new Fault(
              Fault.Kind.BAD_CELL,
              label.apply(rows.get(wrong)).place(),
              "this row's label should be "
                  + (first + wrong)
                  + "; correct it, or put the rows in order"));
    }
  }

  /**
   * Such as a last row {@code 4,3,2,1} under rows that end in a comma. If a cell of its own is
   * empty, it may have lost a cell instead.
   */
  private boolean lacksOnlyPadding(Row row, int right) {
    return width > right && row.end == right && row.count(Alphabet.EMPTY) == row.width() - size;
  }

  /** The fault of a row that is too long or too short, or null. */
  private @Nullable Fault lengthFault(int index, int left) {
    Row row = rows.get(index);
    int right = left + size;
    boolean inside = row.end <= right && row.start >= (labelled ? left - 1 : left);
    if (inside && (row.width() == Math.max(width, right) || lacksOnlyPadding(row, right))) {
      return null;
    }
    // Padding that most rows have is not counted, so that a lost cell shows as one too few.
    int padding = row.end <= right && width > right ? width - right : 0;
    int cells = Math.max(0, row.width() - (row.start < left && !labelled ? 0 : left) - padding);
    return new Fault(
        Fault.Kind.ROW_LENGTH,
        row.cell(Math.min(row.width(), right)).place(),
        "row "
            + (index + 1)
            + " "
            + Phrase.hasWrongCount(cells, "cell", size)
            + (cells < size ? " (a blank needs its place too)" : ""));
  }
}
