package org.sudokuvalidator.input.text;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.table.Columns;
import org.sudokuvalidator.input.table.Field;
import org.sudokuvalidator.input.table.PackedBoards;
import org.sudokuvalidator.input.table.Table;
import org.sudokuvalidator.input.text.split.Comments;
import org.sudokuvalidator.input.text.split.CsvSplitter;
import org.sudokuvalidator.input.text.split.Decoration;
import org.sudokuvalidator.input.text.split.FlatBoards;
import org.sudokuvalidator.input.text.split.RecordSplitter;
import org.sudokuvalidator.input.words.Failures;
import org.sudokuvalidator.input.words.Tokens;

/** Reads a text with one board a line. Every line that has no other kind is a board. */
final class ListReader implements LineReader {
  private final ListForm form;
  private final Columns columns;
  private final ReadOptions options;
  private final Consumer<Entry> out;
  private final RecordSplitter splitter;
  private final Table table;
  private final FlatBoards flat;
  private final boolean inFields;

  /** The fields of the last line that are no boards. */
  private List<Field> others = List.of();

  private long number;
  private boolean doubtful;

  ListReader(
      ListForm form, ReadOptions options, RecordSplitter.Reader fieldReader, Consumer<Entry> out) {
    this.form = form;
    this.options = options;
    this.out = out;
    columns = form.columns();
    splitter = new RecordSplitter(form.delimiter(), columns.names(), options, fieldReader);
    table = new Table(options, this::add);
    flat = new FlatBoards(form.delimiter(), options);
    inFields = form.cells() == ListForm.Cells.FIELD;
  }

  @Override
  public void read(Span whole) {
    Span line = Comments.cut(whole, options.alphabet());
    number = line.place().line();
    doubtful =
        number <= form.lastDoubtfulLine()
            && Tokens.hasLetter(line.text())
            && !Failures.isNonAnswer(line.text());
    if (!holdsNothing(line.text())) {
      PassedOver.Kind kind = kindOf(line.text());
      if (kind != null) {
        out.accept(new PassedOver(kind, line));
      } else if (inFields) {
        readFields(line);
      } else {
        add(flat.read(line, form.cells() != ListForm.Cells.FLAT));
      }
    }
    Comments.account(whole, line, options.alphabet(), out);
  }

  /** Null for a board. */
  private PassedOver.@Nullable Kind kindOf(String text) {
    if (form.preamble().containsKey(number)) {
      return form.preamble().get(number);
    }
    if (!form.header().isEmpty() && text.strip().equalsIgnoreCase(form.header())) {
      return PassedOver.Kind.HEADER;
    }
    return !form.statistics().isEmpty()
            && form.statistics().contains(ListForm.statisticOn(text, options.alphabet()))
        ? PassedOver.Kind.TITLE
        : null;
  }

  /** Decoration or a few bare delimiters. But an empty answer is a board, and so are 81 dashes. */
  private boolean holdsNothing(String text) {
    if (Failures.isEmptyAnswer(text)) {
      return false;
    }
    if (Tokens.consistsOf(text, ",;:|\t \"")) {
      return inFields
          || form.delimiter() == ' '
          || Tokens.count(text, form.delimiter()) < options.cells() / 2;
    }
    if (!Decoration.is(text)) {
      return false;
    }
    if (!inFields) {
      return FlatBoards.delimiterOf(text, options.size()) != form.delimiter()
          || text.contains("--");
    }
    return Tokens.of(text).stream()
        .noneMatch(
            field ->
                PackedBoards.isBoard(field, options.alphabet())
                    && field.equals(field.substring(0, 1).repeat(options.cells())));
  }

  private void readFields(Span line) {
    List<Field> fields = splitter.split(line);
    if (fields == null) {
      add(Board.malformed(line.place(), CsvSplitter.brokenQuote(line)));
      return;
    }
    if (columns.chosen()) {
      others = fields.stream().filter(field -> !columns.boards().contains(field.column())).toList();
      table.readByColumn(line, fields, columns, line.end());
      return;
    }
    others = fields.stream().filter(field -> !Table.isBoard(field, columns)).toList();
    Span spread =
        others.size() < options.size() || others.size() == fields.size() ? null : spreadOver(line);
    if (spread == null) {
      table.readInOrder(line, fields, columns);
    } else {
      add(
          Board.malformed(
              line.place(),
              new Fault(
                  Fault.Kind.BOARD_LENGTH,
                  spread.place(),
                  "this looks like another board, spread over many columns; put it in one field")));
    }
  }

  /** Where a board's worth of cells starts that is spread over the unchecked columns, if one is. */
  private @Nullable Span spreadOver(Span line) {
    char[] rest = " ".repeat(line.text().length()).toCharArray();
    for (Field field : others) {
      field
          .text()
          .text()
          .getChars(
              0,
              field.text().text().length(),
              rest,
              Math.min(field.text().offset(), rest.length - field.text().text().length()));
    }
    return PackedBoards.spreadIn(line.withText(new String(rest)), options.alphabet());
  }

  private void add(Entry entry) {
    out.accept(
        doubtful
                && entry instanceof Board board
                && board.isMalformed()
                && board.faults().get(0).kind() == Fault.Kind.BOARD_LENGTH
            ? board.advising("; if it is a title, pass --skip-lines " + number)
            : entry);
  }

  @Override
  public boolean isAtRest() {
    return number > form.lastDoubtfulLine()
        && !form.labelledAnswers()
        && !form.preamble().containsKey(number);
  }

  @Override
  public FreeFields freeFields() {
    return new FreeFields(
        others.stream()
            .filter(
                field ->
                    field.holds() != Field.Holds.RULES
                        && !field.text().isEmpty()
                        && !columns.boards().contains(field.column()))
            .map(Field::text)
            .toList(),
        Table.idIn(others, columns),
        columns.chosen() && inFields);
  }
}
