package org.sudokuvalidator.input.text.sniff;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.find.BoardFinder;
import org.sudokuvalidator.input.grid.Row;
import org.sudokuvalidator.input.table.Finder;
import org.sudokuvalidator.input.table.Header;
import org.sudokuvalidator.input.table.PackedBoards;
import org.sudokuvalidator.input.table.Schema;
import org.sudokuvalidator.input.table.TableRecord;
import org.sudokuvalidator.input.text.ListForm;
import org.sudokuvalidator.input.text.ListLayout;
import org.sudokuvalidator.input.text.split.FlatBoards;
import org.sudokuvalidator.input.text.split.LineRecords;
import org.sudokuvalidator.input.text.split.RecordSplitter;
import org.sudokuvalidator.input.text.split.RowSyntax;
import org.sudokuvalidator.input.text.split.Titles;
import org.sudokuvalidator.input.words.Failures;
import org.sudokuvalidator.input.words.Tokens;
import org.sudokuvalidator.input.words.Votes;

/** Works out a list's header, its schema and its other lines from the lines of its head. */
final class ListSniffer {
  /** Without comments or decoration. */
  private final List<Span> lines;

  private final ReadOptions options;
  private final Finder finder;

  /** The indexes of the lines that hold a board, and what stands before the board on each. */
  private final List<Integer> boardLines = new ArrayList<>();

  private final List<String> leads = new ArrayList<>();
  private @Nullable Header header;
  private boolean headerIsKnown;

  ListSniffer(List<Span> lines, ReadOptions options) {
    this.lines = lines;

    this.options = options;
    finder = new BoardFinder(options);
  }

  /** The layout of a list whose boards are fields, as in {@code q7,53..7....,easy}. */
  ListLayout inFields(char delimiter) {
    RecordSplitter splitter = new RecordSplitter(delimiter, List.of(), options.alphabet(), finder);
    List<List<RecordSplitter.Piece>> boards =
        lines.stream().map(line -> splitter.boardsAmong(splitter.pieces(line))).toList();
    IntStream.range(0, lines.size())
        .filter(index -> !boards.get(index).isEmpty())
        .forEach(boardLines::add);
    for (int index : boardLines) {
      int start =
          boards.get(index).size() == 1 ? boards.get(index).get(0).value().text().offset() : 0;
      leads.add(Tokens.unpadded(lines.get(index).text().substring(0, start)));
    }
    int typical = typicalLine(boards);
    List<Integer> columns =
        typical < 0
            ? List.of(0)
            : boards.get(typical).stream()
                .limit(boardsOnALine(boards))
                .map(RecordSplitter.Piece::column)
                .toList();
    ListTitles titles = titles();
    if (typical >= 0 && !titles.isLog()) {
      Header.Records shape =
          new Header.Records(texts(lines.get(typical), splitter), columns, delimiter == ' ');
      header =
          Header.find(
              lines.subList(0, boardLines.get(0)).stream()
                  .map(line -> new Header(line, withoutPadding(texts(line, splitter))))
                  .toList(),
              shape,
              options.chosen().labels());
      headerIsKnown =
          header != null
              && (header.hasKnownName(shape) || header.hasAll(options.chosen().labels()));
    }
    return layout(
        ListForm.Cells.FIELD,
        new LineRecords.Form(delimiter, header == null ? List.of() : header.names(), columns),
        titles);
  }

  /** Whether the first line turned out to be a header with a known word in it. */
  boolean startsWithKnownHeader() {
    return headerIsKnown && header != null && header.line().equals(lines.get(0));
  }

  private ListTitles titles() {
    return new ListTitles(lines, boardLines, leads, options);
  }

  /** The number of boards that most lines have, but at least two if any line has an answer too. */
  private int boardsOnALine(List<List<RecordSplitter.Piece>> boards) {
    Votes<Integer> counts = new Votes<>();
    boardLines.forEach(index -> counts.add(Math.min(boards.get(index).size(), PackedBoards.MOST)));
    // The two halves of a broken board are no sign of an answer column.
    boolean anyAnswer =
        boards.stream()
            .anyMatch(
                own ->
                    own.size() > 1
                        && (options.autoSize()
                            || own.get(0).value().text().text().length() >= options.cells()));
    return Math.max(counts.winnerOr(1), anyAnswer ? 2 : 1);
  }

