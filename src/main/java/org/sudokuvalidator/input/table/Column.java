package org.sudokuvalidator.input.table;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.PlacedGrid;
import org.sudokuvalidator.input.words.Vocabulary;

/** What the fields with one label have held in the first records. */
final class Column {
  /** A number or a flag, such as the {@code 1} of {@code "solutions": 1}. */
  private static final Pattern COUNT = Pattern.compile("(?i)-?\\d{1,9}(?:\\.\\d*)?|true|false");

  final String label;
  final String name;
  final Vocabulary.Meaning meaning;

  /** Whether every record must have it. False if it first appeared after the sampled records. */
  final boolean required;

  /** Its good grids, by the number of their record. */
  private final Map<Integer, PlacedGrid> grids = new HashMap<>();

  private int boards;
  private int masks;
  private int inProse;

  /** The values that are neither empty nor boards, and how many of them are of each kind. */
  private int others;

  private int counts;
  private int phrases;
  private int failures;

  Column(Field field, boolean required) {
    label = field.label();
    name = field.name();
    meaning = Vocabulary.ofName(name);
    this.required = required;
  }

  void add(int record, Value value, Found found) {
    if (found.hasBoard()) {
      boards += found.isBoard() ? 1 : 0;
      inProse += found.isBoard() ? 0 : 1;
      masks += meaning == Vocabulary.Meaning.NONE && !name.isEmpty() && found.isMask() ? 1 : 0;
      Board board = found.board();
      if (!board.isMalformed()) {
        grids.put(record, board.main().cluesOnly());
      }
    } else if (found.holds() != Found.Holds.NOTHING && found.holds() != Found.Holds.MAP) {
      String text = value.text().text();
      others++;
      // These counts are needed only for a column named as an answer or a puzzle.
      if (meaning != Vocabulary.Meaning.NONE) {
        counts += COUNT.matcher(text).matches() ? 1 : 0;
        phrases += text.strip().contains(" ") ? 1 : 0;
        failures += found.isFailure(value) ? 1 : 0;
      }
    }
  }

  /** Whether some value is just a board. */
  boolean hasPlainBoards() {
    return boards > 0;
  }

  boolean hasProse() {
    return inProse > 0;
  }

  /** Whether it has grids in prose under an unknown label, or sentences under an attempt's. */
  boolean mayHoldReplies() {
    return meaning == Vocabulary.Meaning.NONE
        ? inProse > 0
        : meaning == Vocabulary.Meaning.ATTEMPT && phrases > 0;
  }

  boolean isMask() {
    return boards > 0 && masks == boards;
  }

  boolean isMostlyUnfinished() {
    return unfinished() * 2 > grids.size();
  }

  boolean isNearlyFull() {
    return grids.values().stream()
        .allMatch(
            grid ->
                PlacedGrid.isNearlyFull(
                    grid.grid().filledCells(), grid.grid().size() * grid.grid().size()));
  }

  boolean isAlwaysUnfinished() {
    return !grids.isEmpty() && unfinished() == grids.size();
  }

  private long unfinished() {
    return grids.values().stream().filter(grid -> !grid.isFull()).count();
  }

  /** Whether in every record its grid has values, but is unlike the other column's puzzle. */
  boolean isUnlike(Column puzzles) {
    return grids.entrySet().stream()
        .allMatch(
            own -> {
              PlacedGrid puzzle = puzzles.grids.get(own.getKey());
              return own.getValue().grid().filledCells() > 0
                  && (puzzle == null || !puzzle.isMostlyKeptBy(own.getValue()));
            });
  }

  /**
   * Whether a column with no board should have held puzzles. Its name is not enough, since a {@code
   * puzzle} column may hold numbers such as 17, and a {@code question} or a {@code grid} any words.
   */
  boolean promisesPuzzles() {
    return Vocabulary.isPlainPuzzle(name)
        && (others == 0 || failures > 0 || (name.equalsIgnoreCase("puzzle") && !isCount()));
  }

  /**
   * Whether a column with no board is an answer that always failed. A {@code model_answer} of
   * timeouts is one, and a {@code num_solutions} of numbers is not.
   */
  boolean promisesAnswers() {
    if (name.equalsIgnoreCase("solved")) {
      // "solved" is often a flag such as "yes", so it is an answer only if it holds just failures.
      return others > 0 && failures == others;
    }
    return (Vocabulary.isPlainAnswer(name) && !isCount())
        || (Vocabulary.endsInAnswer(name) && (others == 0 || failures > 0))
        // "I do not know" is a failed answer, but "yes" answers some other question.
        || (Vocabulary.isSolutionOrAnswer(name) && phrases > 0);
  }

  private boolean isCount() {
    return others > 0 && counts == others;
  }
}
