package org.sudokuvalidator.input.grids;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.board.Shape;
import org.sudokuvalidator.input.lexer.Labels;
import org.sudokuvalidator.input.lexer.Lexer;
import org.sudokuvalidator.input.lexer.PackedBoards;
import org.sudokuvalidator.input.lexer.Piece;
import org.sudokuvalidator.input.lexer.Row;
import org.sudokuvalidator.input.lexer.Words;
import org.sudokuvalidator.input.lines.Line;
import org.sudokuvalidator.input.places.Place;
import org.sudokuvalidator.input.places.Span;
import org.sudokuvalidator.input.words.Tokens;

/**
 * Gathers rows into boards, in the same way for a file, a sheet, a field and a reply.
 *
 * <p>Rows that touch are a run. Runs add up to a board across empty lines and rules, but a run that
 * is whole by itself starts afresh. Words end both.
 */
public final class GridFinder {
  private final Shape shape;
  private final int size;
  private final boolean prose;
  private final Findings out;
  private final Lexer lexer;
  private final Consumer<Piece> pieces = this::accept;
  private final Runs runs;

  private Piece.@Nullable Header header;

  /** The last row since any words, how many there have been, and whether a gap came after it. */
  private @Nullable Row last;

  private int rows;
  private boolean afterGap;

  /** Whether the last row is the first under words or an empty line. */
  private boolean lastIsFirst;

  private boolean afterEmptyLine = true;
  private boolean afterWords;

  /**
   * Starts at the top of a text.
   *
   * @param prose whether it is a prompt or a reply, where {@code Column 1: 1 2 3 4} is no row
   */
  public GridFinder(Shape shape, boolean prose, Findings out) {
    this.shape = shape;
    this.prose = prose;
    this.out = out;
    size = shape.alphabet().size();
    lexer = new Lexer(shape, prose);
    runs = new Runs(size, this::emit, out);
  }

  public void read(Line line) {
    lexer.sort(line, pieces);
  }

  public void read(Span line) {
    lexer.sort(line, pieces);
  }

  /** Gives whatever rows are left. More lines may follow, as if under a title. */
  public void finish() {
    runs.finish();
    header = null;
    last = null;
    rows = 0;
    afterEmptyLine = true;
  }

  private void accept(Piece piece) {
    if (piece instanceof Row row && !row.isBoard(size)) {
      add(row);
    } else if (piece instanceof Row row) {
      Piece.Header labels = header;
      finish();
      header = labels;
      out.board(
          new Candidate(
              Margins.wordsBefore(row, labels),
              row.line.part(0, 0),
              0,
              row.line,
              () -> Margins.flat(row, labels, shape)));
    } else if (piece instanceof Piece.Packed board) {
      finish();
      out.board(
          new Candidate(
              board.before().text(),
              board.after(),
              0,
              board.cells(),
              () -> PackedBoards.read(board.cells(), shape)));
    } else if (piece instanceof Piece.Header labels) {
      startUnder(labels);
    } else if (piece instanceof Words words && isStumpOfRow(words)) {
      add(lexer.asDamagedRow(words.line()));
    } else if (piece instanceof Words words) {
      // A comment may stand between the rows of a board.
      runs.endRun();
      if (words.kind() == Words.Kind.PLAIN || runs.isEmpty()) {
        finish();
      }
      afterWords = true;
      out.words(words);
    } else {
      gap(piece == Piece.Nothing.EMPTY_LINE);
    }
  }

  /** A line with no word that touches a board with rows to go is a row of it, however short. */
  private boolean isStumpOfRow(Words words) {
    return words.kind() == Words.Kind.PLAIN
        && last != null
        && !last.hasWords()
        && !last.isEmpty()
        && !afterGap
        && runs.lacksRows()
        && !Tokens.hasWord(words.text());
  }

  private void gap(boolean emptyLine) {
    // A lone row that counts up, or is empty, over a rule: the header of a Markdown table.
    if (!emptyLine && last != null && lastIsFirst && !afterGap && last.width() >= size) {
      int start = startOfMarkdownHeader(last);
      if (start != Labels.NONE) {
        startUnder(new Piece.Header(runs.removeLast(), start));
        return;
      }
    }
    runs.endRun();
    afterGap = true;
    afterEmptyLine = emptyLine;
  }

