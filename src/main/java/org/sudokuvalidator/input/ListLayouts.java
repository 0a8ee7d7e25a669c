package org.sudokuvalidator.input;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out a list's delimiter, header and board columns from the lines of its head. */
final class ListLayouts {
  private static final String DELIMITERS = ",;\t|:";

  private ListLayouts() {}

  /** For boards that are fields. The lines have no comments, and none is decoration. */
  static ListLayout packed(List<Line> lines, ReadOptions options) throws FileFault {
    Votes<Character> delimiters = new Votes<>();
    Votes<Integer> counts = new Votes<>();
    Votes<Integer> lengths = new Votes<>();
    List<List<Field>> boards = new ArrayList<>();
    boolean anySolution = false;
    for (Line line : lines) {
      List<Field> fields = BoardFields.in(line.text(), 0, options.alphabet());
      boards.add(fields);
      if (!fields.isEmpty()) {
        int length = fields.get(0).text().length();
        delimiters.add(delimiterBeside(fields.get(0), line.text()));
        counts.add(fields.size());
        lengths.add(length);
        // The two halves of a broken board are no sign of a solution column.
        anySolution |= fields.size() > 1 && length == options.cells();
      }
    }
    int count = Math.max(counts.winnerOr(1), anySolution ? 2 : 1);
    int first = 0;
    while (boards.get(first).isEmpty()) {
      first++;
    }
    int typical = first;
    while (boards.get(typical).size() < count) {
      typical++;
    }
    char delimiter = delimiters.winnerOr(',');
    TableHeader table =
        new TableHeader(
            lines.get(typical), boards.get(typical).subList(0, count), delimiter, options);
    Line header = table.findAmong(lines.subList(0, first));
    return new ListLayout(
        ListLayout.Form.PACKED,
        delimiter,
        table.columns(header),
        preamble(lines, first, header, options),
        SizeHint.forLength(lengths.winnerOr(0), options.size()));
  }

  /** For boards that are whole lines of cells. */
  static ListLayout flat(List<Line> lines, char delimiter, ReadOptions options) {
    FlatBoards flat = new FlatBoards(delimiter, options);
    Votes<Integer> lengths = new Votes<>();
    Line header = null;
    int first = -1;
    boolean allTrail = true;
    boolean anyStartsWithValue = false;
    for (int index = 0; index < lines.size(); index++) {
      Line line = lines.get(index);
      List<Field> cells =
          FlatBoards.delimiterOf(line.text(), options.size()) == 0 ? null : flat.split(line);
      if (cells == null) {
        continue;
      }
      if (first < 0 && header == null && index + 1 < lines.size() && namesCells(cells, options)) {
        header = line;
      } else {
        first = first < 0 ? index : first;
        lengths.add(cells.size());
        allTrail &= cells.size() == options.cells() + 1 && cells.get(options.cells()).isEmpty();
        anyStartsWithValue |= !cells.get(0).isEmpty();
      }
    }
    return new ListLayout(
        allTrail && anyStartsWithValue
            ? ListLayout.Form.FLAT_WITH_TRAILING_DELIMITER
            : ListLayout.Form.FLAT,
        delimiter,
        ListLayout.Columns.SINGLE,
        preamble(lines, Math.max(first, 0), first < 0 ? null : header, options),
        SizeHint.forLength(lengths.winnerOr(0), options.size()));
  }

  /** Whether a line has a different name for each cell of a board, as no board can. */
  private static boolean namesCells(List<Field> fields, ReadOptions options) {
    List<String> names = new ArrayList<>();
    for (Field field : fields.subList(0, Math.min(fields.size(), options.cells()))) {
      if (!field.isEmpty() && !names.contains(field.text())) {
        names.add(field.text());
      }
    }
    return names.size() == options.cells();
  }

  private static ListLayout.Preamble preamble(
      List<Line> lines, int first, @Nullable Line header, ReadOptions options) {
    Line top = lines.get(0);
    long countLine = first > 0 && isCount(top.text(), options) ? top.number() : 0;
    if (header != null) {
      return new ListLayout.Preamble(countLine, header.number(), header.text().strip(), 0);
    }
    return new ListLayout.Preamble(
        countLine, 0, "", Math.max(top.number(), lines.get(first).number() - 1));
  }

  private static boolean isCount(String text, ReadOptions options) {
    return Tokens.isDigits(text.strip()) && text.strip().length() < options.size() * 2;
  }

  /** What sets a board off from its neighbours; a comma if it has none. */
  private static char delimiterBeside(Field board, String text) {
    int after = board.offset() + board.text().length();
    while (after < text.length() && " \"'".indexOf(text.charAt(after)) >= 0) {
      after++;
    }
    int before = board.offset() - 1;
    while (before >= 0 && " \"'".indexOf(text.charAt(before)) >= 0) {
      before--;
    }
    if (after < text.length() && DELIMITERS.indexOf(text.charAt(after)) >= 0) {
      return text.charAt(after);
    }
    if (before >= 0 && DELIMITERS.indexOf(text.charAt(before)) >= 0) {
      return text.charAt(before);
    }
    return before < 0 && after == text.length() ? ',' : ' ';
  }
}
