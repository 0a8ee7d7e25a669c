package org.sudokuvalidator.input.records;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.core.Grid;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.LineLayout;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Role;
import org.sudokuvalidator.input.words.Phrase;
import org.sudokuvalidator.input.words.Vocabulary;

/**
 * Applies a schema to records. Each gives one board, or under {@code --score} one for each attempt.
 */
public final class RecordReader {
  /** Finding a field's place takes time in a long line, so later fields are placed at its start. */
  private static final int MOST_PLACED = 1000;

  private final Schema schema;
  private final FieldReader reader;
  private final ReadOptions options;
  private final ReadOptions.Chosen chosen;
  private final Unchecked unchecked;

  /**
   * Whether labels are paths of keys. If not, the first field names a record that has no other id.
   */
  private final boolean keyed;

  /** How many fields the header has; 0 if there is none. */
  private final int width;

  /** The first record that has every field in use, and no rules of its own. */
  private final @Nullable FieldSet typical;

  /**
   * Starts a table.
   *
   * @param header the fields that a table declares, if any; null if the labels are paths of keys
   * @param first its first records
   * @throws FileFault if the options do not fit the records
   */
  public RecordReader(
      @Nullable List<Field> header,
      List<FieldSet> first,
      FieldReader reader,
      ReadOptions options,
      Unchecked unchecked)
      throws FileFault {
    schema = Schema.infer(header == null ? List.of() : header, first, reader, options);
    keyed = header == null;
    width = header == null ? 0 : header.size();
    this.reader = reader;
    this.options = options;
    this.unchecked = unchecked;
    chosen = options.chosen();
    typical = first.stream().filter(this::isTypical).findFirst().orElse(null);
  }

  private boolean isTypical(FieldSet record) {
    return record.fields().stream()
            .noneMatch(
                field ->
                    field.listed()
                        || OwnRules.mayBeIn(field.label())
                        || OwnRules.mayBeInWords(field.label()))
        && record.fields().stream().map(Field::label).distinct().count() == record.fields().size()
        && hasAllFields(record);
  }

  /** Whether a record has all the fields that boards are read from. */
  public boolean hasAllFields(FieldSet record) {
    return schema.uses().stream().allMatch(use -> record.field(use.label()) != null);
  }

  /** How a record is written, if each stands on a line. Null if none of the first is typical. */
  public @Nullable LineLayout layout(char delimiter) {
    return typical == null
        ? null
        : new LineLayout(
            delimiter,
            typical.start().place().text(),
            typical.fields().stream().map(field -> layoutOf(field, typical)).toList(),
            idIn(typical));
  }

  private int idIn(FieldSet record) {
    return IntStream.range(0, record.fields().size())
        .filter(index -> isId(record.fields().get(index), index, schema))
        .findFirst()
        .orElse(-1);
  }

  private boolean isId(Field field, int index, Schema used) {
    return used.id().isEmpty() ? !keyed && index == 0 : field.label().equals(used.id());
  }

  private LineLayout.Field layoutOf(Field field, FieldSet record) {
    for (Schema.Use use : schema.uses()) {
      if (use.label().equals(field.label())) {
        return new LineLayout.Field(
            LineLayout.Use.BOARD,
            use.role() == Role.PUZZLE && schema.uses().size() == 1 ? Role.PLAIN : use.role());
      }
    }
    if (field.value().isEmpty()) {
      return new LineLayout.Field(LineLayout.Use.EMPTY, Role.PLAIN);
    }
    boolean boardCounts = isWatched(field.label()) || !fitsHeader(record);
    return new LineLayout.Field(
        boardCounts ? LineLayout.Use.NOTE : LineLayout.Use.IGNORED, Role.PLAIN);
  }

  public Schema schema() {
    return schema;
  }

  public boolean hasPuzzle() {
    return hasPuzzle(schema);
  }

  /** Whether each record has one board, which may then pair with one in another list or sheet. */
  public boolean hasLoneBoards() {
    return schema.uses().size() < 2 && !chosen.namesBoards() && !chosen.scoresAgainstGivens();
  }

  /** Whether a record has any of the fields that boards are read from. */
  public boolean sharesField(FieldSet record) {
    for (Field field : record.fields()) {
      if (schema.reads(field.label())) {
        return true;
      }
    }
    return false;
  }

