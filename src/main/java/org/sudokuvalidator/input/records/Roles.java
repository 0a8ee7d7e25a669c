package org.sudokuvalidator.input.records;

import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Role;
import org.sudokuvalidator.input.words.Vocabulary;

/** Says which column is the puzzle and what the others are for, where the user has not said. */
final class Roles {
  private final Collection<Column> columns;

  /** The columns that hold boards, less any masks and any such as {@code reasoning}. */
  private final List<Column> holding;

  /**
   * The path that all those share. In {@code output.puzzle} and {@code output.solution} it says
   * nothing.
   */
  private final String sharedPath;

  Roles(Collection<Column> columns) {
    this.columns = columns;
    List<Column> all = columns.stream().filter(Column::hasBoards).toList();
    List<Column> real =
        all.stream()
            .filter(column -> !column.isMask() && !Vocabulary.isAside(column.name))
            .toList();
    holding = real.isEmpty() ? all : real;
    String first = holding.size() < 2 ? "" : holding.get(0).name;
    String path = first.substring(0, first.indexOf('.') + 1);
    sharedPath = holding.stream().allMatch(column -> column.name.startsWith(path)) ? path : "";
  }

  List<Column> holding() {
    return holding;
  }

  private String nameOf(Column column) {
    return column.name.startsWith(sharedPath)
        ? column.name.substring(sharedPath.length())
        : column.name;
  }

  Vocabulary.Meaning meaningOf(Column column) {
    return Vocabulary.ofName(nameOf(column));
  }

  /**
   * The puzzle among some columns, or null if they are all answers. It is mostly unfinished, and
   * has no answer's word. A puzzle's word only breaks a tie.
   */
  @Nullable Column puzzleAmong(List<Column> candidates, boolean answersExpected) {
    boolean anyAnswer =
        answersExpected || holding.stream().anyMatch(column -> meaningOf(column).isAnswer());
    return candidates.stream()
        .filter(column -> mayBePuzzle(column, anyAnswer))
        .min(
            Comparator.comparing((Column column) -> !column.isMostlyUnfinished())
                .thenComparing(column -> !column.required)
                .thenComparing(column -> !column.hasPlainBoards())
                .thenComparing(column -> Vocabulary.doubtAsClues(nameOf(column))))
        .or(
            () ->
                columns.stream()
                    .filter(column -> anyAnswer && !column.hasBoards() && column.promisesPuzzles())
                    .findFirst())
        .orElse(null);
  }

  /** Full boards give the clues only by their name, or where no column is called an answer. */
  private boolean mayBePuzzle(Column column, boolean anyAnswer) {
    if (meaningOf(column).isAnswer()) {
      return false;
    }
    return column.isMostlyUnfinished()
        ? !isAnswerWithGaps(column)
        : isPuzzleByName(column) || !anyAnswer;
  }

  /** A column called just {@code puzzle} is one even if its boards are full or damaged. */
  private boolean isPuzzleByName(Column column) {
    return Vocabulary.hasOnlyPuzzleWords(nameOf(column));
  }

  /** A nearly full board after another is an answer with a gap, unless its name says otherwise. */
  private boolean isAnswerWithGaps(Column column) {
    return column.isNearlyFull()
        && !column.equals(holding.get(0))
        && meaningOf(column) == Vocabulary.Meaning.NONE;
  }

  /** The role of each column to check other than the puzzle, in the order of the columns. */
  Map<Column, Role> beside(@Nullable Column puzzle) {
    Map<Column, Role> roles = new LinkedHashMap<>();
    for (Column column : columns) {
      Role role = column.equals(puzzle) ? null : roleOf(column, puzzle);
      if (role != null) {
        roles.put(column, role);
      }
    }
    return roles;
  }

  private @Nullable Role roleOf(Column column, @Nullable Column puzzle) {
    if (!holding.contains(column)) {
      boolean failed = !holding.isEmpty() && !column.hasBoards() && column.promisesAnswers();
      return failed && !standsForNested(column) ? Role.ANSWER : null;
    }
    if (isPromptBeside(puzzle, column)) {
      return null;
    }
    boolean calledAnswer = meaningOf(column).isAnswer() || Vocabulary.isResult(nameOf(column));
    if (puzzle == null || !column.isNeverFull() || calledAnswer) {
      return Role.ANSWER;
    }
    return roleOfUnfinished(column, puzzle);
  }

  /** The role of a column that is never full and has no answer's word. */
  private Role roleOfUnfinished(Column column, Column puzzle) {
    // Such as hard beside easy, or puzzle2 beside puzzle1; but not puzzle_compact beside puzzle.
    boolean extendsName = !puzzle.name.isEmpty() && column.name.startsWith(puzzle.name);
    if (!extendsName && knownWords(column).equals(knownWords(puzzle)) && column.isUnlike(puzzle)) {
      return Role.OTHER_PUZZLE;
    }
    return extendsName || meaningOf(column) == Vocabulary.Meaning.PUZZLE ? Role.COPY : Role.ANSWER;
  }

  /** Whether a column is a prompt, which only restates the puzzle of another. */
  private boolean isPromptBeside(@Nullable Column puzzle, Column column) {
    return puzzle != null
        && !column.hasPlainBoards()
        && meaningOf(column) == Vocabulary.Meaning.PUZZLE
        && (column.isMostlyUnfinished() || isPuzzleByName(column));
  }

  /**
   * Whether it is the boardless parent of a board's column, such as the {@code "response": null} of
   * a failed request where other records have {@code response.content}.
   */
  boolean standsForNested(Column column) {
    return !holding.contains(column)
        && holding.stream().anyMatch(other -> other.label.startsWith(column.label + "."));
  }

  private List<String> knownWords(Column column) {
    return Vocabulary.words(nameOf(column)).stream().filter(Vocabulary::isKnown).toList();
  }

  /**
   * The reference among some answers: the first with a key's word, or a bare "answer" beside
   * another.
   */
  @Nullable Column keyAmong(List<Column> answers) {
    return Stream.concat(
            answers.stream().filter(column -> meaningOf(column) == Vocabulary.Meaning.KEY),
            answers.stream()
                .filter(
                    column -> answers.size() > 1 && Vocabulary.isSolutionOrAnswer(nameOf(column))))
        .findFirst()
        .orElse(null);
  }

  /**
   * The answers that could be the one to score. The key is none of them, and nor is a copy of it
   * with no attempt's word, unless puzzles are given.
   */
  List<Column> attemptsAmong(List<Column> answers, boolean givens) {
    Column key = keyAmong(answers);
    List<Column> noKeys =
        answers.stream()
            .filter(column -> !column.equals(key) && meaningOf(column) != Vocabulary.Meaning.KEY)
            .toList();
    List<Column> attempts =
        noKeys.stream().filter(column -> meaningOf(column) == Vocabulary.Meaning.ATTEMPT).toList();
    if (attempts.isEmpty()) {
      attempts = noKeys.stream().filter(column -> key == null || !column.isCopyOf(key)).toList();
    }
    if (attempts.isEmpty() && givens) {
      attempts = noKeys.isEmpty() ? answers : noKeys;
    }
    return attempts;
  }
}
