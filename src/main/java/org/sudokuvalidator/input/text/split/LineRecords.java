package org.sudokuvalidator.input.text.split;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.table.Field;
import org.sudokuvalidator.input.table.Finder;
import org.sudokuvalidator.input.table.Found;
import org.sudokuvalidator.input.table.PackedBoards;
import org.sudokuvalidator.input.table.TableRecord;
import org.sudokuvalidator.input.table.Value;
import org.sudokuvalidator.input.words.Tokens;

/**
 * Makes a record of each line of a list. A line that matches its header is read by column. In any
 * other a board counts wherever it stands, since {@code Smith, Jo,530...} has a comma in its name.
 */
public final class LineRecords {
  private final Form form;
  private final ReadOptions options;
  private final Finder finder;
  private final RecordSplitter splitter;
  private final List<String> labels = new ArrayList<>();

  /**
   * What the lines look like.
   *
   * @param delimiter a space stands for any run of spaces and tabs
   * @param names those in the header; empty if there is none
   * @param boardColumns where a line has its boards, counted from 0
   */
  public record Form(char delimiter, List<String> names, List<Integer> boardColumns) {}

  /**
   * A line's record.
   *
   * @param refusal why its boards cannot be told apart, if they cannot
   * @param lead what stands before its board, if it has just one
   */
  public record Line(TableRecord record, @Nullable Board refusal, String lead) {}

  public LineRecords(Form form, Finder finder, ReadOptions options) {
    this.form = form;
    this.finder = finder;
    this.options = options;
    splitter = new RecordSplitter(form.delimiter, form.names, options.alphabet(), finder);
    Set<String> taken = new HashSet<>();
    for (String name : form.names) {
      // Each column needs a label of its own, even if its header repeats.
      labels.add(
          name.isEmpty()
              ? Field.labelOf(labels.size())
              : taken.add(name) ? name : name + " (" + Field.labelOf(labels.size()) + ")");
    }
  }

  /** The label of a board that no header names, counted from 0 on its line. */
  public static String labelOfBoard(int nth) {
    return "board " + (nth + 1);
  }

  /** The label of each column of the header. */
  public List<String> labels() {
    return labels;
  }

  /** The header as a record with nothing in its fields. */
  public TableRecord header(Span line) {
    Value empty = Value.of(line.part(0, 0));
    return new TableRecord(
        line,
        IntStream.range(0, labels.size()).mapToObj(column -> field(column, empty)).toList(),
        line);
  }

  public Line read(Span line) {
    List<Span> columns = splitter.columns(line);
    if (columns == null) {
      return new Line(
          new TableRecord(line, List.of(), line),
          Board.malformed(line.place(), CsvSplitter.brokenQuote(line)),
          "");
    }
    boolean chosen = options.chosen().namesBoards();
    boolean matchesHeader =
        labels.size() > 1
            && columns.size() >= labels.size()
            && columns.subList(labels.size(), columns.size()).stream().allMatch(Span::isEmpty);
    if (!chosen && !matchesHeader) {
      return inOrder(line, splitter.pieces(line, columns));
    }
    List<Field> fields = new ArrayList<>(columns.size());
    List<Span> others = new ArrayList<>();
    for (int column = 0; column < columns.size(); column++) {
      fields.add(field(column, Value.of(columns.get(column))));
      if (!chosen && !form.boardColumns.contains(column)) {
        others.add(columns.get(column));
      }
    }
    return new Line(new TableRecord(line, fields, line.end()), spreadBoard(line, others), "");
  }

  private Field field(int column, Value value) {
    return column < labels.size()
        ? new Field(labels.get(column), form.names.get(column), value)
        : Field.unnamed(column, value);
  }

  private Line inOrder(Span line, List<RecordSplitter.Piece> pieces) {
    List<Field> fields = new ArrayList<>(pieces.size());
    List<RecordSplitter.Piece> boards = new ArrayList<>(2);
    List<RecordSplitter.Piece> others = new ArrayList<>();
    for (RecordSplitter.Piece piece : pieces) {
      boolean inBoardColumn = form.boardColumns.contains(piece.column());
      if (piece.isBoard() || (inBoardColumn && splitter.hasBoard(piece))) {
        int nth = boards.size();
        fields.add(
            !labels.isEmpty() && nth < form.boardColumns.size()
                ? field(form.boardColumns.get(nth), piece.value())
                : new Field(labelOfBoard(nth), "", piece.value()));
        boards.add(piece);
      } else {
        fields.add(
            inBoardColumn
                ? Field.unnamed(piece.column(), piece.value())
                : field(piece.column(), piece.value()));
        others.add(piece);
      }
    }
    Board refusal =
        boards.isEmpty()
            ? null
            : spreadBoard(line, others.stream().map(piece -> piece.value().text()).toList());
    String lead =
        boards.size() == 1
            ? line.text()
                .substring(0, Math.max(0, boards.get(0).value().text().offset() - line.offset()))
            : "";
    refusal = refusal == null ? wrongCount(line, boards, others) : refusal;
    // On a refused line, text in a leading board column must not become the id.
    boolean hasId = refusal == null || !form.boardColumns.contains(0);
    return new Line(
        new TableRecord(line, hasId ? fields : List.of(), line.end()),
        refusal,
        Tokens.unpadded(lead));
  }

  private @Nullable Board wrongCount(
      Span line, List<RecordSplitter.Piece> boards, List<RecordSplitter.Piece> others) {
    int needed = form.boardColumns.size();
    for (RecordSplitter.Piece piece : others) {
      if (form.boardColumns.contains(piece.column())
          && boards.stream().noneMatch(board -> board.column() == piece.column())) {
        // In "530...,timeout", the word timeout is a failed answer.
        Found found = finder.find(piece.value(), Finder.Seek.BOARD_ONLY);
        if (found.isFailure(piece.value())
            || (boards.size() < needed
                && found.holds() != Found.Holds.NOTHING
                && !boards.isEmpty())) {
          return found.board();
        }
      }
    }
    if (boards.isEmpty()) {
      return malformed(
          line, "this line holds no board; put its " + options.cells() + " cells here");
    }
    if (boards.size() < needed) {
      return malformed(
          line.end(),
          "this line holds "
              + boards.size()
              + " of the "
              + needed
              + " boards that the file's columns call for; add the missing puzzle or solution");
    }
    return boards.size() <= (needed > 1 || options.puzzlesOnly() ? PackedBoards.MOST : 1)
        ? null
        : malformed(
            boards.get(1).value().text(),
            "this line holds more board fields than the file has columns for; put each board on a line of its own, with no space or delimiter in it");
  }

  /**
   * The fault of a line whose unchecked columns hold a board between them, as in {@code
   * 530...,5,3,4,6,...}; or null.
   */
  private @Nullable Board spreadBoard(Span line, List<Span> others) {
    if (others.size() < options.size()) {
      return null;
    }
    char[] rest = " ".repeat(line.text().length()).toCharArray();
    for (Span other : others) {
      // Skip a column that is long enough to hold a whole board by itself.
      int length = other.text().length() < options.cells() ? other.text().length() : 0;
      other.text().getChars(0, length, rest, Math.min(other.offset(), rest.length - length));
    }
    Span start = PackedBoards.spreadIn(line.withText(new String(rest)), options.alphabet());
    return start == null
        ? null
        : Board.malformed(
            line.place(),
            new Fault(
                Fault.Kind.BOARD_LENGTH,
                start.place(),
                "this looks like another board, spread over many columns; put it in one field"));
  }

  private static Board malformed(Span at, String message) {
    return Board.malformed(Fault.Kind.BOARD_LENGTH, at.place(), message);
  }
}
