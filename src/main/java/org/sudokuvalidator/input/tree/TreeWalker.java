package org.sudokuvalidator.input.tree;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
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
import org.sudokuvalidator.input.find.BoardFinder;
import org.sudokuvalidator.input.pairs.Label;
import org.sudokuvalidator.input.table.Finder;
import org.sudokuvalidator.input.table.Found;
import org.sudokuvalidator.input.table.RecordReader;
import org.sudokuvalidator.input.table.Schema;
import org.sudokuvalidator.input.table.TableRecord;
import org.sudokuvalidator.input.table.Value;
import org.sudokuvalidator.input.words.Vocabulary;

/**
 * Goes through values that are whole, and takes each as a record, as a board, or as passed over.
 */
final class TreeWalker {
  /** Keys beyond this many are reported each time, so that they take no memory. */
  private static final int MOST_REMEMBERED = 10_000;

  private final ReadOptions options;
  private final ReadOptions.Chosen chosen;
  private final Consumer<Entry> out;
  private final Finder finder;
  private final Fields fields;
  private final Records records;
  private final Set<String> reported = new HashSet<>();

  /**
   * A list or a map of boards, such as a document's {@code solutions}, with a count of its items.
   */
  private static final class Series {
    final String name;
    final Label.Side side;

    /** Whether its boards must be complete even with no puzzles. */
    final boolean sure;

    long items;

    Series(String name, ReadOptions.Chosen chosen) {
      this.name = name;
      side = Label.of(name, chosen).side();
      sure = Vocabulary.isSureAnswer(name);
    }
  }

  TreeWalker(ReadOptions options, Consumer<Entry> out) {
    this.options = options;
    this.out = out;
    chosen = options.chosen();
    finder = new BoardFinder(options);
    fields = new Fields(finder);
    records = new Records(finder, fields, chosen);
  }

  Fault noBoard() {
    return new Fault(
        Fault.Kind.NO_BOARD,
        null,
        "no value has the shape of a board; write one as rows of cells, or as a string of "
            + options.cells()
            + " characters");
  }

  /** For the values at the top of a document, or the first lines of JSON Lines. */
  Siblings top(Value values, boolean whole) {
    return new Siblings(values, null, whole);
  }

  /** Reports each key once, wherever it stands. */
  private void emit(Entry entry) {
    if (!(entry instanceof PassedOver part)
        || (reported.size() < MOST_REMEMBERED
            ? reported.add(part.text())
            : !reported.contains(part.text()))) {
      out.accept(entry);
    }
  }

  /** The children of one value. Those with one key, as all of a list have, are read alike. */
  final class Siblings {
    private final String parentKey;
    private final boolean inObject;
    private final boolean isTop;
    private final boolean whole;
    private final Series series;
    private final Map<String, RecordReader> tables = new HashMap<>();
    private final Set<String> listsOfBoards = new HashSet<>();
    private final boolean mostlyBoards;
    private final boolean onlyBoards;
    private final boolean anyRealBoard;

    /** Whether it is a list, or a map whose values are all records. */
    private final boolean listLike;

    private final Set<Label.Side> sidesSeen = EnumSet.noneOf(Label.Side.class);
    private String currentKey = "";

    /** Surveys the children. If the parent is not whole, only its first children have been read. */
    private Siblings(Value parent, @Nullable Siblings outer, boolean whole) {
      this.whole = whole;
      parentKey = parent.key();
      isTop = outer == null;
      inObject = parent.type() == Value.Type.OBJECT;
      Series own = new Series(parentKey, chosen);
      series =
          own.side == Label.Side.NEITHER && outer != null && outer.series.side != Label.Side.NEITHER
              ? outer.series
              : own;
      List<Value> children = parent.children();
      listLike =
          !inObject
              || (children.size() > 1
                  && children.stream()
                      .limit(Schema.SAMPLE)
                      .allMatch(child -> records.kindOf(child) == Records.Kind.RECORD));
      onlyBoards = inObject && fields.isMapOfBoards(parent);
      mostlyBoards = areMostlyBoards(children);
      anyRealBoard =
          inObject
              && whole
              && children.stream()
                  .anyMatch(
                      child -> records.isBoard(child.key(), child) && !isMask(child.key(), child));
      children.stream()
          .collect(Collectors.groupingBy(this::keyOf))
          .forEach((key, alike) -> survey(key, alike, alike.size() > 1 || (!inObject && !isTop)));
    }

    private void survey(String key, List<Value> alike, boolean inList) {
      List<TableRecord> sample = new ArrayList<>();
      boolean table = false;
      for (int index = 0; index < alike.size() && (index < Schema.SAMPLE || !table); index++) {
        Value value = alike.get(index);
        Records.Kind kind = value.isScalar() ? Records.Kind.COLLECTION : records.kindOf(value);
        boolean record =
            kind == Records.Kind.RECORD
                || (kind == Records.Kind.RECORD_IN_A_LIST
                    && inList
                    && (!chosen.namesBoards() || chosen.scoresAgainstGivens()));
        table |= record;
        if (kind != Records.Kind.COLLECTION && (index < Schema.SAMPLE || record)) {
          sample.add(fields.recordOf(value));
        }
      }
      if (table) {
        tables.put(key, reader(sample));
      } else if (alike.size() > 1 && areMostlyBoards(alike)) {
        listsOfBoards.add(key);
      }
    }

    private RecordReader reader(List<TableRecord> sample) {
      return new RecordReader(
          Schema.infer(sample, finder, options),
          true,
          entry -> emit(entry instanceof Board board ? placed(board, currentKey) : entry));
    }