  public List<Board> read(FieldSet record) throws FileFault {
    Field lost = lostBoardIn(record);
    if (lost != null) {
      return List.of(
          Board.malformed(
              Fault.Kind.ROW_LENGTH,
              lost.value().text(),
              "this row has "
                  + Phrase.count(record.fields().size(), "field")
                  + " and the header "
                  + width
                  + ", so this board is out of place; give each row its own line, and every column"));
    }

    List<Board> parts = boardsOf(record, schema);
    Board puzzle = hasPuzzle(schema) ? parts.get(0) : null;
    List<Field> late = lateFields(record, puzzle);
    Schema used = late.isEmpty() ? schema : schema.with(late, reader);
    if (!late.isEmpty()) {
      parts = boardsOf(record, used);
      puzzle = hasPuzzle(used) ? parts.get(0) : null;
    }
    if (schema.hasRulesInWords()) {
      parts = heldToKey(parts, record, puzzle);
    }
    List<Field> rules = new ArrayList<>(0);
    String id = readOthers(record, used, rules);
    int first = puzzle == null ? 0 : 1;
    if (!chosen.score() || parts.size() == first) {
      // A puzzle with no answer is checked as any board is.
      Board whole = Board.joined(record.start(), parts);
      return List.of(
          OwnRules.applied(rules, parts.size() == first ? whole.as(Role.PLAIN) : whole).called(id));
    }
    requireTwinsAgree(record, puzzle);
    Board.Task task = new Board.Task(puzzle, keyOf(record, puzzle), 0);
    List<Board> attempts = new ArrayList<>(1);
    for (Board attempt : parts.subList(first, parts.size())) {
      Board pair =
          Board.joined(
              record.start(), puzzle == null ? List.of(attempt) : List.of(puzzle, attempt));
      attempts.add(OwnRules.applied(rules, pair).called(id).attempting(task));
    }
    return attempts;
  }

  /**
   * Finds a board that would go unchecked because its row has more or fewer fields than the header;
   * null if there is none. {@code cat} joins two rows like this when a file lacks its last line
   * end: {@code 7,53..7...,easy8,..3.2...,hard}.
   */
  private @Nullable Field lostBoardIn(FieldSet record) {
    if (fitsHeader(record)) {
      return null;
    }
    for (int index = 0; index < record.fields().size(); index++) {
      Field field = record.fields().get(index);
      Column column = index < width ? schema.column(field.label()) : null;
      boolean isExpected =
          schema.reads(field.label()) || (column != null && column.isMostlyBoards());
      if (!isExpected && !isWatched(field.label()) && reader.survey(field.value()).hasBoard()) {
        return field;
      }
    }
    return null;
  }

  private boolean fitsHeader(FieldSet record) {
    return width == 0 || record.fields().size() == width;
  }

  /**
   * Where a record has rules that cannot be checked, only its key shows that an answer keeps them.
   */
  private List<Board> heldToKey(List<Board> parts, FieldSet record, @Nullable Board puzzle) {
    Board key = keyOf(record, puzzle);
    Field words = record.fields().stream().filter(OwnRules::areInWords).findFirst().orElse(null);
    if (words == null || key == null || !key.isFull() || puzzle == null || puzzle.isMalformed()) {
      return parts;
    }
    return parts.stream()
        .map(part -> OwnRules.heldToKey(part, puzzle.main(), key.main(), words))
        .toList();
  }

  /**
   * Fields that agreed in the first records are one attempt. Once they differ, the score of one is
   * no score of the other.
   */
  private void requireTwinsAgree(FieldSet record, @Nullable Board puzzle) throws FileFault {
    for (String twin : schema.twins()) {
      Set<Grid> own = gridsIn(record, twin, puzzle);
      if (schema.uses().stream()
          .noneMatch(
              use ->
                  use.role() == Role.ANSWER && gridsIn(record, use.label(), puzzle).equals(own))) {
        throw new FileFault(
            new Fault(
                Fault.Kind.AMBIGUOUS_ANSWER,
                record.start().place(),
                "'"
                    + twin
                    + "' has been a copy of '"
                    + schema.uses().get(schema.uses().size() - 1).label()
                    + "', but here it differs; pass --answer with one of them"));
      }
    }
  }

  private Set<Grid> gridsIn(FieldSet record, String label, @Nullable Board puzzle) {
    return record.fields().stream()
        .filter(field -> field.label().equals(label))
        .map(field -> reader.answerIn(field.value(), puzzle))
        .filter(board -> !board.isMalformed())
        .map(board -> board.main().grid())
        .collect(Collectors.toSet());
  }

  private static boolean hasPuzzle(Schema schema) {
    return !schema.uses().isEmpty() && schema.uses().get(0).role() == Role.PUZZLE;
  }

