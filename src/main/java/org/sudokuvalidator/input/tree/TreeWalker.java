package org.sudokuvalidator.input.tree;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Role;
import org.sudokuvalidator.input.table.Field;
import org.sudokuvalidator.input.words.Names;

/** Goes through values that are whole, and gives each a kind: a board, a record, or passed over. */
final class TreeWalker {
  /** Keys beyond this many are said each time, so that they take no memory. */
  private static final int MOST_REMEMBERED = 10_000;

  private final ReadOptions options;
  private final Consumer<Entry> out;
  private final Values values;
  private final Keys keys;
  private final Set<String> said = new HashSet<>();

  /** Whether there were puzzles outside any record, which no answer is checked against. */
  private boolean loosePuzzles;

  TreeWalker(ReadOptions options, Consumer<Entry> out) {
    this.options = options;
    this.out = out;
    values = new Values(options);
    keys = new Keys(values);
  }

  Fault noBoard() {
    return new Fault(
        Fault.Kind.NO_BOARD,
        null,
        options.columns().isEmpty()
            ? "no value has the shape of a board; write one as rows of cells, or as a string of "
                + options.cells()
                + " characters"
            : "no record has the key '"
                + String.join("' or '", options.columns())
                + "'; check --columns");
  }

  /** For the children of a value, of which a large one has only its first so far. */
  Siblings siblingsIn(Node parent, boolean whole) {
    return new Siblings(parent, whole);
  }

  /** Says each key once, wherever it stands. */
  private void emit(Entry entry) {
    if (!(entry instanceof PassedOver part)
        || (said.size() < MOST_REMEMBERED ? said.add(part.text()) : !said.contains(part.text()))) {
      out.accept(entry);
    }
  }

  private boolean isRecord(Node value) {
    return value.type() == Node.Type.OBJECT
        && (options.columns().isEmpty()
            ? keys.isRecord(value)
            : value.children().stream()
                .anyMatch(
                    child ->
                        options.columns().stream()
                            .anyMatch(
                                name ->
                                    (name + ".")
                                        .regionMatches(
                                            true,
                                            0,
                                            child.key() + ".",
                                            0,
                                            child.key().length() + 1))));
  }

  /**
   * In a list, <code>{"data": ...}</code> is a record too, so that the next one's data must be a
   * board.
   */
  private boolean hasOneBoard(Node value) {
    return value.type() == Node.Type.OBJECT
        && options.columns().isEmpty()
        && value.children().stream()
            .allMatch(
                child -> !keys.holdsBoard(child) || values.of(child).holds() != Field.Holds.OTHER)
        && Field.boardsIn(keys.fieldsOf(value).stream().map(Keys.Keyed::field).toList()).size()
            == 1;
  }

  /** The children of one value. Those with one key, as all of a list have, are read alike. */
  final class Siblings {
    private final Node parent;
    private final boolean whole;
    private final Map<String, Records> tables = new HashMap<>();
    private final Set<String> listsOfBoards = new HashSet<>();
    private final boolean mapOfBoards;
    private final boolean onlyBoards;

    /** Whether it is a list, or a map whose values are all records. */
    private final boolean listLike;

    private boolean anyPuzzle;
    private boolean anyAnswer;

    private Siblings(Node parent, boolean whole) {
      this.parent = parent;
      this.whole = whole;
      listLike =
          parent.type() == Node.Type.LIST
              || (parent.children().size() > 1
                  && parent.children().stream().allMatch(TreeWalker.this::isRecord));
      onlyBoards = keys.isMapOfBoards(parent);
      parent.children().stream()
          .collect(Collectors.groupingBy(this::keyOf))
          .forEach(
              (key, alike) -> {
                List<Node> objects =
                    alike.stream().filter(value -> value.type() == Node.Type.OBJECT).toList();
                if (objects.stream()
                    .anyMatch(
                        value -> isRecord(value) || (alike.size() > 1 && hasOneBoard(value)))) {
                  tables.put(
                      key,
                      new Records(
                          objects.stream().filter(this::fitsTable).toList(), keys, options));
                } else if (alike.size() > 1
                    && keys.isListOfBoards(new Node(key, Node.Type.LIST, parent.text(), alike))) {
                  listsOfBoards.add(key);
                }
              });
      mapOfBoards =
          keys.isListOfBoards(new Node("", Node.Type.LIST, parent.text(), parent.children()));
    }

