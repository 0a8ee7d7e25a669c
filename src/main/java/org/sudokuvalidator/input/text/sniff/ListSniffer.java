package org.sudokuvalidator.input.text.sniff;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Row;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.table.Columns;
import org.sudokuvalidator.input.table.Header;
import org.sudokuvalidator.input.table.PackedBoards;
import org.sudokuvalidator.input.text.ListForm;
import org.sudokuvalidator.input.text.ListLayout;
import org.sudokuvalidator.input.text.split.CsvSplitter;
import org.sudokuvalidator.input.text.split.FlatBoards;
import org.sudokuvalidator.input.text.split.RowSyntax;
import org.sudokuvalidator.input.text.split.Titles;
import org.sudokuvalidator.input.words.Tokens;
import org.sudokuvalidator.input.words.Votes;

/** Works out a list's delimiter, header and board columns from the lines of its head. */
final class ListSniffer {
  private static final String DELIMITERS = ",;\t|:";

  /** Without comments or decoration. */
  private final List<Span> lines;

  private final ReadOptions options;
  private final Votes<Integer> lengths = new Votes<>();

  ListSniffer(List<Span> lines, ReadOptions options) {
    this.lines = lines;
    this.options = options;
  }

  /** For boards that are fields. */
  ListLayout packed() throws FileFault {
    Votes<Character> delimiters = new Votes<>();
    Votes<Integer> counts = new Votes<>();
    List<List<Span>> boards =
        lines.stream().map(line -> PackedBoards.in(line, options.alphabet())).toList();
    boolean anyAnswer = false;
    for (int index = 0; index < lines.size(); index++) {
      List<Span> fields = boards.get(index);
      if (!fields.isEmpty()) {
        int length = fields.get(0).text().length();
        delimiters.add(delimiterBeside(fields.get(0), lines.get(index).text()));
        counts.add(fields.size());
        lengths.add(length);
        // The two halves of a broken board are no sign of an answer column.
        anyAnswer |= fields.size() > 1 && length == options.cells();
      }
    }
    int count = Math.max(counts.winnerOr(1), anyAnswer ? 2 : 1);
    int first = firstWith(1, boards);
    int typical = firstWith(count, boards);
    char delimiter = delimiters.winnerOr(',');
    Row record = fields(lines.get(typical), delimiter);
    List<Integer> boardColumns =
        boards.get(typical).stream().limit(count).map(board -> columnOf(board, record)).toList();
    Header header =
        Header.find(
            lines.subList(0, first).stream().map(line -> fields(line, delimiter)).toList(),
            new Header.Shape(record, boardColumns, delimiter == ' '),
            options.columns());
    List<Integer> chosen = new ArrayList<>();
    for (String wanted : options.columns()) {
      chosen.add(Header.columnOf(wanted, header));
    }
    Columns columns =
        chosen.isEmpty()
            ? Columns.of(header == null ? List.of() : header.names(), boardColumns, options)
            : Columns.chosen(chosen);
    return layout(
        ListForm.Cells.PACKED, delimiter, columns, first, header == null ? null : header.line());
  }

  private static int firstWith(int count, List<List<Span>> boards) {
    return IntStream.range(0, boards.size())
        .filter(index -> boards.get(index).size() >= count)
        .findFirst()
        .orElseThrow();
  }

  private static Row fields(Span line, char delimiter) {
    boolean alone = line.text().indexOf(delimiter) < 0 && delimiter != ' ';
    List<Span> fields = alone ? List.of(line.trimmed()) : new CsvSplitter(delimiter).split(line);
    return new Row(line, fields == null ? List.of() : fields);
  }

  private static int columnOf(Span board, Row record) {
    int column = 0;
    while (record.has(column + 2) && record.cell(column + 1).offset() <= board.offset()) {
      column++;
    }
    return column;
  }

  /** What sets a board off from its neighbours; a comma if it has none. */
  private static char delimiterBeside(Span board, String text) {
    int after = board.offset() + board.text().length();
    while (after < text.length() && " \"'".indexOf(text.charAt(after)) >= 0) {
      after++;
    }
    int before = board.offset() - 1;
    while (before >= 0 && " \"'".indexOf(text.charAt(before)) >= 0) {
      before--;
    }
    for (int at : new int[] {after, before}) {
      if (at >= 0 && at < text.length() && DELIMITERS.indexOf(text.charAt(at)) >= 0) {
        return text.charAt(at);
      }
    }
    return before < 0 && after == text.length() ? ',' : ' ';
  }

  /** For boards that are whole lines of cells. */
  ListLayout flat(char delimiter) {
    FlatBoards flat = new FlatBoards(delimiter, options);
    Span header = null;
    int first = -1;
    boolean allTrail = true;
    boolean anyStartsWithValue = false;
    for (int index = 0; index < lines.size(); index++) {
      Span line = lines.get(index);
      List<Span> cells =
          FlatBoards.delimiterOf(line.text(), options.size()) == 0 ? null : flat.split(line);
      if (cells != null
          && first < 0
          && header == null
          && index + 1 < lines.size()
          && namesCells(cells)) {
        header = line;
      } else if (cells != null) {
        first = first < 0 ? index : first;
        lengths.add(cells.size());
        allTrail &= cells.size() == options.cells() + 1 && cells.get(options.cells()).isEmpty();
        anyStartsWithValue |= !cells.get(0).isEmpty();
      }
    }
    ListForm.Cells cells =
        allTrail && anyStartsWithValue
            ? ListForm.Cells.FLAT_WITH_TRAILING_DELIMITER
            : ListForm.Cells.FLAT;
    return layout(cells, delimiter, Columns.SINGLE, Math.max(first, 0), first < 0 ? null : header);
  }

  /**
   * Whether a line has a different name for each cell, as {@code c0,c1,c2...} does and no board
   * can.
   */
  private boolean namesCells(List<Span> fields) {
    return fields.stream()
            .limit(options.cells())
            .map(Span::text)
            .filter(name -> !name.isEmpty())
            .distinct()
            .count()
        == options.cells();
  }

  /** Gives a kind to each line above the first board that is a count or a title. */
  private ListLayout layout(
      ListForm.Cells cells, char delimiter, Columns columns, int first, @Nullable Span header) {
    Map<Long, PassedOver.Kind> preamble = new HashMap<>();
    Titles titles = new Titles(options.alphabet(), RowSyntax.SPACED, "");
    for (Span line : lines.subList(0, header == null ? 0 : lines.indexOf(header))) {
      if (titles.is(line.text(), new Row(line, List.of()))) {
        preamble.put(line.place().line(), PassedOver.Kind.TITLE);
      }
    }
    String top = lines.get(0).text().strip();
    long topLine = lines.get(0).place().line();
    if (first > 0 && Tokens.isDigits(top) && top.length() < options.size() * 2) {
      preamble.put(topLine, PassedOver.Kind.COUNT);
    }
    long doubtful = header != null ? 0 : Math.max(topLine, lines.get(first).place().line() - 1);
    ListForm form =
        new ListForm(
            cells,
            delimiter,
            columns,
            preamble,
            header == null ? "" : header.text().strip(),
            doubtful);
    return new ListLayout(options, form, SizeHint.forLength(lengths.winnerOr(0), options.size()));
  }
}
