package org.sudokuvalidator.input.table;

import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Role;
import org.sudokuvalidator.input.words.Vocabulary;

/** Decides which column is the puzzle and which are answers, where the user has not said. */
final class Roles {
  private final Collection<Column> columns;

  /** The columns that hold boards, less any masks. */
  private final List<Column> holding;

  Roles(Collection<Column> columns) {
    this.columns = columns;
    List<Column> all =
        columns.stream()
            .filter(
                column ->
                    column.hasPlainBoards()
                        || (column.hasProse() && column.meaning != Vocabulary.Meaning.NONE))
            .toList();
    List<Column> real = all.stream().filter(column -> !column.isMask()).toList();
    // Prose under an unknown label counts only where the table has no other board.
    holding =
        !real.isEmpty()
            ? real
            : !all.isEmpty() ? all : columns.stream().filter(Column::hasProse).limit(1).toList();
  }

  List<Column> holding() {
    return holding;
  }

  /** The puzzle among some columns, or null if they are all answers. */
  @Nullable Column puzzleAmong(List<Column> candidates, boolean answersExpected) {
    boolean anyAnswer =
        answersExpected || holding.stream().anyMatch(column -> column.meaning.isAnswer());
    Predicate<Column> named = column -> column.meaning == Vocabulary.Meaning.PUZZLE;
    Predicate<Column> unknown = column -> column.meaning == Vocabulary.Meaning.NONE;
    Predicate<Column> plain = Column::hasPlainBoards;
    List<Predicate<Column>> preferences =
        List.of(
            named.and(plain),
            // A nearly full board after a full one is an answer with a gap, not a puzzle.
            unknown
                .and(plain)
                .and(
                    column ->
                        column.isMostlyUnfinished()
                            && (column.equals(holding.get(0)) || !column.isNearlyFull())),
            named,
            this::isPuzzleInsideAnswer,
            unknown.and(column -> !anyAnswer));
    Comparator<Column> likeliestFirst =
        Comparator.comparing((Column column) -> !column.isMostlyUnfinished())
            .thenComparing(column -> Vocabulary.doubtAsClues(column.name));
    return preferences.stream()
        .flatMap(test -> candidates.stream().filter(test).sorted(likeliestFirst))
        // A column that came late does not take the place of the first records' puzzle.
        .min(Comparator.comparing(column -> !column.required))
        .or(
            () ->
                columns.stream()
                    .filter(column -> anyAnswer && column.promisesPuzzles())
                    .findFirst())
        .orElse(null);
  }

  /**
   * Whether it is a puzzle nested beside an answer: {@code output.puzzle}, {@code output.solution}.
   */
  private boolean isPuzzleInsideAnswer(Column column) {
    String parent = column.name.substring(0, column.name.lastIndexOf('.') + 1);
    return Vocabulary.ofName(column.name.substring(parent.length())) == Vocabulary.Meaning.PUZZLE
        && holding.stream()
            .anyMatch(
                other ->
                    other.name.startsWith(parent)
                        && Vocabulary.ofName(other.name.substring(parent.length())).isAnswer());
  }

  /** The role of each column to check other than the puzzle, in the order of the columns. */
  Map<Column, Role> beside(@Nullable Column puzzle) {
    Map<Column, Role> roles = new LinkedHashMap<>();
    for (Column column : columns) {
      if (column.equals(puzzle)) {
        continue;
      }
      if (!holding.contains(column)) {
        if (!holding.isEmpty() && column.promisesAnswers() && !standsForNested(column)) {
          roles.put(column, Role.ANSWER);
        }
      } else if (column.hasPlainBoards() || column.meaning != Vocabulary.Meaning.PUZZLE) {
        // The condition leaves out a prompt that only restates the puzzle.
        roles.put(column, puzzle == null ? Role.ANSWER : roleBeside(puzzle, column));
      }
    }
    return roles;
  }

  /**
   * Whether it is the boardless parent of a board column, such as the {@code "response": null} of a
   * failed request where other records have {@code response.content}.
   */
  boolean standsForNested(Column column) {
    return !holding.contains(column)
        && holding.stream().anyMatch(other -> other.label.startsWith(column.label + "."));
  }

  private static Role roleBeside(Column puzzle, Column column) {
    if (!column.isAlwaysUnfinished() || column.meaning.isAnswer()) {
      return Role.ANSWER;
    }
    // Such as puzzle_compact beside puzzle.
    boolean extendsName = !puzzle.name.isEmpty() && column.name.startsWith(puzzle.name);
    // Such as hard beside easy, or puzzle2 beside puzzle1.
    if (!extendsName && knownWords(column).equals(knownWords(puzzle)) && column.isUnlike(puzzle)) {
      return Role.OTHER_PUZZLE;
    }
    return extendsName || Vocabulary.hasOnlyPuzzleWords(column.name) ? Role.COPY : Role.ANSWER;
  }

  private static List<String> knownWords(Column column) {
    return Vocabulary.words(column.name).stream().filter(Vocabulary::isKnown).toList();
  }

  /**
   * The reference among some answers: the first with a key's word, or a bare "answer" beside
   * another.
   */
  static @Nullable Column keyAmong(List<Column> answers) {
    return Stream.concat(
            answers.stream().filter(column -> column.meaning == Vocabulary.Meaning.KEY),
            answers.stream()
                .filter(column -> answers.size() > 1 && Vocabulary.isSolutionOrAnswer(column.name)))
        .findFirst()
        .orElse(null);
  }
}
