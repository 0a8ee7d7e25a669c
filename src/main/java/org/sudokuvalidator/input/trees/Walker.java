package org.sudokuvalidator.input.trees;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Role;
import org.sudokuvalidator.input.records.Contents;
import org.sudokuvalidator.input.records.Field;
import org.sudokuvalidator.input.records.FieldReader;
import org.sudokuvalidator.input.records.FieldSet;
import org.sudokuvalidator.input.records.OwnRules;
import org.sudokuvalidator.input.records.RecordReader;
import org.sudokuvalidator.input.records.Schema;
import org.sudokuvalidator.input.records.Unchecked;
import org.sudokuvalidator.input.records.Value;
import org.sudokuvalidator.input.sequence.Found;
import org.sudokuvalidator.input.sequence.Title;
import org.sudokuvalidator.input.words.Vocabulary;

/**
 * Goes through the values of a collection, and takes each as a record, as a board, or as passed
 * over.
 */
final class Walker {
  private final ReadOptions options;
  private final ReadOptions.Chosen chosen;
  private final Consumer<Entry> out;
  private final FieldReader reader;
  private final Unchecked unchecked;
  final Fields fields;
  final Records records;
  private boolean scoredWithPuzzles;

  Walker(ReadOptions options, Consumer<Entry> out) {
    this.options = options;
    this.out = out;
    chosen = options.chosen();
    reader = new FieldReader(options);
    unchecked = new Unchecked(out);
    fields = new Fields(reader);
    records = new Records(reader, fields, chosen);
  }

  Fault noBoard() {
    return new Fault(
        Fault.Kind.NO_BOARD,
        null,
        "no value has the shape of a board; write one as rows of cells, or as a string of "
            + options.cells()
            + " characters");
  }

  /** Takes the children of a collection, or the next of them. */
  void walk(Value collection, Scope scope) throws FileFault {
    scope.isMap |= fields.isMap(collection);
    scope.hasItems |= collection.type() == Value.Type.LIST || scope.isMap;
    noteRules(collection, scope);
    List<Value> children = collection.children();
    if (scope.hasItems && scope.table == null && !scope.allBoards) {
      survey(collection, scope);
    }
    boolean hasRealBoard =
        collection.type() == Value.Type.OBJECT
            && children.stream()
                .map(reader::survey)
                .anyMatch(found -> found.hasBoard() && !found.isMask());
    for (Value child : children) {
      if (hasRealBoard && !Vocabulary.isKnown(child.key()) && reader.survey(child).isMask()) {
        passOver(child, scope);
      } else if (child.key().isEmpty() || !OwnRules.areIn(child.key(), child)) {
        take(child, scope);
      }
    }
  }

  /** Rules beside a list of boards hold for all of them. */
  private void noteRules(Value collection, Scope scope) throws FileFault {
    for (Value child : collection.children()) {
      if (!child.key().isEmpty() && OwnRules.areIn(child.key(), child)) {
        if (scope.begun) {
          throw new FileFault(
              new Fault(
                  Fault.Kind.BAD_RULES,
                  child.text().place(),
                  "these rules come after a long list of boards, which was checked without them; put them before it"));
        }
        scope.rules.add(Field.named(child.key(), child));
      }
    }
  }

  /** Finds from the first items whether they are records, or else mostly boards. */
  void survey(Value collection, Scope scope) throws FileFault {
    List<FieldSet> sample = new ArrayList<>();
    boolean anyRecord = false;
    int boards = 0;
    int failures = 0;
    int seen = 0;
    for (Iterator<Value> items = collection.children().iterator();
        items.hasNext() && (seen < Schema.SAMPLE || (!anyRecord && boards == 0));
        seen++) {
      Value item = items.next();
      Setters.refuse(item);
      boolean isRecord = isRecord(item, scope);
      anyRecord |= isRecord;
      boards += reader.survey(item).hasBoard() ? 1 : 0;
      failures += item.reportsFailure() ? 1 : 0;
      if (isRecord || (seen < Schema.SAMPLE && mayBeFailedRecord(item))) {
        sample.add(fields.recordOf(item));
      }
    }
    if (anyRecord && boards * 2 < seen) {
      startTable(sample, scope);
    }
    scope.allBoards =
        boards > 0
            && (collection.type() == Value.Type.LIST
                ? (boards + failures) * 2 >= seen
                : fields.hasOnlyBoardsOrFailures(collection));
  }

  /** Such as {@code {"id": 7, "error": "timeout"}}. */
  private boolean mayBeFailedRecord(Value item) {
    return !item.isScalar() && !fields.holdsBoard(item);
  }

  private void startTable(List<FieldSet> first, Scope scope) throws FileFault {
    RecordReader table = tableOf(first);
    // A log of an evaluation may end in a summary that has each answer again, without its puzzle.
    scope.isSummary = scoredWithPuzzles && !table.hasPuzzle();
    scoredWithPuzzles |= chosen.score() && table.hasPuzzle();
    scope.table = table;
  }

  /**
   * The user's labels may name a list or a key instead of a field. So inside a document, a record
   * that has neither is taken apart, and its boards count only if they are wrong.
   */
  private boolean isRecord(Value value, Scope scope) {
    return records.isRecord(value, scope.hasItems)
        && (!chosen.namesBoards()
            || nameOf(value, scope).isEmpty()
            || records.isNamed(fields.recordOf(value).fields()));
  }

