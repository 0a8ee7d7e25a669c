package org.sudokuvalidator.input.text.sniff;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.grid.Row;
import org.sudokuvalidator.input.grid.TitledAnswers;
import org.sudokuvalidator.input.table.Columns;
import org.sudokuvalidator.input.table.Field;
import org.sudokuvalidator.input.table.Header;
import org.sudokuvalidator.input.table.PackedBoards;
import org.sudokuvalidator.input.table.Survey;
import org.sudokuvalidator.input.text.ListForm;
import org.sudokuvalidator.input.text.ListLayout;
import org.sudokuvalidator.input.text.split.FlatBoards;
import org.sudokuvalidator.input.text.split.RecordSplitter;
import org.sudokuvalidator.input.text.split.RowSyntax;
import org.sudokuvalidator.input.text.split.Titles;
import org.sudokuvalidator.input.words.Failures;
import org.sudokuvalidator.input.words.Names;
import org.sudokuvalidator.input.words.Tokens;
import org.sudokuvalidator.input.words.Votes;

/** Works out a list's header, its board columns and its other lines from the lines of its head. */
final class ListSniffer {
  /** Without comments or decoration. */
  private final List<Span> lines;

  private final boolean isWholeText;
  private final boolean answerHeadings;
  private final ReadOptions options;

  /** The indexes of the lines that hold a board. */
  private final List<Integer> boardLines = new ArrayList<>();

  private @Nullable Header header;
  private boolean headerIsKnown;

  ListSniffer(List<Span> lines, boolean isWholeText, boolean answerHeadings, ReadOptions options) {
    this.answerHeadings = answerHeadings;
    this.lines = lines;
    this.isWholeText = isWholeText;
    this.options = options;
  }

  /** For boards that are fields. */
  ListLayout inFields(char delimiter) throws FileFault {
    RecordSplitter splitter = new RecordSplitter(delimiter, List.of(), options, FieldSniffer::read);
    List<List<Field>> records = records(splitter);
    List<Integer> boardColumns = typicalColumns(records);
    if (!boardLines.isEmpty()) {
      Span typical =
          lines.get(
              boardLines.stream()
                  .max(
                      Comparator.comparingInt(
                          index ->
                              Math.min(
                                  boardColumns.size(), Field.boardsIn(records.get(index)).size())))
                  .orElseThrow());
      Header.Records shape =
          new Header.Records(texts(typical, splitter), boardColumns, delimiter == ' ');
      header =
          Header.find(
              lines.subList(0, boardLines.get(0)).stream()
                  .map(line -> new Header(line, texts(line, splitter)))
                  .toList(),
              shape,
              options.columns());
      headerIsKnown =
          header != null && (header.hasKnownName(shape) || header.hasAll(options.columns()));
    }
    return layout(ListForm.Cells.FIELD, delimiter, columns(delimiter, records));
  }

  private Columns columns(char delimiter, List<List<Field>> unnamed) throws FileFault {
    List<String> names = header == null ? List.of() : header.names();
    List<Integer> chosen = new ArrayList<>();
    for (String wanted : options.columns()) {
      chosen.add(Header.columnOf(wanted, header));
    }
    if (!chosen.isEmpty()) {
      return Columns.chosen(names, chosen);
    }
    List<List<Field>> records =
        header == null
            ? unnamed
            : records(new RecordSplitter(delimiter, names, options, FieldSniffer::read));
    List<Integer> typical = typicalColumns(records);
    Survey survey = new Survey(names);
    IntStream.range(header == null ? 0 : lines.indexOf(header.line()) + 1, lines.size())
        .filter(
            index ->
                header == null || !lines.get(index).text().equalsIgnoreCase(header.line().text()))
        .mapToObj(records::get)
        .forEach(survey::add);
    Columns columns = survey.columns(typical, false, false);
    return options.puzzlesOnly() && columns.boards().size() > 1
        ? survey.columns(typical, false, true)
        : columns;
  }

  private List<List<Field>> records(RecordSplitter splitter) {
    return lines.stream()
        .map(line -> Objects.requireNonNullElse(splitter.split(line), List.<Field>of()))
        .toList();
  }

  /** Without the padding at the end of the line. */
  private static List<String> texts(Span line, RecordSplitter splitter) {
    List<String> texts =
        new ArrayList<>(
            Objects.requireNonNullElse(splitter.columns(line), List.<Span>of()).stream()
                .map(Span::text)
                .toList());
    while (!texts.isEmpty() && texts.get(texts.size() - 1).isEmpty()) {
      texts.remove(texts.size() - 1);
    }
    return texts;
  }

