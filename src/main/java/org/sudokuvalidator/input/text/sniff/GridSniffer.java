package org.sudokuvalidator.input.text.sniff;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Row;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.grid.ColumnLabels;
import org.sudokuvalidator.input.text.GridLayout;
import org.sudokuvalidator.input.text.GridLines;
import org.sudokuvalidator.input.text.split.Decoration;
import org.sudokuvalidator.input.text.split.RowSyntax;
import org.sudokuvalidator.input.text.split.Titles;
import org.sudokuvalidator.input.words.Tokens;

/** Works out a grid's blank marks and column labels from the lines of its head. */
final class GridSniffer {
  private GridSniffer() {}

  /** The lines have no comments. The syntax is the one that most of them have. */
  static GridLayout layoutOf(
      List<Span> lines, RowSyntax syntax, String sizeHint, ReadOptions options) {
    String marks = marksInUse(lines, syntax, options.alphabet());
    return new GridLayout(options, syntax, marks, header(lines, syntax, marks, options), sizeHint);
  }

  /** The marks in lines such as {@code 53--7----}, but not in {@code Level -1} or a rule. */
  private static String marksInUse(List<Span> lines, RowSyntax syntax, Alphabet alphabet) {
    Titles titles = new Titles(alphabet, syntax, "");
    return Alphabet.MARKS
        .chars()
        .filter(mark -> Alphabet.isWeak(alphabet.code((char) mark)))
        .mapToObj(Character::toString)
        .filter(
            mark ->
                lines.stream()
                    .anyMatch(
                        line -> {
                          String text = line.text().toLowerCase(Locale.ROOT);
                          return text.contains(mark)
                              && !Decoration.is(text)
                              && !titles.hasWord(line.text())
                              && !text.contains("e+");
                        }))
        .collect(Collectors.joining());
  }

  private static @Nullable ColumnLabels header(
      List<Span> lines, RowSyntax syntax, String marks, ReadOptions options) {
    GridLines sorter = new GridLines(syntax, marks, options.alphabet());
    List<Row> firstRows = new ArrayList<>();
    boolean overRule = false;
    for (int index = 0; index < lines.size() && firstRows.size() <= options.size(); index++) {
      GridLines.Sorted sorted = sorter.sort(lines.get(index));
      Row row = sorted.row();
      if (row == null && firstRows.size() >= (sorted.isTitle() ? 1 : options.size())) {
        break;
      }
      if (row != null && firstRows.isEmpty()) {
        overRule =
            syntax.delimiter == '|'
                && index + 1 < lines.size()
                && isRuleUnder(row, lines.get(index + 1));
      }
      if (row != null && (!firstRows.isEmpty() || !row.isEmpty() || overRule)) {
        firstRows.add(row);
      }
    }
    return firstRows.isEmpty()
        ? null
        : ColumnLabels.ofFirst(firstRows, overRule, options.alphabet());
  }

  private static boolean isRuleUnder(Row row, Span next) {
    return Decoration.isAlignmentRule(next.text())
        && Tokens.count(next.text(), '|') == Tokens.count(row.line.text(), '|');
  }
}
