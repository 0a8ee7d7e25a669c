package org.sudokuvalidator.input.tree;

import java.util.ArrayList;
import java.util.List;
import org.sudokuvalidator.core.Grid;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.table.Field;
import org.sudokuvalidator.input.words.Names;

/** Looks at an object's keys: lists them as the fields of a record, and says whether it is one. */
final class Keys {
  private final Values values;

  /** A field, and the path of keys that leads to it, such as {@code output.grid}. */
  record Keyed(String path, Field field) {
    /** Prose counts only under a board's name. */
    boolean isBoard() {
      return field.holds() == Field.Holds.BOARD
          || (field.holds() == Field.Holds.PROSE && Names.isBoard(path));
    }
  }

  Keys(Values values) {
    this.values = values;
  }

  /** Whether a value is a board, or has one anywhere inside. */
  boolean holdsBoard(Node value) {
    return holdsBoard(value.key(), value);
  }

  /** The whole path is a name, so that prose in {@code response.message.content} counts. */
  private boolean holdsBoard(String path, Node value) {
    return !Names.isRule(value.key())
        && (new Keyed(path, values.of(value)).isBoard()
            || value.children().stream()
                .anyMatch(
                    child ->
                        holdsBoard(
                            child.key().isEmpty() ? path : path + "." + child.key(), child)));
  }

  /** Whether at least half of a list's values are boards. Then all of them must be. */
  boolean isListOfBoards(Node list) {
    if (list.type() != Node.Type.LIST) {
      return false;
    }
    long boards = count(list, Field.Holds.BOARD) + count(list, Field.Holds.PROSE);
    return boards > 0 && (boards + count(list, Field.Holds.FAILURE)) * 2 >= list.children().size();
  }

  private long count(Node parent, Field.Holds holds) {
    return parent.children().stream().filter(child -> values.of(child).holds() == holds).count();
  }

  /** Whether an object has several boards, and beside them only failures and empty values. */
  boolean isMapOfBoards(Node object) {
    return object.children().stream()
            .allMatch(
                child ->
                    values.of(child).holds() != Field.Holds.OTHER && !Names.isBoard(child.key()))
        && count(object, Field.Holds.BOARD) > 1;
  }

  /** The fields of an object. Whatever has a board inside is opened up, and a mask is no board. */
  List<Keyed> fieldsOf(Node object) {
    List<Keyed> fields = new ArrayList<>();
    object.children().forEach(child -> add(child.key(), child, fields));
    boolean anyReal = fields.stream().anyMatch(keyed -> keyed.isBoard() && !isMask(keyed));
    fields.replaceAll(
        keyed ->
            anyReal && isMask(keyed)
                ? new Keyed(
                    keyed.path,
                    new Field(0, keyed.field.text(), Field.Holds.OTHER, keyed.field.board()))
                : keyed);
    return fields;
  }

  private void add(String path, Node value, List<Keyed> fields) {
    Field field = values.of(value);
    if (Names.isRule(path)) {
      Span text =
          value.isScalar()
              ? value.text()
              : new Span(value.json(), offset -> value.text().place(), 0);
      fields.add(
          new Keyed(
              path,
              new Field(
                  0,
                  text,
                  field.holds() == Field.Holds.NOTHING ? Field.Holds.NOTHING : Field.Holds.RULES,
                  field.board())));
    } else if (field.holds() == Field.Holds.BOARD
        || value.isScalar()
        || !(holdsBoard(path, value) || isListOfBoards(value))) {
      fields.add(new Keyed(path, field));
    } else {
      boolean alike = value.type() == Node.Type.LIST || isMapOfBoards(value);
      value
          .children()
          .forEach(child -> add(alike ? path : path + "." + child.key(), child, fields));
    }
  }

  /** Blanks and one repeated value, under a name that is no board's, mark cells. */
  static boolean isMask(Keyed keyed) {
    if (keyed.field.holds() != Field.Holds.BOARD
        || Names.isBoard(keyed.path)
        || keyed.field.board().get().isMalformed()) {
      return false;
    }
    Grid grid = keyed.field.board().get().main().grid();
    int seen = 0;
    for (int[] row : grid.toArray()) {
      for (int value : row) {
        seen |= 1 << value;
      }
    }
    return grid.filledCells() != 1 && Integer.bitCount(seen >> 1) <= 1;
  }

  /** Whether an object has an answer by name or just one puzzle by name, and no list of puzzles. */
  boolean isRecord(Node object) {
    int puzzles = 0;
    int answers = 0;
    int others = 0;
    boolean listOfAnswers = false;
    for (Node child : object.children()) {
      if (holdsBoard(child)) {
        List<Keyed> inside = new ArrayList<>();
        add(child.key(), child, inside);
        boolean several = holdsSeveral(child, inside);
        if (Names.isAnswer(child.key(), true)) {
          answers++;
          listOfAnswers |= several;
        } else if (Names.isPuzzle(child.key())
            && several
            && (child.type() == Node.Type.LIST || puzzlesIn(inside) > 1)) {
          return false;
        } else {
          puzzles += Names.isPuzzle(child.key()) ? 1 : 0;
          others++;
        }
      }
    }
    boolean failed = object.children().stream().anyMatch(this::isFailedAnswer);
    // A list of answers with no puzzle is so many boards.
    return object.type() == Node.Type.OBJECT
        && (puzzles == 1
            || (failed && others > 0)
            || (answers > 0 && (others > 0 || !listOfAnswers)));
  }

  private boolean holdsSeveral(Node value, List<Keyed> fields) {
    return fields.stream().filter(Keyed::isBoard).count() > 1
        || (value.type() == Node.Type.LIST && values.of(value).holds() != Field.Holds.BOARD);
  }

  private boolean isFailedAnswer(Node value) {
    return values.of(value).holds() == Field.Holds.FAILURE && Names.endsInAnswer(value.key(), true);
  }

  private static long puzzlesIn(List<Keyed> values) {
    return values.stream()
        .filter(keyed -> keyed.isBoard() && !Names.isAnswer(keyed.path, true))
        .count();
  }
}
