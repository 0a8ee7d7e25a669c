package org.sudokuvalidator.input.records;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.sudokuvalidator.core.Grid;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.PlacedGrid;
import org.sudokuvalidator.input.words.Tokens;
import org.sudokuvalidator.input.words.Vocabulary;

/** What the fields with one label have held in the first records. */
final class Column {
  /** A number or a flag, such as the {@code 1} of {@code "solutions": 1}. */
  private static final Pattern COUNT = Pattern.compile("(?i)-?\\d{1,9}(?:\\.\\d*)?|true");

  final String label;
  final String name;

  /** Whether every record must have it. False if it first appeared after the first records. */
  final boolean required;

  /** Its good grids, by the number of their record. */
  private final Map<Integer, PlacedGrid> grids = new HashMap<>();

  /** The same, with all the different grids of a record whose field is a list. */
  private final Map<Integer, Set<Grid>> everyGrid = new HashMap<>();

  private int values;
  private int plainBoards;
  private int masks;
  private int inProse;

  /** The values that are neither empty nor boards, and how many of them are of each kind. */
  private int others;

  private int counts;
  private int sentences;
  private int failures;

  Column(Field field, boolean required) {
    label = field.label();
    name = field.name();
    this.required = required;
  }

  void add(int record, Value value, FieldReader reader) {
    Contents contents = reader.survey(value);
    String text = value.text().text();
    values++;
    if (contents.hasBoard()) {
      plainBoards += contents.isBoard() ? 1 : 0;
      inProse += contents.isBoard() ? 0 : 1;
      masks += !name.isEmpty() && !Vocabulary.isKnown(name) && contents.isMask() ? 1 : 0;
      Board board =
          Vocabulary.ofName(name) == Vocabulary.Meaning.PUZZLE
              ? reader.puzzleIn(value, () -> null)
              : reader.answerIn(value, null);
      if (!board.isMalformed()) {
        grids.put(record, board.main());
        everyGrid.computeIfAbsent(record, unused -> new HashSet<>()).add(board.main().grid());
      }
    } else if (!value.isEmpty()) {
      others++;
      counts += COUNT.matcher(text).matches() ? 1 : 0;
      sentences += Tokens.count(text.strip(), ' ') > 1 ? 1 : 0;
      failures += isCutOff(value) ? 1 : 0;
      failures += reportsFailure(value) ? 1 : 0;
    }
  }

  /** "n/a" in every record is how data says that a column does not apply. */
  private boolean reportsFailure(Value value) {
    return value.reportsFailure()
        && (Vocabulary.isKnown(name) || !value.text().text().equalsIgnoreCase("n/a"));
  }

  /** Whether an answer's column has the start of a board, which is too long to be a count. */
  private boolean isCutOff(Value value) {
    return Vocabulary.endsInAnswer(name)
        && (value.children().size() > 13 || value.text().text().matches("\\d{14,}"));
  }

  boolean hasBoards() {
    return plainBoards + inProse > 0;
  }

  boolean isMostlyBoards() {
    return (plainBoards + inProse) * 2 > values;
  }

  /** Whether some value is just a board. */
  boolean hasPlainBoards() {
    return plainBoards > 0;
  }

  boolean hasSentences() {
    return sentences > 0;
  }

  boolean isMask() {
    return masks > 0 && masks == plainBoards + inProse;
  }

  boolean isMostlyUnfinished() {
    return grids.values().stream().filter(grid -> !grid.isFull()).count() * 2 > grids.size();
  }

  boolean isNeverFull() {
    return !grids.isEmpty() && grids.values().stream().noneMatch(PlacedGrid::isFull);
  }

  boolean isNearlyFull() {
    return grids.values().stream()
        .allMatch(grid -> PlacedGrid.isNearlyFull(grid.grid().filledCells(), grid.shape().cells()));
  }

  /** Whether in every record its grid has values, but does not fit the other column's puzzle. */
  boolean isUnlike(Column puzzles) {
    return grids.entrySet().stream()
        .allMatch(
            own ->
                own.getValue().grid().filledCells() > 0
                    && !(puzzles.grids.containsKey(own.getKey())
                        && own.getValue().fits(puzzles.grids.get(own.getKey()))));
  }

  /** Whether it has the other column's grids in every record. */
  boolean isCopyOf(Column other) {
    return !grids.isEmpty() && everyGrid.equals(other.everyGrid);
  }

  /**
   * Whether a column with no board should have held puzzles. A {@code puzzle} may be a number such
   * as 17, and a {@code question} or a {@code grid} any words.
   */
  boolean promisesPuzzles() {
    return (Vocabulary.isPlainPuzzle(name) && (others == 0 || failures > 0))
        || (name.equalsIgnoreCase("puzzle") && counts < others);
  }

  /**
   * Whether a column with no board is an answer that always failed. A {@code model_answer} of
   * timeouts is one, and a {@code num_solutions} of numbers or a {@code solved} of flags is not.
   */
  boolean promisesAnswers() {
    return (failures > 0 && failures == values)
        || (Vocabulary.isPlainAnswer(name) && counts == 0)
        // "I do not know" is a failed answer, but "yes" answers some other question.
        || (Vocabulary.endsInAnswer(name)
            && !name.equalsIgnoreCase("solved")
            && (others == 0 || failures > 0 || sentences > 0));
  }
}
