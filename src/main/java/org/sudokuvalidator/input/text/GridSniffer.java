package org.sudokuvalidator.input.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.grid.ColumnLabels;
import org.sudokuvalidator.input.grid.GridConventions;
import org.sudokuvalidator.input.grid.Row;
import org.sudokuvalidator.input.text.split.Decoration;
import org.sudokuvalidator.input.text.split.RowForm;
import org.sudokuvalidator.input.text.split.RowSplitter;
import org.sudokuvalidator.input.text.split.RowSyntax;
import org.sudokuvalidator.input.words.Tokens;
import org.sudokuvalidator.input.words.Votes;

/** Works out how a grid writes its rows, and its column labels, from the lines of its head. */
public final class GridSniffer {
  /** Without comments. */
  private final List<Span> lines;

  private final ReadOptions options;
  private final int size;

  public GridSniffer(List<Span> lines, ReadOptions options) {
    this.lines = lines;
    this.options = options;
    size = options.size();
  }

  /** A draft layout, from the lines that may be rows. It treats every terse line as a title. */
  public GridLayout layout(List<Span> rows, Set<Integer> marks) {
    RowForm form = form(rows, marks);
    boolean delimited =
        ",;\t".indexOf(form.syntax().delimiter) >= 0
            && form.syntax() != RowSyntax.BRACKETED
            && !form.wrapped()
            && !rows.isEmpty();
    return new GridLayout(
        options,
        form,
        new GridConventions(
            header(form), form.labelled(), delimited, shape -> true, "", false, false));
  }

  /** The plain form that most rows have, unless a rarer one makes more lines whole rows. */
  private RowForm form(List<Span> rows, Set<Integer> marks) {
    RowForm best = voted(rows, false, false, marks);
    long most = wholeRows(best);
    if (most >= size) {
      return best;
    }
    List<RowForm> others =
        new ArrayList<>(List.of(voted(rows, true, false, marks), voted(rows, false, true, marks)));
    // Like any weak mark, a space is a blank only where there are N or more.
    if (lines.stream()
            .map(line -> line.text().replace("|", ""))
            .filter(text -> text.length() == size && !text.isBlank())
            .mapToInt(text -> Tokens.count(text, ' '))
            .sum()
        >= size) {
      others.add(new RowForm(RowSyntax.PACKED_WITH_SPACES, false, false, marks));
    }
    for (RowForm other : others) {
      long whole = wholeRows(other);
      // Switch only if the form fits far more rows. Otherwise it would hide a few damaged ones.
      if (whole > 2 * most && whole * 2 >= size) {
        best = other;
        most = whole;
      }
    }
    return best;
  }

  private RowForm voted(List<Span> rows, boolean wrapped, boolean labelled, Set<Integer> marks) {
    Votes<RowSyntax> votes = new Votes<>();
    for (Span row : rows) {
      votes.add(RowSyntax.of(RowForm.parts(row, wrapped, labelled).cells().text(), size));
    }
    return new RowForm(votes.winnerOr(RowSyntax.COMMAS), wrapped, labelled, marks);
  }

  /** How many of the first lines are just N cells in a form, not counting empty ones. */
  private long wholeRows(RowForm form) {
    RowSplitter splitter = new RowSplitter(form, options.alphabet());
    int first = form.labelled() ? 1 : 0;
    return lines.stream()
        .limit(4L * size)
        .filter(line -> !form.labelled() || RowForm.parts(line, false, true).label() != null)
        .map(splitter::split)
        .filter(
            row ->
                row != null
                    && !row.isEmpty()
                    && row.width == first + size
                    && IntStream.range(first, row.width)
                        .allMatch(
                            column ->
                                options.alphabet().code(row.cell(column).text()) != Alphabet.BAD))
        .count();
  }

  private @Nullable ColumnLabels header(RowForm form) {
    GridLines sorter = new GridLines(form, options, shape -> true);
    List<Row> firstRows = new ArrayList<>();
    boolean overRule = false;
    for (int index = 0; index < lines.size() && firstRows.size() <= size; index++) {
      GridLines.Sorted sorted = sorter.sort(lines.get(index));
      Row row = sorted.row();
      if (row == null && firstRows.size() >= (sorted.isTitle() ? 1 : size)) {
        break;
      }
      if (row != null && firstRows.isEmpty()) {
        overRule = form.syntax().delimiter == '|' && isOverRule(index);
      }
      if (row != null && (!firstRows.isEmpty() || !row.isEmpty() || overRule)) {
        firstRows.add(row);
      }
    }
    return firstRows.isEmpty()
        ? null
        : ColumnLabels.ofFirst(firstRows, overRule, options.alphabet());
  }

  private boolean isOverRule(int index) {
    String next = index + 1 < lines.size() ? lines.get(index + 1).text() : "";
    return Decoration.isAlignmentRule(next)
        && Tokens.count(next, '|') == Tokens.count(lines.get(index).text(), '|');
  }
}
