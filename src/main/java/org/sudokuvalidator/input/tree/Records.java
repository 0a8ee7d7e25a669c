package org.sudokuvalidator.input.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.table.Field;
import org.sudokuvalidator.input.table.Finder;
import org.sudokuvalidator.input.table.Found;
import org.sudokuvalidator.input.table.Schema;
import org.sudokuvalidator.input.table.Value;
import org.sudokuvalidator.input.words.Tokens;
import org.sudokuvalidator.input.words.Vocabulary;

/** Decides which values of a document are records. Records do not nest. */
final class Records {
  /** The kinds of value, judged from the value alone and not from its siblings. */
  enum Kind {
    /** Its keys name a puzzle or an answer: {@code {"puzzle": ..., "guess": ...}}. */
    RECORD,
    /**
     * It is a record if it is an item of a list: {@code {"x": ..., "y": ...}} or {@code [puzzle,
     * answer]}.
     */
    RECORD_IN_A_LIST,
    /** It holds boards or records of its own: {@code {"puzzles": [...]}}. */
    COLLECTION,
    /** It has no board. */
    OTHER
  }

  private final Finder finder;
  private final Fields fields;
  private final ReadOptions.Chosen chosen;

  Records(Finder finder, Fields fields, ReadOptions.Chosen chosen) {
    this.finder = finder;
    this.fields = fields;
    this.chosen = chosen;
  }

  Kind kindOf(Value value) {
    if (Fields.isChat(value)) {
      return holdsBoard("prompt", value) ? Kind.RECORD : Kind.OTHER;
    }
    if (value.type() == Value.Type.OBJECT) {
      return kindOfObject(value);
    }
    return isPair(value)
        ? Kind.RECORD_IN_A_LIST
        : holdsBoard(value.key(), value) ? Kind.COLLECTION : Kind.OTHER;
  }

  /** Whether a list has just two boards, and starts with a puzzle. */
  private boolean isPair(Value list) {
    List<Found> boards =
        list.children().stream().map(fields::plain).filter(Found::isBoard).limit(3).toList();
    return boards.size() == 2
        && !boards.get(0).board().isMalformed()
        && !boards.get(0).board().main().isFull();
  }

  private Kind kindOfObject(Value object) {
    boolean named =
        object.children().stream()
            .anyMatch(
                child -> isChosen(child.key()) || (chosen.namesBoards() && Fields.isChat(child)));
    List<Value> holding =
        object.children().stream().filter(child -> holdsBoard(child.key(), child)).toList();
    if (named && chosen.skipsAnswers()) {
      return Kind.RECORD;
    }
    if (holding.isEmpty()) {
      return kindOfBoardless(object);
    }
    List<Value> answers = holding.stream().filter(child -> meaningOf(child).isAnswer()).toList();
    List<Value> puzzles =
        holding.stream().filter(child -> meaningOf(child) == Vocabulary.Meaning.PUZZLE).toList();
    // With their puzzle in another file, the replies of {"id": 1, "responses": [...]} are still one
    // record.
    if (isCollection(holding, puzzles, answers)) {
      return chosen.scoresAgainstGivens() && answers.equals(holding)
          ? Kind.RECORD_IN_A_LIST
          : Kind.COLLECTION;
    }
    boolean failedAnswer =
        answers.size() < holding.size()
            && object.children().stream().anyMatch(this::isFailedAnswer);
    if (chosen.namesBoards() ? named : puzzles.size() == 1 || !answers.isEmpty() || failedAnswer) {
      return Kind.RECORD;
    }
    return holding.stream().anyMatch(this::isList) ? Kind.COLLECTION : Kind.RECORD_IN_A_LIST;
  }

  /** Classifies an object that has no plain board, and no prose board under a known label. */
  private Kind kindOfBoardless(Value object) {
    if (chosen.namesBoards()) {
      return object.children().stream().filter(child -> isChosen(child.key())).count()
              == chosen.labels().size()
          ? Kind.RECORD
          : Kind.OTHER;
    }
    // Prose under any key counts where the table has no other board.
    return object.children().stream()
            .anyMatch(child -> finder.find(child, Finder.Seek.ONLY_GRID).hasBoard())
        ? Kind.RECORD_IN_A_LIST
        : Kind.OTHER;
  }