  private RecordReader tableOf(List<FieldSet> first) throws FileFault {
    return new RecordReader(null, first, reader, options, unchecked);
  }

  /** Takes one child of a collection. */
  void take(Value value, Scope scope) throws FileFault {
    Setters.refuse(value);
    if (scope.isSummary) {
      passOver(value, scope);
      return;
    }
    RecordReader table = scope.table;
    if (table != null && mayBeRowOfTable(value)) {
      FieldSet record = fields.recordOf(value);
      if (table.sharesField(record) || !fields.holdsBoard(value)) {
        read(table, record, value, scope);
        return;
      }
    }
    Scope begun = scope.lists.get(value.key());
    if (begun != null) {
      walk(
          value.type() == Value.Type.LIST && !reader.survey(value).isBoard()
              ? value
              : new Value("", Value.Type.LIST, value.text(), List.of(value)),
          begun);
    } else if (isBoard(value, scope)) {
      Board board =
          Vocabulary.ofName(nameOf(value, scope)) == Vocabulary.Meaning.PUZZLE
              ? reader.puzzleIn(value, () -> null)
              : reader.onlyBoardIn(value);
      emitLone(board, Found.Kind.BOARD, value, scope);
    } else if (isRecord(value, scope)) {
      FieldSet record = fields.recordOf(value);
      read(tableOf(List.of(record)), record, value, scope);
    } else if (!value.isScalar() && fields.holdsBoard(value)) {
      walk(value, scope.inner(value.key()));
    } else {
      passOver(value, scope);
    }
  }

  /**
   * Among records, a {@code null} or a {@code "timeout"} is one that failed. {@code "version": 2}
   * is none.
   */
  private boolean mayBeRowOfTable(Value value) {
    return value.isScalar()
        ? value.key().isEmpty() || value.isEmpty()
        : !reader.survey(value).isBoard();
  }

  /** Takes a value that must give a result now, without the first records to go by. */
  void takeAlone(Value value, Scope scope) throws FileFault {
    FieldSet record = fields.recordOf(value);
    RecordReader table =
        scope.table != null && scope.table.hasAllFields(record) ? scope.table : null;
    if (table == null
        && !value.isScalar()
        && !records.isRecord(value, true)
        && fields.holdsBoard(value)) {
      walk(value, scope.inner(""));
      return;
    }
    try {
      scope.table = table != null ? table : tableOf(List.of(record));
      read(scope.table, record, value, scope);
    } catch (FileFault lacksLabel) {
      out.accept(Board.malformed(value.text(), List.of(lacksLabel.fault())));
    }
  }

  private boolean isBoard(Value value, Scope scope) {
    Contents contents = reader.survey(value);
    if (scope.hasItems) {
      return contents.hasBoard() || standsForBoard(value, scope);
    }
    // When scoring, a prompt beside the records is no board of its own.
    return contents.hasBoard()
        && !Vocabulary.isAside(value.key())
        && (contents.isBoard() || !chosen.score() || chosen.namesBoards());
  }

  /** Such as the {@code null} in a list of boards, or the {@code "7": "timeout"} in any map. */
  private boolean standsForBoard(Value item, Scope scope) {
    return scope.allBoards
        ? !fields.holdsBoard(item)
        : !item.key().isEmpty() && item.reportsFailure();
  }

  private void read(RecordReader table, FieldSet record, Value value, Scope scope)
      throws FileFault {
    for (Board board : table.read(record)) {
      if (table.hasLoneBoards() && !nameOf(value, scope).isEmpty()) {
        emitLone(board, Found.Kind.RECORD, value, scope);
      } else {
        out.accept(withKeyAndRules(board, value, scope));
      }
    }
  }

  /**
   * Gives a board to the sequence, titled by its list or its key, and numbered by its id or
   * position.
   */
  private void emitLone(Board lone, Found.Kind kind, Value value, Scope scope) {
    String name = nameOf(value, scope);
    Board board = withKeyAndRules(lone, value, scope);
    Title title = Title.of(name, chosen);
    if (scope.hasItems) {
      scope.items++;
      title = title.numbered(board.id().isEmpty() ? Long.toString(scope.items) : board.id());
    }
    boolean isAnswer =
        Vocabulary.isSureAnswer(name)
            && !Vocabulary.isPlainPuzzle(value.key())
            && !options.puzzlesOnly();
    out.accept(new Found(isAnswer ? board.as(Role.ANSWER) : board, title, kind, null));
  }

  private static String nameOf(Value value, Scope scope) {
    return scope.hasItems && !scope.name.isEmpty() ? scope.name : scope.inner(value.key()).name;
  }

  private static Board withKeyAndRules(Board board, Value value, Scope scope) {
    boolean keyIsId =
        board.id().isEmpty()
            && !value.key().isEmpty()
            && !Vocabulary.isPlainPuzzle(value.key())
            && (scope.isMap || !scope.hasItems);
    return OwnRules.applied(scope.rules, keyIsId ? board.called(value.key()) : board);
  }

  private void passOver(Value value, Scope scope) {
    Title title = Title.of(value.key(), chosen);
    if (!scope.hasItems && !value.isScalar() && title.promisesBoard(chosen)) {
      out.accept(
          Found.missing(value.text(), title, "this list has no board in it; put the boards here"));
    } else if (!value.isEmpty() && !chosen.namesBoards()) {
      String name = value.key().isEmpty() ? scope.name : value.key();
      unchecked.report(name.isEmpty() ? "a value with no key" : name, value.text());
    }
  }
}
