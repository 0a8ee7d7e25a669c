package org.sudokuvalidator.input.trees;

import java.util.List;
import java.util.Objects;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.places.Span;
import org.sudokuvalidator.input.records.Field;
import org.sudokuvalidator.input.records.FieldReader;
import org.sudokuvalidator.input.records.OwnRules;
import org.sudokuvalidator.input.records.Value;
import org.sudokuvalidator.input.words.Tokens;
import org.sudokuvalidator.input.words.Vocabulary;

/** Tells a record from a collection of boards or records. Records do not nest. */
final class Records {
  private final FieldReader reader;
  private final Fields fields;
  private final ReadOptions.Chosen chosen;

  Records(FieldReader reader, Fields fields, ReadOptions.Chosen chosen) {
    this.reader = reader;
    this.fields = fields;
    this.chosen = chosen;
  }

  /**
   * Whether a value is a record. An object is one if it has a board of its own, and no list of
   * other puzzles.
   *
   * @param isItem whether it is in a list, where even {@code {"x": ..., "y": ...}} is no map
   */
  boolean isRecord(Value value, boolean isItem) {
    if (value.isScalar() || reader.survey(value).isBoard()) {
      return false;
    }
    if (value.type() == Value.Type.LIST && !Chats.isChat(value)) {
      return isPair(value, isItem);
    }
    List<Field> all = fields.recordOf(value).fields();
    List<Field> boards =
        all.stream()
            .filter(
                field ->
                    !OwnRules.areIn(field.label(), field.value())
                        && reader.survey(field.value()).hasBoard())
            .toList();
    List<Field> own =
        boards.stream()
            .filter(field -> !field.listed() && !Vocabulary.isAside(field.name()))
            .toList();
    if (own.isEmpty() && !hasOwnNamedField(all)) {
      return isItem && areRepliesToGivens(boards);
    }
    if (boards.stream().anyMatch(field -> field.listed() && isOtherPuzzle(field, own))) {
      return false;
    }
    return isItem || (isNamed(all) ? !isMapOfRecords(value) : !fields.isMap(value));
  }

  /** What stands for a record that is past the limit, and is not read. */
  static Board tooLong(Span start) {
    return Board.malformed(
        Fault.Kind.LINE_TOO_LONG, start, "this record is over 16 MiB; shorten it");
  }

  private boolean hasOwnNamedField(List<Field> all) {
    return chosen.namesBoards() && isNamed(all.stream().filter(field -> !field.listed()).toList());
  }

  /**
   * With their puzzle in another file, the replies of {@code {"id": 1, "responses": [...]}} are a
   * record.
   */
  private boolean areRepliesToGivens(List<Field> boards) {
    return chosen.givens()
        && (chosen.score() ? !boards.isEmpty() : boards.size() == 1)
        && boards.stream().noneMatch(Records::isCalledPuzzle);
  }

  /**
   * Whether the labels name fields of the children, as {@code grid} does and {@code in.grid} does
   * not.
   */
  private boolean isMapOfRecords(Value value) {
    return fields.isMap(value)
        && value.children().stream()
            .anyMatch(child -> isRecord(child, true) && isNamed(fields.recordOf(child).fields()));
  }

  /** Whether some field has a label that the user named. */
  boolean isNamed(List<Field> some) {
    return chosen.labels().stream()
        .anyMatch(
            label ->
                Tokens.isDigits(label) || some.stream().anyMatch(field -> field.answersTo(label)));
  }

  private static boolean isCalledPuzzle(Field field) {
    return Vocabulary.ofName(field.name()) == Vocabulary.Meaning.PUZZLE;
  }

  /** A log may repeat its own puzzle in a list of events, and still be one record. */
  private boolean isOtherPuzzle(Field listed, List<Field> own) {
    Board puzzle = isCalledPuzzle(listed) ? puzzleIn(listed) : null;
    return puzzle != null
        && puzzle.isUnfinished()
        && own.stream()
            .map(this::puzzleIn)
            .noneMatch(
                board ->
                    board.isUnfinished()
                        && (puzzle.main().fits(board.main()) || puzzle.main().keeps(board.main())));
  }

  private Board puzzleIn(Field field) {
    return reader.puzzleIn(field.value(), () -> null);
  }

  /**
   * Whether a list is a puzzle and its answer. Outside a list, two puzzles are just two puzzles.
   */
  private boolean isPair(Value list, boolean isItem) {
    List<Board> boards =
        list.children().stream()
            .map(item -> reader.survey(item).plain())
            .filter(Objects::nonNull)
            .limit(3)
            .toList();
    if (boards.size() != 2 || !boards.get(0).isUnfinished()) {
      return false;
    }
    boolean isWholeDocument = list.key().isEmpty() && list.children().size() == 2;
    return isItem || (isWholeDocument && boards.get(1).isFull());
  }
}