  /** The first line with at least {@link #boardsOnALine} boards, or -1. */
  private int typicalLine(List<List<RecordSplitter.Piece>> boards) {
    int count = boardsOnALine(boards);
    return boardLines.stream()
        .filter(index -> boards.get(index).size() >= count)
        .findFirst()
        .orElse(-1);
  }

  private static List<String> texts(Span line, RecordSplitter splitter) {
    return Objects.requireNonNullElse(splitter.columns(line), List.<Span>of()).stream()
        .map(Span::text)
        .toList();
  }

  private static List<String> withoutPadding(List<String> padded) {
    List<String> texts = new ArrayList<>(padded);
    while (!texts.isEmpty() && texts.get(texts.size() - 1).isEmpty()) {
      texts.remove(texts.size() - 1);
    }
    return texts;
  }

  /**
   * The records to infer the schema from. Refused lines and lines with an extra board are left out,
   * since they are not typical.
   */
  private List<TableRecord> sample(LineRecords records, int boards) {
    Header known = header;
    Stream<TableRecord> body =
        lines.stream()
            .skip(
                known != null
                    ? lines.indexOf(known.line()) + 1
                    : boardLines.isEmpty() ? 0 : boardLines.get(0))
            .filter(line -> known == null || !line.text().equalsIgnoreCase(known.line().text()))
            .map(records::read)
            .filter(
                line ->
                    line.refusal() == null
                        && line.record().fields().stream()
                            .noneMatch(
                                field -> field.label().equals(LineRecords.labelOfBoard(boards))))
            .map(LineRecords.Line::record)
            .limit(Schema.SAMPLE);
    return Stream.concat(Stream.ofNullable(known).map(line -> records.header(line.line())), body)
        .toList();
  }

