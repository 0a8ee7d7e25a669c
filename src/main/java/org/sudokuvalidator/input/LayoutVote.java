package org.sudokuvalidator.input;

import java.util.ArrayList;
import java.util.List;

/** Decides between a grid and a list, by what most lines of a file's head look like. */
final class LayoutVote {
  private final ReadOptions options;

  /** The lines of the head without comments and notes, and those that are not decoration either. */
  private final List<Line> lines = new ArrayList<>();

  private final List<Line> content = new ArrayList<>();
  private final Votes<RowSyntax> rows = new Votes<>();
  private final Votes<Character> flatBoards = new Votes<>();
  private int packedBoards;

  /** Bare delimiters follow tables too, so they do not count against a list. */
  private int rowsWithValues;

  LayoutVote(List<Line> head, ReadOptions options) {
    this.options = options;
    SadManSections sections = new SadManSections(options);
    for (Line whole : head) {
      Line line = Comments.cut(whole, options.alphabet());
      if (!sections.skips(line)) {
        lines.add(line);
        if (!Decoration.is(line.text()) || isBlankRow(line.text())) {
          content.add(line);
          count(line.text());
        }
      }
    }
  }

  /** Tabs or underscores alone look like decoration, unless there are just enough for a row. */
  private boolean isBlankRow(String text) {
    return RowSyntax.isTabbed(text, options.size()) || Tokens.count(text, '_') == options.size();
  }

  private void count(String text) {
    if (BoardFields.any(text, options.alphabet())) {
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

  /** A head with nothing like a board is read as a grid, unless it is the whole file. */
  Layout winner(boolean isWholeFile) throws FileFault {
    if (packedBoards > 0 && packedBoards >= Math.max(flatBoards.total(), rowsWithValues)) {
      return ListLayouts.packed(content, options);
    }
    // A board that stands alone can pass for column 1, but for no other.
    if (!options.columns().isEmpty() && !options.columns().equals(List.of("1"))) {
      throw FileFault.noBoard(
          "this file is not a table, so it has no column '"
              + String.join("' or '", options.columns())
              + "'",
          "check it without --columns");
    }
    if (flatBoards.total() > 0 && flatBoards.total() >= rowsWithValues) {
      return ListLayouts.flat(content, flatBoards.winnerOr(','), options);
    }
    String sizeHint = SizeHint.forLines(content, options.size());
    if (rows.total() == 0 && isWholeFile) {
      throw lines.isEmpty() && options.skipLines() == 0
          ? FileFault.noBoard("the file is empty", "check what should have written it")
          : FileFault.noBoard(sizeHint);
    }
    return GridLayout.decide(lines, rows.winnerOr(RowSyntax.COMMAS), sizeHint, options);
  }
}
