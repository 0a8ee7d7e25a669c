package org.sudokuvalidator.input.table;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.board.Variants;
import org.sudokuvalidator.input.rules.OwnRules;
import org.sudokuvalidator.input.words.Failures;
import org.sudokuvalidator.input.words.Vocabulary;

/**
 * Deals with the fields of a record that are no boards: its id, its own rules, and what is passed
 * over.
 */
final class OtherFields {
  /** Finding a field's place takes time in a long line, so later fields are placed at its start. */
  private static final int MOST_PLACED = 1000;

  /** Labels past this many are not remembered, so that they take no memory. */
  private static final int MOST_REMEMBERED = 100_000;

  private final boolean keyed;
  private final Consumer<Entry> out;
  private final Set<String> reported = new HashSet<>();

  // The unchecked fields, id and rules of the last record.
  private final List<Field> unchecked = new ArrayList<>();
  private @Nullable Span id;
  private Variants rules = Variants.NONE;
  private @Nullable Fault badRules;

  OtherFields(boolean keyed, Consumer<Entry> out) {
    this.keyed = keyed;
    this.out = out;
  }

  /**
   * Goes through a record whose board has been read. Each unchecked field is reported once for the
   * table.
   */
  void read(TableRecord record, Schema schema, Board board) {
    unchecked.clear();
    id = null;
    rules = Variants.NONE;
    badRules = null;
    for (int index = 0; index < record.fields().size(); index++) {
      Field field = record.fields().get(index);
      Value value = field.value();
      if (schema.uses(field.label()) || isEmpty(value)) {
        continue;
      }
      if (holdsRules(field, schema)) {
        readRules(field, board);
        continue;
      }
      unchecked.add(field);
      boolean isId =
          id == null
              && (schema.id.isEmpty() ? !keyed && index == 0 : field.label().equals(schema.id));
      id = isId ? value.text() : id;
      // Do not report the id, which labels the board, or the unnamed fields of a malformed line.
      boolean silent =
          field.name().isEmpty() ? isId || board.isMalformed() : field.label().equals(schema.id);
      if (!silent) {
        report(field, index < MOST_PLACED ? value.text() : record.start(), schema);
      }
    }
  }

  private void report(Field field, Span at, Schema schema) {
    if (!schema.options.chosen().namesBoards() && isNew(field.label())) {
      String name = keyed ? outermostUnchecked(field.label(), schema) : field.label();
      if (name.equals(field.label()) || isNew(name)) {
        out.accept(new PassedOver(PassedOver.Kind.COLUMN, name, at.place()));
      }
    }
  }

  private static boolean isEmpty(Value value) {
    return value.isScalar()
        ? value.text().text().isBlank() || Failures.isEmptyAnswer(value.text().text())
        : value.children().isEmpty();
  }

  private boolean isNew(String label) {
    return reported.size() < MOST_REMEMBERED ? reported.add(label) : !reported.contains(label);
  }

  /** Such as {@code meta} for {@code meta.run.seed}, if no board is read from below it. */
  private static String outermostUnchecked(String label, Schema schema) {
    for (int dot = label.indexOf('.'); dot > 0; dot = label.indexOf('.', dot + 1)) {
      String parent = label.substring(0, dot + 1);
      if (schema.uses.stream().noneMatch(use -> use.label().startsWith(parent))) {
        return label.substring(0, dot);
      }
    }
    return label;
  }

  private static boolean holdsRules(Field field, Schema schema) {
    return Vocabulary.isRule(field.name())
        || (schema.options.variants().hasMapBeside()
            && schema.finder.find(field.value(), Finder.Seek.BOARD_ONLY).holds()
                == Found.Holds.MAP);
  }

  /** Reads a field of rules. Unknown ones are reported, since the board is checked without them. */
  private void readRules(Field field, Board board) {
    Value value = field.value();
    Span text =
        value.isScalar() ? value.text() : new Span(value.json(), offset -> value.text().place(), 0);
    try {
      Variants own =
          board.isMalformed()
              ? Variants.NONE
              : OwnRules.read(field.name(), text, board.main().grid().size());
      String unknown =
          OwnRules.hasUnknownVariant(field.name(), text)
              ? field.name() + ": " + text.text()
              : own == null ? field.label() : "";
      if (!unknown.isEmpty() && isNew(unknown)) {
        out.accept(new PassedOver(PassedOver.Kind.COLUMN, unknown, text.place()));
      }
      rules = own == null ? rules : rules.plus(own);
    } catch (FileFault e) {
      badRules = e.fault();
    }
  }

  /** A board of the last record, with that record's id and rules. */
  Board addedTo(Board board) {
    Board ruled = badRules != null ? board.spoiltBy(badRules) : board.under(rules);
    return id == null ? ruled : ruled.called(id.text());
  }

  /** Null if the last record had a field that the schema does not know, and may yet give a role. */
  @Nullable FreeFields free(Schema schema) {
    return unchecked.stream().allMatch(field -> schema.columns.containsKey(field.label()))
        ? new FreeFields(
            unchecked.stream()
                .map(field -> field.value().text())
                .filter(text -> !text.isEmpty())
                .toList(),
            id,
            schema.options.chosen().namesBoards())
        : null;
  }
}