  /** Markdown needs a header, so a bare grid has an empty one: {@code | | | | |}. */
  private int startOfMarkdownHeader(Row row) {
    return row.isEmpty() && row.line.text().contains("|")
        ? row.width() - size
        : Labels.startOfHeader(row, size);
  }

  private void add(Row row) {
    if (last != null && !continues(last, row)) {
      finish();
    }

    if (last != null && !afterGap && isLabelledUnder(last, row)) {
      startUnder(new Piece.Header(runs.removeLast(), Labels.startOfHeader(last, size)));
    }
    runs.add(row);
    lastIsFirst = rows == 0 ? header == null && afterEmptyLine : afterEmptyLine;
    last = row;
    rows++;
    afterGap = false;
    afterEmptyLine = false;
  }

  /**
   * Whether two rows can be of one board, by the words before them. Either all rows have such
   * words, as in {@code Row 1:}, or only the first, as in {@code grid = [[5, 3, ...],}.
   */
  private boolean continues(Row above, Row row) {
    if (row.hasWords()) {
      boolean labelsRow = !prose || Labels.isOfARow(row.words()) || row.words().endsWith("array");
      return labelsRow && formOfWords(above).equals(formOfWords(row));
    }
    return !above.hasWords() || (rows == 1 && above.width() == size && above.badCells == 0);
  }

  /** The same for {@code Row 1:} and {@code Row 2:}, and for {@code [array} and {@code array}. */
  private static String formOfWords(Row row) {
    return Tokens.withoutNumbers(row.words()).replace("[", "");
  }

  /** Whether a row that counts up is a header, since the row under it starts with a label. */
  private boolean isLabelledUnder(Row above, Row row) {
    if (above.hasWords() || (row.width() <= size && !row.hasWords())) {
      return false;
    }
    int start = Labels.startOfHeader(above, size);
    return start != Labels.NONE
        && (start > 0 || row.width() > above.width())
        && Labels.isFirst(row.cell(Math.max(start - 1, 0)).text());
  }

  private void startUnder(Piece.Header labels) {
    finish();
    header = labels;
    afterWords = false;
    out.passedOver(new PassedOver(PassedOver.Kind.COLUMN_LABELS, labels.row().line));
  }

  private void emit(List<Row> board, Spacing.Doubt doubt) {
    if (areJustWords(board)) {
      board.forEach(row -> out.words(new Words(row.whole(), Words.Kind.PLAIN)));
      return;
    }
    Row first = board.get(0);
    // A sheet has empty rows wherever it has nothing else.
    if (Spacing.reach(board) == 0 && !first.line.place().sheet().isEmpty()) {
      return;
    }
    if (afterWords && first.isEmpty() && Spacing.reach(board) > 0) {
      Place place = first.line.place();
      out.passedOver(
          new PassedOver(
              PassedOver.Kind.TITLE,
              "empty line " + place.line(),
              place,
              "it is read as the board's first row"));
    }
    afterWords = false;
    Piece.Header labels = header;
    boolean titled = board.size() == 1 || !board.get(1).hasWords();
    boolean oneLine =
        board.size() > 1
            && !prose
            && first.line.origin().equals(board.get(board.size() - 1).line.origin());
    out.board(
        new Candidate(
            titled && !first.words().equals("array") ? first.words() : "",
            first.line.part(0, 0),
            oneLine ? 0 : board.size(),
            board.get(board.size() - 1).line,
            () -> Margins.read(board, labels, doubt, shape)));
  }

  /**
   * Such as {@code choices = [3, 4, 5, 6, 7]}: rows with words count only if most of a board is
   * there.
   */
  private boolean areJustWords(List<Row> board) {
    int whole = 0;
    for (Row row : board) {
      if (!row.hasWords()) {
        return false;
      }
      whole += row.width() >= size ? 1 : 0;
    }
    return whole * 2 <= size;
  }
}
