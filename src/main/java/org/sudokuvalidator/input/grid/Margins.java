package org.sudokuvalidator.input.grid;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.CellReader;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.Place;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.words.Phrase;
import org.sudokuvalidator.input.words.Votes;

/** Reads one board from its rows: finds its columns among labels and padding, then its cells. */
final class Margins {
  private final List<Row> rows;
  private final BoardRows.Doubt doubt;
  private final @Nullable ColumnLabels header;
  private final boolean labelled;
  private final ReadOptions options;
  private final int size;

  /** The width that most rows have. */
  private final int width;

  private final List<Fault> faults = new ArrayList<>();

  Margins(BoardRows stack, @Nullable ColumnLabels header, boolean labelled, ReadOptions options) {
    this.rows = stack.rows();
    this.doubt = stack.doubt();
    this.header = header;
    this.labelled = labelled;
    this.options = options;
    size = options.size();
    width = commonWidth(rows);
  }

  private static int commonWidth(List<Row> rows) {
    int alike = 0;
    while (alike < rows.size() && rows.get(alike).width == rows.get(0).width) {
      alike++;
    }
    if (alike == rows.size()) {
      return rows.get(0).width;
    }
    Votes<Integer> widths = new Votes<>();
    for (Row row : rows) {
      widths.add(row.width);
    }
    return widths.winnerOr(0);
  }

  Board read() {
    Place start = rows.get(0).line.place();
    if (doubt != BoardRows.Doubt.NONE || rows.size() != size) {
      faults.add(
          new Fault(Fault.Kind.ROW_COUNT, rowCountPlace(), rowCountMessage())
              .advising(labelAdvice()));
      if (width != size) {
        return Board.malformed(start, faults);
      }
    }
    LabelSeries labels = rowLabels();
    int left = labels == null ? leftPadding() : labelColumn() + 1;
    if (left < 0) {
      return Board.malformed(start, faults);
    }
    int[] codes = new int[rows.size() * size];
    for (int index = 0; index < rows.size(); index++) {
      Row row = rows.get(index);
      Fault fault = row.fault == null ? shapeFault(index, left, labels) : row.fault;
      for (int column = 0; fault == null && column < size; column++) {
        codes[index * size + column] = row.code(left + column, options.alphabet());
      }
      if (fault != null) {
        faults.add(fault);
      }
    }
    return CellReader.read(
        start, codes, cell -> rows.get(cell / size).cell(left + cell % size), faults, options);
  }

  private Place rowCountPlace() {
    boolean atTop = rows.size() <= size || startsWithLabels();
    return rows.get(atTop ? (rows.size() < size ? rows.size() - 1 : 0) : size).line.at(0);
  }

  private boolean startsWithLabels() {
    return LabelSeries.FROM_ONE.fill(rows.get(0), rows.get(0).start, size);
  }

  private String rowCountMessage() {
    return switch (doubt) {
      case PADDING ->
          "the empty rows above and below this board could each be padding or a row of blanks; delete the padding, or write blanks as 0";
      case GAP ->
          "the empty rows that part the first boards of this sheet do not follow this one, so its end is unclear; put as many between all boards";
      case LABELS ->
          "this line could be column labels or the first row, with empty rows below; delete the labels or the empty rows";
      case NONE ->
          "the board that starts on line "
              + rows.get(0).line.place().line()
              + " has "
              + Phrase.count(rows.size(), "row")
              + ", not "
              + size
              + (rows.size() < size ? "; add the missing rows" : "; remove the extra rows");
    };
  }

  private String labelAdvice() {
    long first = rows.get(0).line.place().line();
    boolean mayBeLabels =
        doubt == BoardRows.Doubt.LABELS || (rows.size() > size && startsWithLabels());
    return mayBeLabels
        ? "; if line " + first + " labels the columns, pass --skip-lines " + first
        : "";
  }

  private int labelColumn() {
    return header == null ? 0 : Math.max(0, header.offset() - 1);
  }

  /** The labels that most rows start with, under a header that leaves room for them. */
  private @Nullable LabelSeries rowLabels() {
    if (!labelled && (header == null || (header.offset() == 0 && width <= header.width()))) {
      return null;
    }
    for (LabelSeries labels : LabelSeries.values()) {
      // With no extra column the labels may be cells, so every row must match.
      if (matches(labels, labelColumn()) > (width > size ? size / 2 + 1 : size - 1)) {
        return labels;
      }
    }
    return labelled && width > size ? LabelSeries.FROM_ONE : null;
  }

  private int matches(LabelSeries labels, int column) {
    int matches = 0;
    for (int index = 0; index < rows.size(); index++) {
      matches += labels.matches(index, rows.get(index).cell(column)) ? 1 : 0;
    }
    return matches;
  }

  /**
   * The number of empty columns left of the board. If that is ambiguous, adds a fault and returns
   * -1.
   */
  private int leftPadding() {
    if (width <= size) {
      return 0;
    }
    if (header != null && header.width() == width) {
      return header.offset();
    }
    int most = width - size;
    int least = 0;
    for (Row row : rows) {
      if (row.width == width) {
        most = Math.min(most, row.start);
        least = Math.max(least, row.end - size);
      }
    }
    if (least < most && Spacing.reach(rows) > 0) {
      return ambiguous(
          "the empty columns left and right of this board could each be padding or a column of blanks; delete the padding, or write blanks as 0");
    }
    boolean counts =
        matches(LabelSeries.FROM_ZERO, most) == size || matches(LabelSeries.FROM_ONE, most) == size;
    if (counts && most + size < width) {
      return ambiguous(
          "the first column counts up, so it could be row labels or cells; delete the labels or the empty columns, or put column labels above the board");
    }
    return most;
  }

  private int ambiguous(String message) {
    faults.add(Fault.ofAmbiguity(Fault.Kind.ROW_LENGTH, rows.get(0).line.at(0), message));
    return -1;
  }

  /** The fault in a row's length or label, or null if it has none. */
  private @Nullable Fault shapeFault(int index, int left, @Nullable LabelSeries labels) {
    Row row = rows.get(index);
    int right = left + size;
    boolean fullWidth =
        row.width == Math.max(width, right) || (width > right && isFilled(row, left));
    int first = labels == null ? left : left - 1;
    if (!row.has(right) || !fullWidth || row.end > right || row.start < first) {
      // Padding that most rows have is not counted, so that a lost cell shows as one too few.
      int padding = row.end <= right && width > right ? width - right : 0;
      int cells = Math.max(0, row.width - (row.start < first ? 0 : left) - padding);
      return rowLength(index, cells, row.cell(Math.min(row.width, right)).place());
    }
    if (labels != null && !labels.matches(index, row.cell(first))) {
      return new Fault(
          Fault.Kind.BAD_CELL,
          row.cell(first).place(),
          "this row's label should be "
              + labels.at(index)
              + "; correct it, or put the rows in order");
    }
    return null;
  }

  /** Whether none of the row's board cells is empty. If so, it may lack the other rows' padding. */
  private boolean isFilled(Row row, int left) {
    for (int column = left; column < left + size; column++) {
      if (row.cell(column).isEmpty()) {
        return false;
      }
    }
    return true;
  }

  private Fault rowLength(int index, int cells, Place place) {
    String message = "row " + (index + 1) + " " + Phrase.hasWrongCount(cells, "cell", size);
    return new Fault(
        Fault.Kind.ROW_LENGTH,
        place,
        message + (cells < size ? " (a blank needs its place too)" : ""));
  }
}
