package org.sudokuvalidator.input.text.sniff;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.table.PackedBoards;
import org.sudokuvalidator.input.text.Layout;
import org.sudokuvalidator.input.text.LineSource;
import org.sudokuvalidator.input.text.Lines;
import org.sudokuvalidator.input.text.split.Comments;
import org.sudokuvalidator.input.text.split.Decoration;
import org.sudokuvalidator.input.text.split.FlatBoards;
import org.sudokuvalidator.input.text.split.Notes;
import org.sudokuvalidator.input.text.split.RowSyntax;
import org.sudokuvalidator.input.text.split.Titles;
import org.sudokuvalidator.input.words.Tokens;
import org.sudokuvalidator.input.words.Votes;

/**
 * Decides the layout of a text by what most lines of its head look like, so that a damaged line is
 * outvoted. The steps: drop comments and notes, let each line vote, then work out the winner.
 */
public final class Sniffer {
  private final ReadOptions options;

  /** The lines of the head without comments and notes, and those that are not decoration either. */
  private final List<Span> lines = new ArrayList<>();

  private final List<Span> content = new ArrayList<>();
  private final Votes<RowSyntax> rows = new Votes<>();
  private final Votes<Character> flatBoards = new Votes<>();
  private int packedBoards;

  /** Lines such as {@code ,,,} follow tables too, so they do not count against a list. */
  private int rowsWithValues;

  private Sniffer(List<Span> head, ReadOptions options) {
    this.options = options;
    Notes notes = new Notes(options.size());
    for (Span whole : head) {
      Span line = Comments.cut(whole, options.alphabet());
      if (!notes.covers(line)) {
        lines.add(line);
        if (!Decoration.is(line.text()) || isBlankRow(line.text())) {
          content.add(line);
          vote(line.text());
        }
      }
    }
  }

  /** A head with nothing like a board is read as a grid, unless it is the whole text. */
  public static Layout layoutOf(Lines lines, ReadOptions options) throws FileFault, IOException {
    return new Sniffer(lines.head(), options).winner(lines.endsInHead());
  }

  /** Tabs or underscores alone look like decoration, unless there are just enough for a row. */
  private boolean isBlankRow(String text) {
    return RowSyntax.isTabbed(text, options.size()) || Tokens.count(text, '_') == options.size();
  }

  private void vote(String text) {
    if (PackedBoards.any(text, options.alphabet())) {
      packedBoards++;
      return;
    }
    char flat = FlatBoards.delimiterOf(text, options.size());
    if (flat != 0) {
      flatBoards.add(flat);
    } else if (Titles.mayBeRow(text, options.alphabet())) {
      rows.add(RowSyntax.of(text, options.size()));
      rowsWithValues += new Tokens(text).advance() ? 1 : 0;
    }
  }

  private Layout winner(boolean isWholeText) throws FileFault {
    if (packedBoards > 0 && packedBoards >= Math.max(flatBoards.total(), rowsWithValues)) {
      return new ListSniffer(content, options).packed();
    }
    // A board that stands alone can pass for column 1, but for no other.
    if (!options.columns().isEmpty() && !options.columns().equals(List.of("1"))) {
      throw new FileFault(
          Fault.Kind.NO_BOARD,
          "this file is not a table, so it has no column '"
              + String.join("' or '", options.columns())
              + "'; check it without --columns");
    }
    if (flatBoards.total() > 0 && flatBoards.total() >= rowsWithValues) {
      return new ListSniffer(content, options).flat(flatBoards.winnerOr(','));
    }
    String sizeHint = SizeHint.forLines(content, options.size());
    if (rows.total() == 0 && isWholeText) {
      throw lines.isEmpty() && options.skipLines() == 0
          ? new FileFault(
              Fault.Kind.NO_BOARD, "the file is empty; check what should have written it")
          : LineSource.noBoard(sizeHint);
    }
    return GridSniffer.layoutOf(lines, rows.winnerOr(RowSyntax.COMMAS), sizeHint, options);
  }
}
