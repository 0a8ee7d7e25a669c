package org.sudokuvalidator.input.table;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Role;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.board.Variants;
import org.sudokuvalidator.input.rules.OwnRules;
import org.sudokuvalidator.input.words.Names;

/**
 * Makes one board of each record of a table, and says once of each other column that it is not
 * checked.
 */
public final class Table {
  /**
   * Finding a field's place takes time in a long line, so later columns are placed at its start.
   */
  private static final int MOST_PLACED = 1000;

  private final ReadOptions options;
  private final Consumer<Entry> out;
  private final Set<String> unknownRules = new HashSet<>();
  private final BitSet said = new BitSet();

  public Table(ReadOptions options, Consumer<Entry> out) {
    this.options = options;
    this.out = out;
  }

  /**
   * Reads a record whose boards stand in their columns. A missing one is placed at the given span.
   */
  public void readByColumn(Span record, List<Field> fields, Columns columns, Span missing) {
    List<Board> parts = new ArrayList<>();
    for (int index = 0; index < columns.boards().size(); index++) {
      int column = columns.boards().get(index);
      List<Field> own = fields.stream().filter(field -> field.column() == column).toList();
      if (own.isEmpty()) {
        String name =
            columns.nameOf(column).isEmpty()
                ? "column " + (column + 1)
                : "'" + columns.nameOf(column) + "'";
        parts.add(malformed(missing, "this record has no " + name + "; add its board"));
      }
      for (int nth = 0; nth < own.size(); nth++) {
        Role role = columns.roles().get(index);
        // Only one grid can give the clues.
        role =
            nth > 0 && role.givesClues()
                ? (role == Role.KEY ? Role.ANSWER : Role.OTHER_PUZZLE)
                : role;
        parts.add(own.get(nth).board().get().as(role));
      }
    }
    emit(
        record,
        parts,
        fields.stream().filter(field -> !columns.boards().contains(field.column())).toList(),
        columns);
  }

  /** Reads a line, where a board counts wherever it stands, since a name may hold a delimiter. */
  public void readInOrder(Span line, List<Field> fields, Columns columns) {
    Map<Boolean, List<Field>> sorted =
        fields.stream().collect(Collectors.partitioningBy(field -> isBoard(field, columns)));
    List<Field> boards = sorted.getOrDefault(true, List.of());
    List<Field> others = sorted.getOrDefault(false, List.of());
    Board refusal = refusal(line, boards, others, columns);
    List<Board> parts = new ArrayList<>();
    for (int index = 0; refusal == null && index < boards.size(); index++) {
      parts.add(
          boards
              .get(index)
              .board()
              .get()
              .as(index < columns.roles().size() ? columns.roles().get(index) : Role.ANSWER));
    }
    emit(line, refusal == null ? parts : List.of(refusal), others, columns);
  }

  public static boolean isBoard(Field field, Columns columns) {
    return field.holds() == Field.Holds.BOARD
        || (field.holds() == Field.Holds.PROSE && columns.boards().contains(field.column()));
  }

  private @Nullable Board refusal(
      Span line, List<Field> boards, List<Field> others, Columns columns) {
    boolean few = boards.size() < columns.boards().size();
    for (Field field : others) {
      boolean standsIn =
          field.holds() == Field.Holds.FAILURE
              || (few && field.holds() != Field.Holds.NOTHING && !boards.isEmpty());
      if (standsIn
          && columns.boards().contains(field.column())
          && boards.stream().noneMatch(board -> board.column() == field.column())) {
        return field.board().get();
      }
    }
    if (boards.isEmpty()) {
      return malformed(
          line, "this line holds no board; put its " + options.cells() + " cells here");
    }
    if (few) {
      return malformed(
          line.end(),
          "this line holds "
              + boards.size()
              + " of the "
              + columns.boards().size()
              + " boards that the file's columns call for; add the missing puzzle or solution");
    }
    return boards.size() <= (columns.hasAnswers() ? PackedBoards.MOST : 1)
        ? null
        : malformed(
            boards.get(1).text(),
            "this line holds more board fields than the file has columns for; put each board on a line of its own, with no space or delimiter in it");
  }

  private static Board malformed(Span at, String message) {
    return Board.malformed(Fault.Kind.BOARD_LENGTH, at.place(), message);
  }

  private void emit(Span record, List<Board> parts, List<Field> others, Columns columns) {
    Board board = Board.joined(record.place(), parts);
    for (Field field : others) {
      if (field.holds() == Field.Holds.RULES) {
        board = withRules(board, field, columns.nameOf(field.column()));
        continue;
      }
      int column = field.column();
      String name = columns.nameOf(column);
      // An id labels its board. A line that is malformed may have anything in any column.
      boolean label =
          column == columns.id()
              && (name.isEmpty() || Names.IDS.contains(name.toLowerCase(Locale.ROOT)));
      boolean stray = board.isMalformed() && (name.isEmpty() || columns.boards().contains(column));
      if (field.holds() != Field.Holds.NOTHING
          && !said.get(column)
          && !columns.chosen()
          && !label
          && !stray) {
        said.set(column);
        out.accept(
            new PassedOver(
                PassedOver.Kind.COLUMN,
                name.isEmpty() ? "column " + (column + 1) : name,
                (column < MOST_PLACED ? field.text() : record).place()));
      }
    }
    Span id = idIn(others, columns);
    out.accept(id == null ? board : board.called(id.text()));
  }

  /** Rules that are not known are said, each kind once, since the board is checked without them. */
  private Board withRules(Board board, Field field, String name) {
    try {
      int size = board.isMalformed() ? options.size() : board.main().grid().size();
      Variants own = board.isMalformed() ? Variants.NONE : OwnRules.read(name, field.text(), size);
      String what =
          OwnRules.hasUnknownVariant(name, field.text())
              ? name + ": " + field.text().text()
              : own == null ? name : "";
      if (!what.isEmpty() && !unknownRules.contains(what)) {
        out.accept(new PassedOver(PassedOver.Kind.COLUMN, what, field.text().place()));
        unknownRules.add(unknownRules.size() < MOST_PLACED ? what : "");
      }
      return own == null ? board : board.under(own);
    } catch (FileFault e) {
      return board.spoiltBy(e.fault());
    }
  }

  /** The id among a record's fields that are no boards, if it has one. */
  public static @Nullable Span idIn(List<Field> others, Columns columns) {
    for (Field field : others) {
      if (field.column() == columns.id()
          && field.holds() != Field.Holds.RULES
          && field.holds() != Field.Holds.NOTHING) {
        return field.text();
      }
    }
    return null;
  }
}
