package org.sudokuvalidator.input.grid;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Span;

/**
 * The entry point of this package: turns rows, gaps and titles into entries. Rows go through {@link
 * Stacker}, {@link Margins}, {@link Captions} and {@link SavedGames}.
 */
public final class GridAssembler {
  private final ReadOptions options;
  private final GridConventions conventions;
  private final Consumer<Entry> out;

  private final SavedGames games;
  private final Captions captions;
  private final Stacker stacker;

  /** The labels above the rows that are being read. */
  private @Nullable ColumnLabels header;

  /** The rows since the last title or header, not counting empty ones above the first. */
  private long rows;

  private boolean underHeader;
  private boolean afterGap;
  private boolean padded;

  public GridAssembler(ReadOptions options, GridConventions conventions, Consumer<Entry> out) {
    this.options = options;
    this.conventions = conventions;
    this.out = out;
    games = new SavedGames(options.puzzlesOnly(), out);
    captions = new Captions(conventions, games::add, out);
    stacker = new Stacker(options.size(), this::read, out);
  }

  private void read(BoardRows rows) {
    padded = false;
    for (Row row : rows.rows()) {
      padded |= row.width != options.size();
    }
    Board board = new Margins(rows, header, conventions.rowLabels(), options).read();
    // The first row of an array may have its variable before it, as in "solution = [[5, 3, ...],".
    String first = rows.rows().get(0).line.text();
    board =
        first.indexOf('=') > 0
            ? board.captioned(first.substring(0, first.indexOf('=')).strip())
            : board;
    captions.noteFirstRow(rows.rows().get(0));
    captions.board(
        board.isMalformed() && conventions.delimited()
            ? board.advising(
                SheetAdvice.forLostEdge(rows.rows(), options.size())
                    + SheetAdvice.of(rows, options.alphabet()))
            : board);
  }

  /** Takes a row of cells, or labels that look like one. */
  public void row(Row row) {
    ColumnLabels labels = ColumnLabels.ofNames(row, options.alphabet());
    ColumnLabels first = conventions.header();
    if (labels == null && first != null && isAtBoardStart() && first.isOn(row)) {
      labels = first;
    }
    if (labels != null) {
      startSection(labels);
      out.accept(new PassedOver(PassedOver.Kind.COLUMN_LABELS, row.line));
      return;
    }
    rows += rows > 0 || underHeader || !row.isEmpty() ? 1 : 0;
    underHeader = false;
    afterGap = false;
    stacker.add(row);
  }

  /** Labels that could be cells, such as 1 to 9, are a header only where a board may start. */
  private boolean isAtBoardStart() {
    return !underHeader && (rows % options.size() == 0 || (afterGap && rows > options.size()));
  }

  /**
   * Takes a ruled line or an empty line. Either may be inside a board, but an empty line ends a
   * Markdown table.
   */
  public void gap(boolean isEmptyLine) {
    afterGap = true;
    stacker.gap();
    if (isEmptyLine && header != null && header.overRule()) {
      startSection(null);
    }
  }

  /** Takes a title, which ends the board above it. */
  public void title(Span title) {
    startSection(null);
    if (games.opensSection(title)) {
      captions.name(title);
    } else {
      captions.title(title);
    }
  }

  private void startSection(@Nullable ColumnLabels labels) {
    stacker.endSection(false);
    header = labels;
    underHeader = labels != null;
    rows = 0;
  }

  public void finish() {
    stacker.endSection(true);
    captions.requireBoard();
    games.finish();
  }

  /**
   * Whether the fast path may take over: nothing is pending, and there are no labels or padding,
   * which would make the layout depend on the cells' values.
   */
  public boolean isAtRest() {
    return stacker.isEmpty()
        && games.isAtRest()
        && header == null
        && conventions.header() == null
        && !padded;
  }
}
