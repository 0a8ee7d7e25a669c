package org.sudokuvalidator.input.text;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.grid.ColumnLabels;
import org.sudokuvalidator.input.grid.Row;
import org.sudokuvalidator.input.pairs.Label;
import org.sudokuvalidator.input.text.split.Decoration;
import org.sudokuvalidator.input.text.split.RowForm;
import org.sudokuvalidator.input.text.split.RowSplitter;
import org.sudokuvalidator.input.text.split.Titles;
import org.sudokuvalidator.input.words.Tokens;

/** Classifies each line of a grid as a row, a title or a gap. */
public final class GridLines {
  private final Alphabet alphabet;
  private final Predicate<String> isSureTitle;
  private final RowSplitter splitter;
  private final Titles titles;
  private final Predicate<String> isTitleShape;
  private boolean atTop = true;
  private int rowShapedTitles;

  /** A line that is a row or labels, a title, or else a gap. */
  public record Sorted(@Nullable Row row, boolean isTitle) {}

  /**
   * After the first row, a line with no word is a title only if the predicate accepts its shape.
   */
  public GridLines(RowForm form, ReadOptions options, Predicate<String> isTitleShape) {
    alphabet = options.alphabet();
    // Under --puzzle or --answer, a heading such as "Input 1999/2000" is never a damaged row.
    isSureTitle =
        options.chosen().namesBoards()
            ? text -> Label.of(text, options.chosen()).isHeading()
            : text -> false;
    this.isTitleShape = isTitleShape;
    splitter = new RowSplitter(form, alphabet);
    titles = new Titles(alphabet, form.syntax(), form.marksInUse()::contains);
  }

  /** Takes the next line if it is like {@code 530070000}, which can only be a row; else null. */
  @Nullable Row takePlainRow(Span line) {
    if (!splitter.isPlainRow(line.text())) {
      return null;
    }
    atTop = false;
    rowShapedTitles = 0;
    return new Row(line);
  }

  /** Takes the next line, without its comment. */
  public Sorted sort(Span line) {
    String text = line.text();
    Row row = splitter.split(line);
    if (row == null) {
      // In a printed array, "second = [" has no cells, but has a word.
      return new Sorted(null, !Decoration.is(text) && titles.hasWord(text));
    }
    Titles.Kind kind = titles.kindOf(row, isSureTitle);
    boolean title =
        kind == Titles.Kind.TITLE
            || (kind == Titles.Kind.TERSE && (atTop || isTitleShape.test(Tokens.shapeOf(text))));
    title = title && ColumnLabels.ofNames(row, alphabet) == null;
    rowShapedTitles = title && hasShapeOfRow(text) ? rowShapedTitles + 1 : 0;
    // N lines in a row like "bacdefghi" are a board in unknown symbols, not titles.
    title &= rowShapedTitles < alphabet.size();
    atTop &= title || row.isEmpty();
    return new Sorted(title ? null : row, title);
  }

  private boolean hasShapeOfRow(String text) {
    int pieces = 0;
    int characters = 0;
    for (Tokens tokens = new Tokens(text); tokens.advance(); pieces++) {
      characters += tokens.length();
    }
    return pieces == alphabet.size() || characters == alphabet.size();
  }
}