    private String keyOf(Node child) {
      return listLike ? "" : child.key();
    }

    /** Among records, only what has boards in some other way is no record. */
    private boolean fitsTable(Node value) {
      return isRecord(value) || !keys.holdsBoard(value) || hasOneBoard(value);
    }

    @Nullable Records table() {
      return tables.get("");
    }

    void addAll(List<Node> children) {
      children.forEach(this::add);
      values.forget();
    }

    private void add(Node value) {
      Records table = tables.get(keyOf(value));
      String name = value.key().isEmpty() ? parent.key() : value.key();
      Field field = values.of(value);
      if (table != null ? fitsTable(value) || table.sharesBoardKey(value) : isRecord(value)) {
        (table == null ? new Records(List.of(value), keys, options) : table)
            .read(value, entry -> emit(entry instanceof Board board ? named(board, value) : entry));
      } else if (isBoard(value, name, field)) {
        addBoard(value, name, field);
      } else if (!value.isScalar()
          && (keys.holdsBoard(value)
              || keys.isListOfBoards(value)
              || !options.columns().isEmpty())) {
        new Siblings(value, true).addAll(value.children());
      } else if (field.holds() != Field.Holds.NOTHING && options.columns().isEmpty()) {
        emit(
            new PassedOver(
                PassedOver.Kind.COLUMN,
                name.isEmpty() ? "a value with no key" : name,
                value.text().place()));
      }
    }

    private boolean isBoard(Node value, String name, Field field) {
      if (!options.columns().isEmpty() || Names.isRule(name)) {
        return false;
      }
      Keys.Keyed keyed = new Keys.Keyed(name, field);
      boolean masks =
          whole
              && parent.type() == Node.Type.OBJECT
              && Keys.isMask(keyed)
              && parent.children().stream().anyMatch(this::isRealBoard);
      return (keyed.isBoard() && !masks)
          || (mapOfBoards && field.holds() == Field.Holds.FAILURE)
          || (onlyBoards && field.holds() == Field.Holds.NOTHING)
          || (listsOfBoards.contains(keyOf(value)) && !keys.holdsBoard(value));
    }

    private boolean isRealBoard(Node value) {
      Keys.Keyed keyed = new Keys.Keyed(value.key(), values.of(value));
      return keyed.isBoard() && !Keys.isMask(keyed);
    }

    private void addBoard(Node value, String name, Field field) {
      Board board = field.board().get();
      boolean answer = Names.isAnswer(name, false);
      anyPuzzle |= Names.isPuzzle(value.key());
      anyAnswer |= Names.isAnswer(value.key(), true);
      if (!whole && parent.type() == Node.Type.OBJECT && anyPuzzle && anyAnswer) {
        board =
            Board.malformed(
                Fault.Kind.LINE_TOO_LONG,
                board.start(),
                "this record is cut off or over 1 MiB, so its answer cannot be paired with its puzzle; shorten it");
      }
      emit(named(answer ? board.as(Role.ANSWER) : board, value));
    }

    /**
     * Gives a board its key as its id, and takes one that stands alone among answers for an answer.
     */
    private Board named(Board board, Node value) {
      boolean alone = board.grids().size() == 1;
      boolean answer =
          alone
              && (board.main().role() == Role.ANSWER
                  || (Names.isAnswer(parent.key(), false) && !Names.isPlainPuzzle(value.key())));
      loosePuzzles |=
          alone && !answer && (Names.isPuzzle(parent.key()) || Names.isPuzzle(value.key()));
      if (answer && loosePuzzles) {
        emit(
            new PassedOver(
                PassedOver.Kind.COLUMN, "the clues of answers outside a record", board.start()));
      }
      return (answer ? board.as(Role.ANSWER) : board)
          .called(board.id().isEmpty() ? idOf(value) : board.id());
    }

    /** A key in a map is an id, unless it only says what the value is. */
    private String idOf(Node value) {
      return parent.type() == Node.Type.OBJECT
              && !listsOfBoards.contains(value.key())
              && !Names.isPlainPuzzle(value.key())
          ? value.key()
          : "";
    }
  }
}
