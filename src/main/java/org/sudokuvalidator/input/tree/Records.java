package org.sudokuvalidator.input.tree;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.table.Columns;
import org.sudokuvalidator.input.table.Field;
import org.sudokuvalidator.input.table.Survey;
import org.sudokuvalidator.input.table.Table;
import org.sudokuvalidator.input.text.LineReader;
import org.sudokuvalidator.input.words.Names;

/**
 * The records of one list, as a table: a key that is a board's in one of the first is needed in
 * all.
 */
final class Records {
  private final Keys keys;
  private final ReadOptions options;

  /** The keys that the first records have, in the order that they came. */
  private final List<String> names = new ArrayList<>();

  private final Columns columns;

  /** The last record, if it had just the table's boards. */
  private List<Field> plain = List.of();

  Records(List<Node> first, Keys keys, ReadOptions options) {
    this.keys = keys;
    this.options = options;
    Map<String, Integer> numbers = new HashMap<>();
    List<List<Field>> records =
        first.stream().map(record -> fields(record, names, numbers)).toList();
    options.columns().stream().filter(name -> columnOf(name) < 0).forEach(names::add);
    Survey survey = new Survey(names);
    records.forEach(survey::add);
    List<Integer> holding =
        records.stream()
            .flatMap(record -> Field.boardsIn(record).stream())
            .map(Field::column)
            .distinct()
            .toList();
    columns =
        withNamedId(
            options.columns().isEmpty()
                ? survey.columns(holding, true, options.puzzlesOnly())
                : Columns.chosen(names, options.columns().stream().map(this::columnOf).toList()));
  }

  private int columnOf(String name) {
    return Columns.find(name, names);
  }

  /** The order of keys says nothing, so the first is no id. */
  private static Columns withNamedId(Columns columns) {
    boolean named =
        columns.id() >= 0
            && Names.IDS.contains(columns.nameOf(columns.id()).toLowerCase(Locale.ROOT));
    return new Columns(
        columns.names(),
        columns.boards(),
        columns.roles(),
        named ? columns.id() : -1,
        columns.chosen());
  }

  private List<Field> fields(Node record, List<String> known, Map<String, Integer> numbers) {
    return keys.fieldsOf(record).stream()
        .map(
            keyed ->
                keyed
                    .field()
                    .inColumn(
                        numbers.computeIfAbsent(
                            keyed.path(),
                            path -> {
                              known.add(path);
                              return known.size() - 1;
                            })))
        .toList();
  }

  /** Whether an object has a board under one of the table's keys, and so must have all of them. */
  boolean sharesBoardKey(Node object) {
    return object.type() == Node.Type.OBJECT
        && keys.fieldsOf(object).stream()
            .anyMatch(
                keyed -> keyed.isBoard() && columns.boards().contains(names.indexOf(keyed.path())));
  }

  /** Reads one record, which may have keys that the first had not. */
  void read(Node record, Consumer<Entry> out) {
    List<String> own = new ArrayList<>(names);
    Map<String, Integer> numbers = new HashMap<>();
    IntStream.range(0, own.size()).forEach(column -> numbers.put(own.get(column), column));
    List<Field> fields = fields(record, own, numbers);
    List<Integer> boards =
        Stream.concat(
                columns.boards().stream(),
                fields.stream()
                    .filter(field -> field.holds() == Field.Holds.BOARD)
                    .map(Field::column))
            .distinct()
            .toList();
    boolean usual = columns.chosen() || boards.size() == columns.boards().size();
    Columns all =
        usual
            ? new Columns(own, columns.boards(), columns.roles(), columns.id(), columns.chosen())
            : withNamedId(new Survey(own).columns(boards, true, false));
    plain = usual ? fields : List.of();
    new Table(options, out).readByColumn(record.text(), fields, all, record.text());
  }

  /** The scalars of the last record that are not checked, or null if its boards were unusual. */
  LineReader.@Nullable FreeFields freeFields() {
    List<Field> others =
        plain.stream().filter(field -> !columns.boards().contains(field.column())).toList();
    return plain.isEmpty()
        ? null
        : new LineReader.FreeFields(
            others.stream()
                .filter(field -> !Names.isRule(columns.nameOf(field.column())))
                .map(Field::text)
                .filter(text -> !text.isEmpty())
                .toList(),
            Table.idIn(others, columns),
            columns.chosen());
  }
}
