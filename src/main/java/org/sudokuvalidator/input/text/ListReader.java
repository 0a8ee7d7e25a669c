package org.sudokuvalidator.input.text;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.table.Finder;
import org.sudokuvalidator.input.table.FreeFields;
import org.sudokuvalidator.input.table.PackedBoards;
import org.sudokuvalidator.input.table.RecordReader;
import org.sudokuvalidator.input.table.Schema;
import org.sudokuvalidator.input.text.split.Comments;
import org.sudokuvalidator.input.text.split.Decoration;
import org.sudokuvalidator.input.text.split.FlatBoards;
import org.sudokuvalidator.input.text.split.LineRecords;
import org.sudokuvalidator.input.words.Failures;
import org.sudokuvalidator.input.words.Tokens;

/**
 * Reads a text with one board a line. Any line that is not recognized as something else is a board.
 */
final class ListReader implements LineReader {
  private final ListForm form;

  private final ReadOptions options;
  private final Consumer<Entry> out;
  private final LineRecords records;
  private final RecordReader table;
  private final FlatBoards flat;
  private final boolean inFields;

  /**
   * Whether the user named the labels to check in a log, so that lines with no board are titles.
   */
  private final boolean inLog;

  /** What stands before the board on the last line. */
  private String lead = "";

  private long number;
  private boolean doubtful;

  ListReader(
      ListForm form, ReadOptions options, Schema schema, Finder finder, Consumer<Entry> out) {
    this.form = form;
    this.options = options;
    this.out = out;
    inLog = form.labelled() && options.chosen().namesBoards();
    records =
        new LineRecords(
            form.records(),
            finder,
            inLog ? options.choosing(options.chosen().withoutLabels()) : options);
    table = new RecordReader(schema, false, this::add);
    flat = new FlatBoards(form.records().delimiter(), options);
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
        lead = FlatBoards.labelOn(line.text());
        add(
            form.cells() == ListForm.Cells.FLAT_WITH_INDEX
                ? flat.readIndexed(line)
                : flat.read(line, form.cells() != ListForm.Cells.FLAT));
      }
    }
    Comments.account(whole, line, options.alphabet(), out);
  }

  /** Why a line is passed over, or null if it must be read as a board. */
  private PassedOver.@Nullable Kind kindOf(String text) {
    if (form.preamble().containsKey(number)) {
      return form.preamble().get(number);
    }
    if (!form.header().isEmpty() && text.strip().equalsIgnoreCase(form.header())) {
      return PassedOver.Kind.HEADER;
    }
    boolean title =
        inLog
            ? !ListForm.hasBoard(text, options.alphabet())
            : !form.titles().isEmpty()
                && form.titles().contains(ListForm.shapeOf(text, options.alphabet()));
    return title ? PassedOver.Kind.TITLE : null;
  }

  /**
   * Whether a line is only decoration or a few delimiters. {@code []} and 81 dashes count as
   * boards.
   */
  private boolean holdsNothing(String text) {
    if (Failures.isEmptyAnswer(text)) {
      return false;
    }
    if (Tokens.consistsOf(text, ",;:|\t \"")) {
      return inFields
          || form.records().delimiter() == ' '
          || Tokens.count(text, form.records().delimiter()) < options.cells() / 2;
    }
    if (!Decoration.is(text)) {
      return false;
    }
    if (!inFields) {
      return FlatBoards.delimiterOf(text, options.size()) != form.records().delimiter()
          || text.contains("--");
    }
    return Tokens.of(text).stream()
        .noneMatch(
            field ->
                PackedBoards.isBoard(field, options.alphabet())
                    && field.equals(field.substring(0, 1).repeat(options.cells())));
  }

  private void readFields(Span line) {
    LineRecords.Line read = records.read(line);
    lead = read.lead();
    if (read.refusal() == null) {
      table.read(read.record());
    } else {
      table.refuse(read.record(), read.refusal());
    }
  }

  private void add(Entry entry) {
    if (!(entry instanceof Board board)) {
      out.accept(entry);
      return;
    }
    // With no header, a line with one board is no record, and may pair with the next line.
    boolean loose =
        form.records().names().isEmpty() && board.caption().kind() != Board.Caption.Kind.RECORD;
    Board placed = loose ? board.captioned(form.labelled() ? lead : "") : board;
    boolean mayBeTitle =
        doubtful && board.isMalformed() && board.faults().get(0).kind() == Fault.Kind.BOARD_LENGTH;
    out.accept(
        mayBeTitle ? placed.advising("; if it is a title, pass --skip-lines " + number) : placed);
  }

  @Override
  public boolean isAtRest() {
    return number > form.lastDoubtfulLine()
        && !form.labelled()
        && !form.preamble().containsKey(number);
  }

  @Override
  public @Nullable FreeFields freeFields() {
    return inFields ? table.freeFields() : LineReader.super.freeFields();
  }
}