  /** A board for each field in use, the puzzle first. There is at least one. */
  private List<Board> boardsOf(FieldSet record, Schema used) {
    List<Board> parts = new ArrayList<>(2);
    for (Schema.Use use : used.uses()) {
      int before = parts.size();
      for (Field field : record.fields()) {
        if (field.label().equals(use.label())) {
          Board puzzle = hasPuzzle(used) && !parts.isEmpty() ? parts.get(0) : null;
          Role role = parts.isEmpty() ? use.role() : afterFirstGrid(use.role());
          parts.add(boardIn(field.value(), use, record, puzzle).as(role));
        }
      }
      if (parts.size() == before && use.required()) {
        parts.add(
            Board.malformed(
                Fault.Kind.BOARD_LENGTH,
                record.end(),
                "this record has no '" + use.label() + "'; add its board"));
      }
    }
    if (parts.isEmpty()) {
      parts.add(reader.answerIn(Value.of(record.start().withText("")), null));
    }
    return parts;
  }

  /** Only one grid can give the clues, though a record may have two fields of one name. */
  private static Role afterFirstGrid(Role role) {
    if (!role.givesClues()) {
      return role;
    }
    return role == Role.KEY ? Role.ANSWER : Role.OTHER_PUZZLE;
  }

  private Board boardIn(Value value, Schema.Use use, FieldSet record, @Nullable Board puzzle) {
    if (use.vague()) {
      return reader.onlyBoardIn(value);
    }
    return switch (use.role()) {
      case PUZZLE, COPY, OTHER_PUZZLE -> reader.puzzleIn(value, () -> keyOf(record, null));
      default ->
          options.puzzlesOnly()
              ? reader.puzzleIn(value, () -> null)
              : reader.answerIn(value, puzzle);
    };
  }

  private @Nullable Board keyOf(FieldSet record, @Nullable Board puzzle) {
    Field key = schema.key().isEmpty() ? null : record.field(schema.key());
    return key == null || key.value().isEmpty() ? null : reader.answerIn(key.value(), puzzle);
  }

  /**
   * Whether a board would be checked if it turned up in a field, where the first records had none.
   */
  private boolean isWatched(String label) {
    if (chosen.namesBoards() || chosen.score() || options.puzzlesOnly()) {
      return false;
    }
    Column column = schema.column(label);
    return column == null || (column.hasBoards() ? column.isMask() : !schema.reads(label));
  }

  /** The fields with a board or an answer's name, where the first records showed none. */
  private List<Field> lateFields(FieldSet record, @Nullable Board puzzle) {
    List<Field> late = new ArrayList<>(0);
    for (Field field : record.fields()) {
      if (isWatched(field.label()) && !OwnRules.areIn(field, options) && isLate(field, puzzle)) {
        late.add(field);
      }
    }
    return late;
  }

  private boolean isLate(Field field, @Nullable Board puzzle) {
    Column column = schema.column(field.label());
    Contents contents = reader.survey(field.value(), puzzle);
    if (column == null) {
      // "correct": true is a flag, and no failed answer.
      return contents.hasBoard()
          || (Vocabulary.ofName(field.name()).isAnswer()
              && field.value().type() != Value.Type.BOOLEAN);
    }
    return contents.hasBoard() && !(column.isMask() && contents.isMask());
  }

  /**
   * Goes through the fields that hold no board: collects the rules, reports the rest, and gives the
   * id.
   */
  private String readOthers(FieldSet record, Schema used, List<Field> rules) {
    String id = "";
    for (int index = 0; index < record.fields().size(); index++) {
      Field field = record.fields().get(index);
      if (used.reads(field.label()) || field.value().isEmpty()) {
        continue;
      }
      boolean isId = isId(field, index, used);
      if (OwnRules.areIn(field, options)) {
        rules.add(field);
        continue;
      }
      id = isId && id.isEmpty() ? field.value().text().text() : id;
      if (!chosen.namesBoards() && !(isId && (field.name().isEmpty() || !used.id().isEmpty()))) {
        unchecked.report(
            outermostUnchecked(field.label(), used),
            index < MOST_PLACED ? field.value().text() : record.start());
      }
    }
    return id;
  }

  /** Such as {@code meta} for {@code meta.run.seed}, if no board is read from below it. */
  private String outermostUnchecked(String label, Schema used) {
    for (int dot = keyed ? label.indexOf('.') : -1; dot > 0; dot = label.indexOf('.', dot + 1)) {
      String parent = label.substring(0, dot + 1);
      if (used.uses().stream().noneMatch(use -> use.label().startsWith(parent))) {
        return label.substring(0, dot);
      }
    }
    return label;
  }
}
