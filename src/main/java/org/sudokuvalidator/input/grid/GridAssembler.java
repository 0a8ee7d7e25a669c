package org.sudokuvalidator.input.grid;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Row;
import org.sudokuvalidator.input.board.Span;

/** The door of this package: takes rows, gaps and titles in turn, and gives entries. */
public final class GridAssembler {
  private final ReadOptions options;
  private final @Nullable ColumnLabels firstHeader;
  private final String sizeHint;
  private final Consumer<Entry> out;
  private final SavedGames games;
  private final Stacker stacker;

  /** The labels above the rows that are being read. */
  private @Nullable ColumnLabels header;

  /** The rows since the last title or header, not counting empty ones above the first. */
  private long rows;

  private boolean underHeader;
  private boolean afterGap;
  private boolean padded;

  /** The header is the one above the first board, if there is one. It may come again. */
  public GridAssembler(
      ReadOptions options,
      @Nullable ColumnLabels firstHeader,
      String sizeHint,
      Consumer<Entry> out) {
    this.options = options;
    this.firstHeader = firstHeader;
    this.sizeHint = sizeHint;
    this.out = out;
    games = new SavedGames(options.puzzlesOnly(), out);
    stacker = new Stacker(options.size(), this::read);
  }

  private void read(BoardRows board) {
    padded = board.rows().stream().anyMatch(row -> row.width != options.size());
    games.add(new Margins(board, header, sizeHint, options).read());
  }

  /** Takes a row of cells, or labels that look like one. */
  public void row(Row row) {
    ColumnLabels labels = ColumnLabels.ofLetters(row, options.alphabet());
    if (labels == null && firstHeader != null && isAtBoardStart() && firstHeader.isOn(row)) {
      labels = firstHeader;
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

  /** Takes an empty line or a rule, which may stand inside a board. */
  public void gap() {
    afterGap = true;
    stacker.gap();
  }

  /** Takes a title, which ends the board above it. */
  public void title(Span title) {
    startSection(null);
    if (!games.opensSection(title)) {
      out.accept(new PassedOver(PassedOver.Kind.TITLE, title));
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
    games.finish();
  }

  /** Whether nothing is held back, and no labels or padding make the cells bear on the shape. */
  public boolean isAtRest() {
    return stacker.isEmpty()
        && games.isAtRest()
        && header == null
        && firstHeader == null
        && !padded;
  }
}