  /** The layout of a list whose boards are whole lines of cells, as in {@code 5,3,0,0,7,...}. */
  ListLayout flat(char delimiter) {
    FlatBoards flat = new FlatBoards(delimiter, options);
    boolean indexed = false;
    boolean allTrail = true;
    boolean anyStartsWithValue = false;
    for (int index = 0; index < lines.size(); index++) {
      Span line = lines.get(index);
      List<Span> cells =
          FlatBoards.delimiterOf(line.text(), options.size()) == 0 ? null : flat.split(line);
      if (cells != null
          && boardLines.isEmpty()
          && header == null
          && index + 1 < lines.size()
          && namesCells(cells.subList(startsWithIndex(cells) ? 1 : 0, cells.size()))) {
        indexed = startsWithIndex(cells);
        header = new Header(line, List.of());
        headerIsKnown = true;
      } else if (cells != null && !cells.isEmpty()) {
        boardLines.add(index);
        leads.add(FlatBoards.labelOn(line.text()));
        allTrail &= cells.size() == options.cells() + 1 && cells.get(options.cells()).isEmpty();
        anyStartsWithValue |= !cells.get(0).isEmpty();
      }
    }
    ListForm.Cells cells =
        indexed
            ? ListForm.Cells.FLAT_WITH_INDEX
            : allTrail && anyStartsWithValue
                ? ListForm.Cells.FLAT_WITH_TRAILING_DELIMITER
                : ListForm.Cells.FLAT;
    return layout(cells, new LineRecords.Form(delimiter, List.of(), List.of(0)), titles());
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

  /**
   * Whether a header has one name more than a board has cells, and that is an index's: {@code
   * ,0,1,...,80}.
   */
  private boolean startsWithIndex(List<Span> names) {
    return names.size() == options.cells() + 1
        && names.get(0).text().matches("(?i)|id|name|index|Unnamed: 0");
  }

  private ListLayout layout(ListForm.Cells cells, LineRecords.Form typical, ListTitles titles) {
    boolean inFields = cells == ListForm.Cells.FIELD;
    boolean labelled = header == null && typical.boardColumns().size() == 1 && titles.hasLabels();
    ReadOptions forRecords =
        labelled || !inFields ? options.choosing(options.chosen().withoutLabels()) : options;
    LineRecords records = new LineRecords(typical, finder, forRecords);
    Schema schema =
        Schema.infer(
            inFields ? sample(records, typical.boardColumns().size()) : List.of(),
            finder,
            forRecords);
    int first = boardLines.isEmpty() ? 0 : boardLines.get(0);
    Map<Long, PassedOver.Kind> preamble = new HashMap<>();
    ListForm form =
        new ListForm(
            cells,
            new LineRecords.Form(
                typical.delimiter(),
                typical.names(),
                neededColumns(schema, records, typical.boardColumns())),
            preamble,
            header == null ? "" : header.line().text().strip(),
            header != null ? 0 : Math.max(numberOf(0), numberOf(first) - 1),
            titles.shapes(typical.delimiter()),
            labelled);
    ListLayout layout = new ListLayout(options, form, schema, finder);
    addPreamble(layout, first, preamble);
    return layout;
  }

  /**
   * The columns that each line needs a board in: those that the schema reads, as far as a header
   * shows them.
   */
  private List<Integer> neededColumns(Schema schema, LineRecords records, List<Integer> typical) {
    List<String> needed = schema.boardLabels();
    // A givens file needs only its puzzles, so a damaged answer column does not matter.
    if (options.puzzlesOnly() && needed.equals(List.of(LineRecords.labelOfBoard(0)))) {
      return typical.subList(0, 1);
    }
    List<Integer> named =
        needed.stream().map(records.labels()::indexOf).filter(column -> column >= 0).toList();
    return named.isEmpty() ? typical : named;
  }

  /**
   * Says what each line above the first board is: a title, the header, or a count of the boards.
   */
  private void addPreamble(ListLayout layout, int first, Map<Long, PassedOver.Kind> preamble) {
    int above = header == null ? first : lines.indexOf(header.line());
    // Text before the first answer may be a failed answer, such as timeout. Before a header or a
    // puzzle it is a title.
    boolean titled = header != null || (above > 0 && !areAnswers(layout));
    for (int index = 0; titled && index < above; index++) {
      if (isTitle(lines.get(index), layout.form().records().delimiter())) {
        preamble.put(numberOf(index), PassedOver.Kind.TITLE);
      }
    }
    if (header != null) {
      preamble.put(numberOf(above), headerIsKnown ? PassedOver.Kind.HEADER : PassedOver.Kind.TITLE);
    }
    String top = Tokens.unpadded(lines.get(0).text());
    if (first > 0 && Tokens.isDigits(top) && top.length() < options.size() * 2) {
      preamble.put(numberOf(0), PassedOver.Kind.COUNT);
    }
  }

  private long numberOf(int index) {
    return lines.get(index).place().line();
  }

  private boolean areAnswers(ListLayout draft) {
    return options.purpose() == ReadOptions.Purpose.ANSWERS
        || draft.form().records().boardColumns().size() > 1
        || ConventionSniffer.areAllFull(Board.among(draft.read(lines)));
  }

  /**
   * Whether a line above the first board is a title. With no header, {@code 1,unsolved} or {@code
   * timeout} is a failed record instead.
   */
  private boolean isTitle(Span line, char delimiter) {
    String text = Tokens.unpadded(line.text());
    boolean record =
        header == null
            && (Failures.isNonAnswer(text)
                || Failures.isSpreadsheetError(text)
                || (delimiter != ' '
                    && text.indexOf(delimiter) >= 0
                    && lines.get(boardLines.get(0)).text().indexOf(delimiter) >= 0));
    Titles titles = new Titles(options.alphabet(), RowSyntax.SPACED, mark -> false);
    Titles.Kind kind = titles.kindOf(new Row(line, List.of(line)), any -> false);
    return !record
        && (kind == Titles.Kind.TITLE || (kind == Titles.Kind.TERSE && Tokens.hasLetter(text)));
  }
}
