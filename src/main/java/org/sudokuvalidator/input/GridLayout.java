package org.sudokuvalidator.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A file with one row a line.
 *
 * @param marksInUse those of {@code - * ? + x} that its rows hold as cells
 * @param header the labels above its first board, if there are any
 * @param sizeHint advice if it has the shape of another size, else empty
 */
record GridLayout(
    RowSyntax syntax, String marksInUse, @Nullable ColumnHeader header, String sizeHint)
    implements Layout {

  /** Looks at the lines of a file's head, without their comments, in the syntax that most have. */
  static GridLayout decide(
      List<Line> lines, RowSyntax syntax, String sizeHint, ReadOptions options) {
    Alphabet alphabet = options.alphabet();
    String marks = marksInUse(lines, syntax, alphabet);
    GridLines kinds = new GridLines(syntax, marks, alphabet);
    List<Row> firstRows = new ArrayList<>();

    boolean firstBoardOver = false;
    boolean overRule = false;
    for (int index = 0;
        index < lines.size() && !firstBoardOver && firstRows.size() <= options.size();
        index++) {
      GridLines.Kind kind = kinds.classify(lines.get(index));
      if (kind == GridLines.Kind.ROW) {
        Row row = kinds.row();

        if (firstRows.isEmpty()) {
          overRule =
              syntax.delimiter == '|'
                  && index + 1 < lines.size()
                  && isRuleUnder(row, lines.get(index + 1));
        }
        if (!firstRows.isEmpty() || !row.isEmpty() || overRule) {
          firstRows.add(row);
        }
      } else {
        firstBoardOver = firstRows.size() >= (kind == GridLines.Kind.TITLE ? 1 : options.size());
      }
    }
    ColumnHeader header =
        firstRows.isEmpty() ? null : ColumnHeader.ofFirst(firstRows, overRule, alphabet);

    return new GridLayout(syntax, marks, header, sizeHint);
  }

  private static boolean isRuleUnder(Row row, Line next) {
    return Decoration.isAlignmentRule(next.text())
        && Tokens.count(next.text(), '|') == Tokens.count(row.line.text(), '|');
  }

  private static String marksInUse(List<Line> lines, RowSyntax syntax, Alphabet alphabet) {
    StringBuilder marks = new StringBuilder();
    Titles titles = new Titles(alphabet, syntax, "");
    for (Line line : lines) {
      String text = line.text().toLowerCase(Locale.ROOT);
      for (char mark : Alphabet.MARKS.toCharArray()) {
        if (Alphabet.isWeak(alphabet.code(mark))
            && text.indexOf(mark) >= 0
            && marks.indexOf(String.valueOf(mark)) < 0
            && !Decoration.is(text)
            && !titles.hasWord(line.text())
            && !text.contains("e+")) {
          marks.append(mark);
        }
      }
    }
    return marks.toString();
  }

  @Override
  public String describe() {
    return syntax.description;
  }
}
