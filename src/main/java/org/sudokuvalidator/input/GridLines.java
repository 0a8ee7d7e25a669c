package org.sudokuvalidator.input;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Says what each line of a grid file is, in turn. */
final class GridLines {
  /** What a line can be. */
  enum Kind {
    GAP,
    TITLE,
    /** A row, or labels that look like one. */
    ROW
  }

  private final Alphabet alphabet;
  private final RowSplitter splitter;
  private final Titles titles;
  private int sizeLinesLeft = 2;
  private int rowShapedTitles;
  private @Nullable Row row;

  GridLines(RowSyntax syntax, String marksInUse, Alphabet alphabet) {
    this.alphabet = alphabet;
    splitter = new RowSplitter(syntax, marksInUse, alphabet);
    titles = new Titles(alphabet, syntax, marksInUse);
  }

  /** Takes the next line, without its comment. */
  Kind classify(Line line) {
    String text = line.text();
    Row split = splitter.split(line);
    row = split;
    if (split == null) {
      // In a printed array, a line without brackets or values has no cells, but may have words.
      return !Decoration.is(text) && titles.hasWord(text) ? Kind.TITLE : Kind.GAP;
    }
    if (sizeLinesLeft > 0
        && split.width < alphabet.size()
        && Titles.isSizeLine(text, alphabet.size())) {
      sizeLinesLeft--;
      return Kind.TITLE;
    }
    sizeLinesLeft = 0;

    boolean title = titles.is(text, split) && ColumnHeader.ofLetters(split, alphabet) == null;
    rowShapedTitles = title && hasShapeOfRow(text) ? rowShapedTitles + 1 : 0;
    // So many titles in the shape of rows are a board in symbols that we do not know.
    return title && rowShapedTitles < alphabet.size() ? Kind.TITLE : Kind.ROW;
  }

  private boolean hasShapeOfRow(String text) {
    int pieces = 0;
    int characters = 0;
    for (Tokens tokens = new Tokens(text); tokens.advance(); pieces++) {
      characters += tokens.text().length();
    }
    return pieces == alphabet.size() || characters == alphabet.size();
  }

  /** The cells of the last line, if it was a row. */
  Row row() {
    return Objects.requireNonNull(row);
  }
}
