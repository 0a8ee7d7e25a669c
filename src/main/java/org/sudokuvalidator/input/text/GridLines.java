package org.sudokuvalidator.input.text;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.Row;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.grid.ColumnLabels;
import org.sudokuvalidator.input.text.split.Decoration;
import org.sudokuvalidator.input.text.split.RowSplitter;
import org.sudokuvalidator.input.text.split.RowSyntax;
import org.sudokuvalidator.input.text.split.Titles;
import org.sudokuvalidator.input.words.Tokens;

/** Says what each line of a grid is, in turn. */
public final class GridLines {
  private static final int MOST_SIZE_LINES = 2;

  private final Alphabet alphabet;
  private final RowSplitter splitter;
  private final Titles titles;
  private int sizeLinesLeft = MOST_SIZE_LINES;
  private int rowShapedTitles;

  /** A line that is a row or labels, a title, or else a gap. */
  public record Sorted(@Nullable Row row, boolean isTitle) {}

  public GridLines(RowSyntax syntax, String marksInUse, Alphabet alphabet) {
    this.alphabet = alphabet;
    splitter = new RowSplitter(syntax, marksInUse, alphabet);
    titles = new Titles(alphabet, syntax, marksInUse);
  }

  /** Takes the next line, without its comment. */
  public Sorted sort(Span line) {
    String text = line.text();
    Row row = splitter.split(line);
    if (row == null) {
      // In a printed array, "second = [" has no cells, but has a word.
      return new Sorted(null, !Decoration.is(text) && titles.hasWord(text));
    }
    if (sizeLinesLeft > 0
        && row.width < alphabet.size()
        && Titles.isSizeLine(text, alphabet.size())) {
      sizeLinesLeft--;
      return new Sorted(null, true);
    }
    sizeLinesLeft = 0;
    boolean title = titles.is(text, row) && ColumnLabels.ofLetters(row, alphabet) == null;
    rowShapedTitles = title && hasShapeOfRow(text) ? rowShapedTitles + 1 : 0;
    // So many lines like "bacdefghi" are a board in symbols that we do not know.
    title &= rowShapedTitles < alphabet.size();
    return new Sorted(title ? null : row, title);
  }

  private boolean hasShapeOfRow(String text) {
    List<String> pieces = Tokens.of(text);
    return pieces.size() == alphabet.size() || String.join("", pieces).length() == alphabet.size();
  }
}