  private boolean isCollection(List<Value> holding, List<Value> puzzles, List<Value> answers) {
    return holding.stream().mapToLong(this::recordsIn).sum() > 1
        || puzzles.stream().anyMatch(this::holdsSeveralPuzzles)
        || (answers.size() == holding.size() && answers.stream().anyMatch(this::holdsSeveral));
  }

  private boolean isChosen(String key) {
    return chosen.labels().stream()
        .anyMatch(label -> startsWithKey(label, key) || Tokens.isDigits(label));
  }

  private static boolean startsWithKey(String label, String key) {
    return !label.isEmpty() && (label + ".").regionMatches(true, 0, key + ".", 0, key.length() + 1);
  }

  private Vocabulary.Meaning meaningOf(Value child) {
    if (startsWithKey(chosen.puzzle(), child.key()) || Fields.isChat(child)) {
      return Vocabulary.Meaning.PUZZLE;
    }
    return startsWithKey(chosen.answer(), child.key())
        ? Vocabulary.Meaning.ATTEMPT
        : Vocabulary.ofName(child.key());
  }

  private boolean isFailedAnswer(Value value) {
    return Vocabulary.isPlainAnswer(value.key())
        ? value.type() != Value.Type.NUMBER
        : Vocabulary.endsInAnswer(value.key()) && fields.plain(value).isFailure(value);
  }

  /**
   * How many records with a puzzle and an answer a value is or holds. One in a list counts as
   * several.
   */
  private long recordsIn(Value value) {
    if (value.type() == Value.Type.LIST) {
      return value.children().stream()
              .limit(Schema.SAMPLE)
              .anyMatch(item -> item.type() == Value.Type.OBJECT && recordsIn(item) > 0)
          ? 2
          : 0;
    }
    List<Value> boards =
        value.children().stream().filter(child -> holdsBoard(child.key(), child)).toList();
    boolean record =
        boards.stream().anyMatch(child -> meaningOf(child) == Vocabulary.Meaning.PUZZLE)
            && boards.stream().anyMatch(child -> meaningOf(child).isAnswer());
    return record ? 1 : boards.stream().mapToLong(this::recordsIn).sum();
  }

  private boolean isList(Value value) {
    return value.type() == Value.Type.LIST
        && !fields.plain(value).isBoard()
        && !Fields.isChat(value);
  }

  private boolean holdsSeveral(Value value) {
    return isList(value) || boardsIn(value).limit(2).count() > 1;
  }

  private boolean holdsSeveralPuzzles(Value value) {
    return isList(value)
        || boardsIn(value)
                .filter(field -> !Vocabulary.ofName(field.name()).isAnswer())
                .limit(2)
                .count()
            > 1;
  }

  private Stream<Field> boardsIn(Value value) {
    List<Field> inside = new ArrayList<>();
    fields.add(value.key(), value, inside);
    return inside.stream().filter(field -> isBoard(field.name(), field.value()));
  }

  /** Whether a value is a board, or has one anywhere inside. */
  boolean holdsBoard(String label, Value value) {
    String name = Fields.isChat(value) ? "prompt" : label;
    return !Vocabulary.isRule(value.key())
        && (isBoard(name, value)
            || value.children().stream()
                .anyMatch(child -> holdsBoard(name + "." + child.key(), child)));
  }

  /** Whether a value is a board, or prose with one under a label that lets prose count. */
  boolean isBoard(String label, Value value) {
    return find(label, value).hasBoard();
  }

  Found find(String label, Value value) {
    boolean named =
        chosen.labels().stream()
            .anyMatch(wanted -> startsWithKey(wanted, label.split("\\.", 2)[0]));
    Finder.Seek seek = Finder.Seek.under(Vocabulary.ofName(label));
    return finder.find(value, named && seek == Finder.Seek.BOARD_ONLY ? Finder.Seek.ANSWER : seek);
  }
}
