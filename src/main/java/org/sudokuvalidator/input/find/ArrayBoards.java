package org.sudokuvalidator.input.find;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.CellReader;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.table.Found;
import org.sudokuvalidator.input.table.Value;
import org.sudokuvalidator.input.text.split.Titles;
import org.sudokuvalidator.input.words.Phrase;
import org.sudokuvalidator.input.words.Tokens;

/** Reads a list as a board: rows of cells, rows as strings, or all its cells. */
final class ArrayBoards {
  private static final int SMALLEST_SIDE = 4;

  private ArrayBoards() {}

  static Found read(Value value, ReadOptions options) {
    List<Value> parts = value.children();
    if (value.type() == Value.Type.OBJECT || parts.isEmpty()) {
      return boardless(value, parts.isEmpty() ? Found.Holds.NOTHING : Found.Holds.OTHER, options);
    }
    if (most(
        parts,
        part ->
            part.type() == Value.Type.LIST
                && part.children().stream().allMatch(ArrayBoards::isCell))) {
      return ofRows(value, options);
    }
    if (most(parts, ArrayBoards::isCell)) {
      return ofCells(value, options);
    }
    boolean rows =
        parts.size() <= 2 * options.size()
            && parts.stream().allMatch(Value::isScalar)
            && most(
                parts,
                part ->
                    part.text().text().length() < options.cells()
                        && Tokens.count(part.text().text(), '[') < 2
                        && Titles.mayBeRow(part.text().text(), options.alphabet()));
    return rows
        ? TextBoards.readRows(value.text(), parts.stream().map(Value::text).toList(), options)
        : boardless(value, Found.Holds.OTHER, options);
  }

  /** A number, null, or a string such as {@code "5"} or {@code "None"}. */
  private static boolean isCell(Value value) {
    return value.isScalar()
        && value.type() != Value.Type.BOOLEAN
        && (value.text().text().length() < SMALLEST_SIDE
            || (value.type() == Value.Type.NUMBER
                && value.text().text().length() < SMALLEST_SIDE * SMALLEST_SIDE)
            || value.text().text().equalsIgnoreCase("none"));
  }

  private static Found ofRows(Value value, ReadOptions options) {
    List<Value> rows = value.children();
    int size = options.size();
    Predicate<Integer> near = count -> count * 2 > size && count < 2 * size;
    if (rows.size() > 2 * size || !most(rows, row -> near.test(row.children().size()))) {
      return boardless(value, Found.Holds.OTHER, options);
    }
    List<Fault> faults = new ArrayList<>();
    if (rows.size() != size) {
      faults.add(
          new Fault(
              Fault.Kind.ROW_COUNT,
              value.text().place(),
              "this board " + Phrase.hasWrongCount(rows.size(), "row", size)));
    }
    List<@Nullable Span> cells = new ArrayList<>();
    for (Value row : rows) {
      int count = row.children().size();
      if (count != size) {
        faults.add(
            new Fault(
                Fault.Kind.ROW_LENGTH,
                row.text().place(),
                "row "
                    + (cells.size() / size + 1)
                    + " "
                    + Phrase.hasWrongCount(count, "cell", size)));
      }
      IntStream.range(0, size)
          .forEach(column -> cells.add(count == size ? cell(row.children().get(column)) : null));
    }
    boolean shaped =
        near.test(rows.size())
            && (rows.size() == size || most(rows, row -> row.children().size() == size));
    return found(CellReader.read(value.text().place(), cells, faults, options), shaped, options);
  }

  private static Found ofCells(Value value, ReadOptions options) {
    List<Span> cells = value.children().stream().map(ArrayBoards::cell).toList();
    if (cells.size() == options.cells()) {
      return found(
          CellReader.read(value.text().place(), new ArrayList<>(cells), List.of(), options),
          true,
          options);
    }
    if (cells.size() < 2 * options.size()
        || cells.size() > 2 * options.cells()
        || !most(cells, cell -> options.alphabet().code(cell.text()) != Alphabet.BAD)) {
      return boardless(value, Found.Holds.OTHER, options);
    }
    String message = "this board " + Phrase.hasWrongCount(cells.size(), "cell", options.cells());
    return found(
        Board.malformed(Fault.Kind.BOARD_LENGTH, value.text().place(), message),
        Math.abs(cells.size() - options.cells()) <= options.size(),
        options);
  }

  /** The text of a cell. A nested list is given as JSON, so it is a bad cell and not a blank. */
  private static Span cell(Value value) {
    return value.isScalar()
        ? value.text().trimmed()
        : value.text().withText(Phrase.shortened(value.json(), SMALLEST_SIDE * SMALLEST_SIDE));
  }

  /**
   * Classifies a list. One that is far too short is a cut-off board, and one that is mostly not
   * cells, such as the indexes {@code [12, 40, 77, ...]}, is no board.
   */
  private static Found found(Board board, boolean shaped, ReadOptions options) {
    Found.Holds holds =
        !board.isMostlyCells(options.size())
            ? Found.Holds.OTHER
            : shaped ? Found.Holds.BOARD : Found.Holds.CUT_OFF;
    return Found.of(holds, board);
  }

  private static Found boardless(Value value, Found.Holds holds, ReadOptions options) {
    return Found.boardless(holds, value.text(), options.cells());
  }

  private static <T> boolean most(List<T> all, Predicate<T> test) {
    return all.stream().filter(test).count() * 2 > all.size();
  }
}
