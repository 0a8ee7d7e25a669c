package org.sudokuvalidator.input.table;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.Place;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Role;
import org.sudokuvalidator.input.words.Vocabulary;

/**
 * Applies a schema to records. Each gives one board, or under {@code --score} one for each attempt.
 */
public final class RecordReader {
  /** Labels past this many are not remembered, so that they take no memory. */
  private static final int MOST_LABELS = 10_000;

  private static final Board.Caption RECORD = new Board.Caption(Board.Caption.Kind.RECORD, "", 0);
  private static final Board.Caption LONE =
      new Board.Caption(Board.Caption.Kind.LONE_RECORD, "", 0);

  private final OtherFields others;
  private final Consumer<Entry> out;
  private final ReadOptions.Chosen chosen;

  private Schema schema;

  /** Whether the last record needed no change to the schema. */
  private boolean regular;

  /**
   * Starts a table.
   *
   * @param keyed whether its labels are paths of keys. If not, its first column may be the id.
   */
  public RecordReader(Schema schema, boolean keyed, Consumer<Entry> out) {
    this.schema = schema;
    others = new OtherFields(keyed, out);
    this.out = out;
    chosen = schema.options.chosen();
  }

  /** Whether a record has any of the fields that boards are read from. */
  public boolean sharesField(TableRecord record) {
    for (Field field : record.fields()) {
      if (schema.uses(field.label())) {
        return true;
      }
    }
    return false;
  }

  public void read(TableRecord record) {
    List<Board> parts = new ArrayList<>(2);
    Finder finder = readParts(record, schema, parts);
    Schema used = chosen.namesBoards() ? schema : withLateFields(record, finder);
    regular = used.equals(schema);
    if (!regular) {
      // A new label keeps its role. A board in a column of notes counts in this record only.
      boolean allNew =
          used.columns.values().stream()
              .allMatch(column -> schema.columns.getOrDefault(column.label, column).equals(column));
      schema = allNew && used.columns.size() < MOST_LABELS ? used : schema;
      parts.clear();
      readParts(record, used, parts);
    }
    if (used.refusal != null) {
      out.accept(used.refusal);
    } else if (parts.isEmpty()) {
      refuse(
          record,
          Found.boardless(Found.Holds.NOTHING, record.start(), schema.options.cells()).board());
    } else {
      emit(record, used, parts, finder);
    }
  }

  /** Reports a record whose reader could not tell its boards apart. */
  public void refuse(TableRecord record, Board malformed) {
    emit(record, schema, List.of(malformed), schema.finder);
  }

  /** Adds a board for each field in use, and gives the finder for the puzzle's size. */
  private static Finder readParts(TableRecord record, Schema schema, List<Board> parts) {
    Finder finder = schema.finder;
    for (Schema.Use use : schema.uses) {
      int before = parts.size();
      for (Field field : record.fields()) {
        if (field.label().equals(use.label())) {
          Board board = finder.find(field.value(), use.seek()).board();
          // Only one grid can give the clues.
          Role role =
              parts.isEmpty() || !use.role().givesClues()
                  ? use.role()
                  : use.role() == Role.KEY ? Role.ANSWER : Role.OTHER_PUZZLE;
          finder =
              role == Role.PUZZLE && !board.isMalformed()
                  ? finder.beside(board.main().shape())
                  : finder;
          parts.add(board.as(role));
        }
      }
      if (parts.size() == before && use.required()) {
        parts.add(
            Board.malformed(
                Fault.Kind.BOARD_LENGTH,
                record.missing().place(),
                "this record has no '" + use.label() + "'; add its board"));
      }
    }
    return finder;
  }

  /**
   * The schema, with a role for each board or failed answer that the first records did not show.
   */
  private Schema withLateFields(TableRecord record, Finder finder) {
    List<Field> late = List.of();
    for (Field field : record.fields()) {
      if (!schema.options.puzzlesOnly()
          && !schema.uses(field.label())
          && !Vocabulary.isRule(field.name())
          && needsRole(field, finder)) {
        late = late.isEmpty() ? new ArrayList<>() : late;
        late.add(field);
      }
    }
    return late.isEmpty() ? schema : schema.with(late);
  }

  private boolean needsRole(Field field, Finder finder) {
    Column column = schema.columns.get(field.label());
    Vocabulary.Meaning meaning = column == null ? Vocabulary.ofName(field.name()) : column.meaning;
    if (column == null && meaning.isAnswer()) {
      return true;
    }
    if (!finder.mayHoldBoard(field.value())) {
      return false;
    }
    if (column != null
        && (column.hasPlainBoards()
            ? !column.isMask()
            : column.hasProse() && meaning != Vocabulary.Meaning.NONE)) {
      // The schema has seen its boards and left them out, as it does a prompt beside the puzzle.
      return false;
    }
    Found found = finder.find(field.value(), Finder.Seek.under(meaning));
    return found.hasBoard() && !(column != null && column.isMask() && found.isMask());
  }

  private void emit(TableRecord record, Schema used, List<Board> parts, Finder finder) {
    Board whole = Board.joined(record.start().place(), parts);
    others.read(record, used, whole);
    boolean hasPuzzle = !used.uses.isEmpty() && used.uses.get(0).role() == Role.PUZZLE;
    int first = hasPuzzle ? 1 : 0;
    if (chosen.score() && Math.min(used.uses.size(), parts.size()) > first) {
      emitAttempts(
          whole.start(),
          parts.subList(first, parts.size()),
          new Board.Task(hasPuzzle ? parts.get(0) : null, keyOf(record, used, finder), 0));
      return;
    }
    boolean lone = used.uses.size() < 2 && !chosen.namesBoards();
    // A puzzle with no answer is checked as any board is.
    boolean unanswered = hasPuzzle && (parts.size() == 1 || chosen.skipsAnswers());
    out.accept(
        others.addedTo(unanswered ? whole.as(Role.PLAIN) : whole).captioned(lone ? LONE : RECORD));
  }

  private void emitAttempts(Place start, List<Board> attempts, Board.Task task) {
    Board puzzle = task.puzzle();
    for (Board attempt : attempts) {
      Board pair =
          Board.joined(start, puzzle == null ? List.of(attempt) : List.of(puzzle, attempt));
      out.accept(others.addedTo(pair).captioned(RECORD).attempting(task));
    }
  }

  private static @Nullable Board keyOf(TableRecord record, Schema schema, Finder finder) {
    for (Field field : record.fields()) {
      if (schema.key != null && field.label().equals(schema.key.label())) {
        Found found = finder.find(field.value(), schema.key.seek());
        return found.holds() == Found.Holds.NOTHING ? null : found.board();
      }
    }
    return null;
  }

  /** The last record's fields that may vary with no effect, or null if it changed the schema. */
  public @Nullable FreeFields freeFields() {
    return regular ? others.free(schema) : null;
  }
}