  /** Where the boards stand in a record that has as many as most do; two at least if any has. */
  private List<Integer> typicalColumns(List<List<Field>> records) {
    List<List<Field>> boards = records.stream().map(Field::boardsIn).toList();
    boardLines.clear();
    IntStream.range(0, boards.size())
        .filter(index -> !boards.get(index).isEmpty())
        .forEach(boardLines::add);
    Votes<Integer> counts = new Votes<>();
    boardLines.forEach(index -> counts.add(Math.min(boards.get(index).size(), PackedBoards.MOST)));
    // The two halves of a broken board are no sign of an answer column.
    boolean anyAnswer =
        boards.stream()
            .anyMatch(
                own -> own.size() > 1 && own.get(0).text().text().length() >= options.cells());
    int count = Math.max(counts.winnerOr(1), anyAnswer ? 2 : 1);
    return boards.stream()
        .filter(own -> own.size() >= count)
        .findFirst()
        .map(own -> own.stream().limit(count).map(Field::column).toList())
        .orElse(List.of(0));
  }

  /** For boards that are whole lines of cells. */
  ListLayout flat(char delimiter) {
    FlatBoards flat = new FlatBoards(delimiter, options);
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
          && namesCells(cells)) {
        header = new Header(line, List.of());
        headerIsKnown = true;
      } else if (cells != null && !cells.isEmpty()) {
        boardLines.add(index);
        allTrail &= cells.size() == options.cells() + 1 && cells.get(options.cells()).isEmpty();
        anyStartsWithValue |= !cells.get(0).isEmpty();
      }
    }
    ListForm.Cells cells =
        allTrail && anyStartsWithValue
            ? ListForm.Cells.FLAT_WITH_TRAILING_DELIMITER
            : ListForm.Cells.FLAT;
    return layout(cells, delimiter, Columns.chosen(List.of(), List.of(0)));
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

  private ListLayout layout(ListForm.Cells cells, char delimiter, Columns columns) {

    int first = boardLines.isEmpty() ? 0 : boardLines.get(0);
    Map<Long, PassedOver.Kind> preamble = new HashMap<>();
    long doubtful = header != null ? 0 : Math.max(numberOf(0), numberOf(first) - 1);
    ListForm form =
        new ListForm(
            cells,
            delimiter,
            columns,
            preamble,
            header == null ? "" : header.line().text().strip(),
            doubtful,
            statistics(delimiter),
            hasLabelledAnswers());
    ListLayout layout = new ListLayout(options, form, FieldSniffer::read);
    int above = header == null ? first : lines.indexOf(header.line());
    // Above answers, words may be the first of them; above a header or puzzles they are a title.
    boolean titled = header != null || (above > 0 && !areAnswers(layout));
    for (int index = 0; titled && index < above; index++) {
      if (isTitle(lines.get(index), delimiter)) {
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
    return layout;
  }

  private boolean hasLabelledAnswers() {
    return header == null
        && (answerHeadings
            || boardLines.stream()
                .anyMatch(index -> TitledAnswers.isAnswer(lines.get(index).text())));
  }

  private long numberOf(int index) {
    return lines.get(index).place().line();
  }

  private boolean areAnswers(ListLayout draft) {
    return options.purpose() == ReadOptions.Purpose.ANSWERS
        || draft.form().columns().hasAnswers()
        || HabitSniffer.areAllFull(Board.among(draft.read(lines)));
  }

  /** With no header, {@code 1,unsolved} is a record, and so is any report of a failure. */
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
    Titles.Kind kind = titles.kindOf(new Row(line, List.of(line)));
    return !record
        && (kind == Titles.Kind.TITLE || (kind == Titles.Kind.TERSE && Tokens.hasLetter(text)));
  }

  /** The names of lines such as {@code Guesses: 3} that follow each board. */
  private Set<String> statistics(char delimiter) {
    // Under "ana: 530...", a line such as "ben: stuck" is a failed answer.
    if (boardLines.isEmpty()
        || (delimiter == ':'
            && !boardLines.stream()
                .allMatch(index -> Names.isBoard(lines.get(index).text().split(":", 2)[0])))) {
      return Set.of();
    }
    long boards =
        boardLines.stream()
            .filter(index -> !TitledAnswers.isAnswer(lines.get(index).text()))
            .count();
    long needed = Math.max(1, (boards == 0 ? boardLines.size() : boards) - (isWholeText ? 0 : 1));
    Map<String, Long> counts =
        lines.stream()
            .skip(boardLines.get(0))
            .map(line -> ListForm.statisticOn(line.text(), options.alphabet()))
            .collect(Collectors.groupingBy(name -> name, Collectors.counting()));
    return counts.entrySet().stream()
        .filter(name -> name.getValue() >= needed)
        .map(Map.Entry::getKey)
        .filter(
            name ->
                !name.isEmpty()
                    && !(Names.words(name).size() < 3
                        && (Names.endsInAnswer(name, true) || Names.isPlainPuzzle(name))))
        .collect(Collectors.toSet());
  }
}