    /**
     * Whether at least half of some values are boards or failures. Then all of them must be boards.
     */
    private boolean areMostlyBoards(List<Value> values) {
      List<Value> first = values.subList(0, Math.min(values.size(), MOST_REMEMBERED));
      long boards =
          first.stream()
              .filter(value -> finder.find(value, Finder.Seek.ONLY_GRID).hasBoard())
              .count();
      return boards > 0
          && (boards * 2 >= first.size()
              || (boards
                          + first.stream()
                              .filter(value -> fields.plain(value).isFailure(value))
                              .count())
                      * 2
                  >= first.size());
    }

    private String keyOf(Value child) {
      return listLike ? "" : child.key();
    }

    /** For a child that is too large to hold. */
    Siblings inside(Value large) {
      return new Siblings(large, this, false);
    }

    @Nullable RecordReader table() {
      return tables.get("");
    }

    /**
     * Takes all the children of a whole value. A list of answers is read after its list of puzzles.
     */
    void addWhole(List<Value> children) {
      Label.Side first =
          children.stream()
              .map(this::sideOfList)
              .filter(side -> side != Label.Side.NEITHER)
              .findFirst()
              .orElse(Label.Side.NEITHER);
      (first == Label.Side.ANSWER
              ? children.stream()
                  .sorted(Comparator.comparing(child -> sideOfList(child) != Label.Side.PUZZLE))
              : children.stream())
          .forEach(this::add);
    }

    private Label.Side sideOfList(Value child) {
      return child.isScalar() || listLike
          ? Label.Side.NEITHER
          : Label.of(child.key(), chosen).side();
    }

    void add(Value value) {
      currentKey = inObject ? value.key() : "";
      RecordReader table = tables.get(keyOf(value));
      TableRecord record =
          table == null || fields.plain(value).isBoard() ? null : fields.recordOf(value);
      if (table != null
          && record != null
          && (table.sharesField(record) || records.kindOf(value) != Records.Kind.COLLECTION)) {
        table.read(record);
      } else if (!value.isScalar() && records.kindOf(value) == Records.Kind.RECORD) {
        reader(List.of(fields.recordOf(value))).read(fields.recordOf(value));
      } else {
        addLoose(value, value.key().isEmpty() ? parentKey : value.key());
      }
    }

    /** Takes a value that is no record. */
    private void addLoose(Value value, String name) {
      Found found = records.find(name, value);
      if (!Vocabulary.isRule(name) && isBoard(value, name, found)) {
        addBoard(
            value, (found.hasBoard() ? found : finder.find(value, Finder.Seek.ONLY_GRID)).board());
      } else if (!value.isScalar()
          && (isTop
              || records.holdsBoard(name, value)
              || (!Vocabulary.isRule(name)
                  && value.type() == Value.Type.LIST
                  && areMostlyBoards(value.children())))) {
        new Siblings(value, this, true).addWhole(value.children());
      } else if (found.holds() != Found.Holds.NOTHING) {
        emit(
            new PassedOver(
                PassedOver.Kind.COLUMN,
                name.isEmpty() ? "a value with no key" : name,
                value.text().place()));
      }
    }

    private boolean isBoard(Value value, String name, Found found) {
      // When scoring or naming fields, a prompt beside the records is not a board of its own.
      boolean preamble =
          inObject
              && !found.isBoard()
              && (chosen.score() || chosen.namesBoards())
              && series.side == Label.Side.NEITHER;
      return (found.hasBoard() && !preamble && !(anyRealBoard && isMask(name, value)))
          || (mostlyBoards && found.isFailure(value))
          || (onlyBoards && found.holds() == Found.Holds.NOTHING)
          || (listsOfBoards.contains(keyOf(value)) && !records.holdsBoard(name, value));
    }

    private boolean isMask(String name, Value value) {
      return !Vocabulary.isKnown(name) && fields.plain(value).isMask();
    }

    private void addBoard(Value value, Board board) {
      sidesSeen.add(whole || !inObject ? Label.Side.NEITHER : Label.of(value.key(), chosen).side());
      if (sidesSeen.contains(Label.Side.PUZZLE) && sidesSeen.contains(Label.Side.ANSWER)) {
        emit(
            Board.malformed(
                Fault.Kind.LINE_TOO_LONG,
                board.start(),
                "this record is cut off or over 16 MiB, so its answer cannot be paired with its puzzle; shorten it"));
      } else {
        emit(
            placed(
                Vocabulary.isSureAnswer(value.key()) ? board.as(Role.ANSWER) : board,
                listsOfBoards.contains(keyOf(value)) ? "" : currentKey));
      }
    }

    /**
     * Uses the key as a board's id if it has none, and labels a lone board so that it can be
     * paired.
     */
    private Board placed(Board board, String key) {
      Board named =
          board.id().isEmpty() && !key.isEmpty() && !Vocabulary.isPlainPuzzle(key)
              ? board.called(key)
              : board;
      if (board.caption().kind() == Board.Caption.Kind.RECORD) {
        return named;
      }
      Label.Side own = Label.of(key, chosen).side();
      boolean ownWins =
          series.side == Label.Side.NEITHER
              ? !key.isEmpty() && (own != Label.Side.NEITHER || parentKey.isEmpty())
              : own == Label.Side.ANSWER && series.side == Label.Side.PUZZLE;
      Board labelled =
          ownWins
              ? named.inSeries(key, 0)
              : named.inSeries(series.name, series.name.isEmpty() ? 0 : ++series.items);
      return series.sure && !Vocabulary.isPlainPuzzle(key) ? labelled.as(Role.ANSWER) : labelled;
    }
  }
}
