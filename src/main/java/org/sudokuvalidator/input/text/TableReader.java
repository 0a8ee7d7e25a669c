package org.sudokuvalidator.input.text;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.EntryReader;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.LineLayout;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.bytes.Blocks;
import org.sudokuvalidator.input.lexer.Comments;
import org.sudokuvalidator.input.lines.Line;
import org.sudokuvalidator.input.lines.Lines;
import org.sudokuvalidator.input.places.Extent;
import org.sudokuvalidator.input.records.Field;
import org.sudokuvalidator.input.records.FieldReader;
import org.sudokuvalidator.input.records.FieldSet;
import org.sudokuvalidator.input.records.RecordReader;
import org.sudokuvalidator.input.records.Unchecked;
import org.sudokuvalidator.input.records.Value;
import org.sudokuvalidator.input.sequence.Found;
import org.sudokuvalidator.input.sequence.Title;
import org.sudokuvalidator.input.words.Vocabulary;

/** Reads a table, a record at a time. */
public final class TableReader implements EntryReader {
  private final Lines lines;
  private final Table table;
  private final Cutter cutter;
  private final ReadOptions options;
  private final Title sheet;
  private final Consumer<Entry> out;
  private final RecordReader records;

  /** The header as it is written, since files that were joined repeat it. */
  private String header = "";

  TableReader(
      Lines lines,
      Table table,
      FieldReader reader,
      Title sheet,
      ReadOptions options,
      Consumer<Entry> out)
      throws FileFault, IOException {
    this.lines = lines;
    this.table = table;
    this.sheet = sheet;
    this.options = options;
    this.out = out;
    cutter = table.cutter();

    List<Field> declared = List.of();
    for (int index = 1; index <= table.top(); index++) {
      Line line = Objects.requireNonNull(lines.next());
      if (index == table.top() && !table.names().isEmpty()) {
        header = line.text().text();
        declared =
            table
                .recordOf(
                    line.text(),
                    Collections.nCopies(table.names().size(), Value.of(line.text())),
                    Integer.MAX_VALUE)
                .fields();
        boolean known =
            options.chosen().namesBoards() || table.names().stream().anyMatch(Vocabulary::isKnown);
        out.accept(
            new PassedOver(known ? PassedOver.Kind.HEADER : PassedOver.Kind.TITLE, line.text()));
      } else {
        passOver(line);
      }
    }

    List<FieldSet> first =
        cutter.sample(lines, this::isRecord, Blocks.LONGEST_RECORD).stream()
            .map(this::recordOf)
            .toList();
    records = new RecordReader(declared, first, reader, options, new Unchecked(out));
  }

  private FieldSet recordOf(Cutter.TableRow row) {
    return table.recordOf(row.first().text(), row.fields(), options.cells());
  }

  private boolean isRecord(Line line) {
    return !cutter.skips(line) && !line.text().text().equalsIgnoreCase(header);
  }

  @Override
  public boolean readMore() throws FileFault, IOException {
    Line line = lines.peek(0);
    int taken = 1;
    if (line != null && isRecord(line)) {
      try {
        Cutter.TableRow row = cutter.next(lines, line);
        taken = row.lines();
        for (Board board : records.read(recordOf(row))) {
          emit(
              taken == 1
                  ? board
                  : board.spanning(List.of(new Extent(line.number(), line.number() + taken - 1))));
        }
      } catch (FileFault e) {
        if (e.fault().kind() != Fault.Kind.BAD_CELL) {
          throw e;
        }
        emit(Board.malformed(line.text(), List.of(e.fault())));
      }
    } else if (line != null && cutter.skips(line)) {
      passOver(line);
    } else if (line != null) {
      out.accept(new PassedOver(PassedOver.Kind.HEADER, line.text()));
    }
    for (; taken > 0; taken--) {
      lines.next();
    }
    return line != null;
  }

  /** The lone boards of a sheet may pair with those of another, by their ids. */
  private void emit(Board board) {
    if (sheet.text().isEmpty()) {
      out.accept(board);
    } else if (records.hasLoneBoards()) {
      out.accept(
          new Found(
              board.id().isEmpty() ? board.called(sheet.text()) : board,
              sheet.numbered(board.id()),
              Found.Kind.RECORD,
              null));
    } else {
      out.accept(board.id().isEmpty() ? board.called(sheet.text()) : board);
    }
  }

  private void passOver(Line line) {
    String text = line.text().text();
    if (Comments.isComment(text, options.alphabet())) {
      out.accept(Comments.passedOver(line.text(), options.shape()));
    } else if (!cutter.skips(line) && !options.chosen().namesBoards()) {
      out.accept(new PassedOver(PassedOver.kindAboveList(text), line.text()));
    }
  }

  @Override
  public String describe() {
    return records.schema().describe();
  }

  @Override
  public Fault noBoard() {
    return GridsReader.NO_BOARD;
  }

  @Override
  public @Nullable LineLayout layout() {
    return records.layout(cutter.delimiter);
  }
}
