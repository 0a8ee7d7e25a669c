package org.sudokuvalidator.input.grid;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.words.Failures;
import org.sudokuvalidator.input.words.Tokens;

/** Gives each board its title as an id, and reports a missing board where a title has none. */
final class Captions {
  private final GridConventions conventions;
  private final Consumer<Board> boards;
  private final Consumer<Entry> out;

  /** The last title since the last board. */
  private String id = "";

  /** A heading that has had no board yet. */
  private @Nullable Span heading;

  /** Whether the last heading already has a failed answer, so that further error lines add none. */
  private boolean failed;

  private boolean anyBoard;

  /** The last title, which is reported once it is known what stands under it. */
  private @Nullable PassedOver unreported;

  Captions(GridConventions conventions, Consumer<Board> boards, Consumer<Entry> out) {
    this.conventions = conventions;
    this.boards = boards;
    this.out = out;
  }

  void title(Span title) {
    report();
    if (Tokens.shapeOf(title.text()).equals(conventions.heading())) {
      requireBoard();
      heading = title;
      failed = false;
    } else if (conventions.answers() && !failed && Failures.areReported(title.text())) {
      failed = heading != null;
      missing(title, "these words report a failure where an answer should be; put the answer here");
      return;
    }
    name(title);
    unreported = new PassedOver(PassedOver.Kind.TITLE, title);
  }

  /**
   * Takes the first row of a board. A spreadsheet drops empty last rows when it saves CSV, so an
   * empty line under a title may be no row at all, and the user is told how it was read.
   */
  void noteFirstRow(Row first) {
    if (unreported != null && first.isEmpty()) {
      unreported =
          unreported.noting(
              "the empty line "
                  + first.line.place().line()
                  + " under it is read as the board's first row");
    }
  }

  private void report() {
    if (unreported != null) {
      out.accept(unreported);
    }
    unreported = null;
  }

  /** Takes a line that names the next board. */
  void name(Span title) {
    id = Tokens.unpadded(title.text());
  }

  void board(Board board) {
    failed = false;
    anyBoard = true;
    pass(board);
  }

  /**
   * Reports a missing board if the last heading has none. Runs before each heading and at the end.
   */
  void requireBoard() {
    report();
    if (heading != null && (anyBoard || conventions.headingsFromTop())) {
      missing(
          heading,
          "this title has no board under it, though others like it have; put its board here");
    }
  }

  private void missing(Span at, String message) {
    if (heading != null) {
      name(heading);
    }
    pass(Board.malformed(Fault.Kind.MISSING_BOARD, at.place(), message));
  }

  private void pass(Board board) {
    report();
    boards.accept(board.called(id));
    id = "";
    heading = null;
  }
}
