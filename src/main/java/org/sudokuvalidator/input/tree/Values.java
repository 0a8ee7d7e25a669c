package org.sudokuvalidator.input.tree;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.CellReader;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.PlacedGrid;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.table.Field;
import org.sudokuvalidator.input.text.sniff.FieldSniffer;
import org.sudokuvalidator.input.text.sniff.Sizes;
import org.sudokuvalidator.input.words.Phrase;
import org.sudokuvalidator.input.words.Tokens;

/**
 * Says whether one value has the shape of a board: rows of cells, rows as strings, all its cells,
 * or a string.
 */
final class Values {
  private static final int SMALLEST_SIDE = 4;

  private final ReadOptions options;

  /** Each value is asked about several times while its record is worked out. */
  private IdentityHashMap<Node, Field> known = new IdentityHashMap<>();

  Values(ReadOptions options) {
    this.options = options;
  }

  /** Forgets the values so far, which will not be asked about again. */
  void forget() {
    // Clearing would take as long as the table has ever been, for every record.
    known = new IdentityHashMap<>();
  }

  /** What a value holds. The field's column means nothing. */
  Field of(Node value) {
    if (value.isScalar() && value.text().text().length() < SMALLEST_SIDE * SMALLEST_SIDE) {
      return read(value, options);
    }
    Field field = known.get(value);
    if (field == null) {
      boolean ownSize = options.autoSize() && value.type() != Node.Type.OBJECT;
      field = read(value, ownSize ? sized(value) : options).readOnce();
      known.put(value, field);
    }
    return field;
  }

  /** Strings that are small boards would pass for the rows of a larger one, so they come first. */
  private ReadOptions sized(Node value) {
    if (most(
        value.children(),
        part ->
            part.isScalar()
                && of(part).holds() == Field.Holds.BOARD
                && !of(part).board().get().isMalformed())) {
      return options.with(
          of(value.children().get(0)).board().get().grids().stream()
              .map(PlacedGrid::shape)
              .findFirst()
              .orElse(options.shape()));
    }
    // A timestamp has as many digits as a 4x4 board, so a short value must be a good board to be
    // one.
    boolean mayBeDamaged =
        !value.isScalar() || value.text().text().length() > 2 * SMALLEST_SIDE * SMALLEST_SIDE;
    return Sizes.choose(
        options,
        tried ->
            Field.boardsIn(List.of(read(value, tried))).stream()
                .map(field -> field.board().get())
                .filter(board -> mayBeDamaged || !board.isMalformed())
                .toList());
  }

  private static Field read(Node value, ReadOptions options) {
    if (value.isScalar()) {
      return FieldSniffer.read(0, value.text(), options);
    }
    List<Node> parts = value.children();
    if (value.type() == Node.Type.OBJECT || parts.isEmpty()) {
      return boardless(value, parts.isEmpty() ? Field.Holds.NOTHING : Field.Holds.OTHER, options);
    }
    if (most(
        parts,
        part ->
            part.type() == Node.Type.LIST && part.children().stream().allMatch(Values::isCell))) {
      return ofRows(value, options);
    }
    if (most(parts, Values::isCell)) {
      return ofCells(value, options);
    }
    boolean rows =
        parts.size() <= 2 * options.size()
            && parts.stream().allMatch(Node::isScalar)
            && most(
                parts,
                part ->
                    part.text().text().length() < options.cells()
                        && Tokens.count(part.text().text(), '[') < 2
                        && FieldSniffer.mayBeRow(part.text(), options));
    return rows
        ? FieldSniffer.readRows(value.text(), parts.stream().map(Node::text).toList(), options)
        : boardless(value, Field.Holds.OTHER, options);
  }

  /** A number, null, or a string such as {@code "5"} or {@code "None"}. */
  private static boolean isCell(Node value) {
    return value.isScalar()
        && value.type() != Node.Type.BOOLEAN
        && (value.text().text().length() < SMALLEST_SIDE
            || (value.type() == Node.Type.NUMBER
                && value.text().text().length() < SMALLEST_SIDE * SMALLEST_SIDE)
            || value.text().text().equalsIgnoreCase("none"));
  }

  private static Field ofRows(Node value, ReadOptions options) {
    List<Node> rows = value.children();
    int size = options.size();
    Predicate<Integer> near = count -> count * 2 > size && count < 2 * size;
    if (rows.size() > 2 * size || !most(rows, row -> near.test(row.children().size()))) {
      return boardless(value, Field.Holds.OTHER, options);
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
    for (Node row : rows) {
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
    return field(
        value, CellReader.read(value.text().place(), cells, faults, options), shaped, options);
  }

  private static Field ofCells(Node value, ReadOptions options) {
    List<Span> cells = value.children().stream().map(Values::cell).toList();
    if (cells.size() == options.cells()) {
      return field(
          value,
          CellReader.read(value.text().place(), new ArrayList<>(cells), List.of(), options),
          true,
          options);
    }
    if (cells.size() < 2 * options.size()
        || cells.size() > 2 * options.cells()
        || !most(cells, cell -> options.alphabet().code(cell.text()) != Alphabet.BAD)) {
      return boardless(value, Field.Holds.OTHER, options);
    }
    String message = "this board " + Phrase.hasWrongCount(cells.size(), "cell", options.cells());
    return field(
        value,
        Board.malformed(Fault.Kind.BOARD_LENGTH, value.text().place(), message),
        Math.abs(cells.size() - options.cells()) <= options.size(),
        options);
  }

  /** A list where a cell should be is a bad cell, and no blank. */
  private static Span cell(Node value) {
    return value.isScalar()
        ? value.text().trimmed()
        : value.text().withText(Phrase.shortened(value.json(), SMALLEST_SIDE * SMALLEST_SIDE));
  }

  /**
   * With too little of a board's shape it is one that was cut off; with other numbers it is none.
   */
  private static Field field(Node value, Board board, boolean shaped, ReadOptions options) {
    Field.Holds holds =
        !board.isMostlyCells(options.size())
            ? Field.Holds.OTHER
            : shaped ? Field.Holds.BOARD : Field.Holds.FAILURE;
    return new Field(0, value.text(), holds, () -> board);
  }

  private static Field boardless(Node value, Field.Holds holds, ReadOptions options) {
    return Field.boardless(0, value.text(), holds, options.cells());
  }

  private static <T> boolean most(List<T> all, Predicate<T> test) {
    return all.stream().filter(test).count() * 2 > all.size();
  }
}
