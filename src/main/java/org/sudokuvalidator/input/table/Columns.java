package org.sudokuvalidator.input.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Place;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Role;
import org.sudokuvalidator.input.words.Names;

/**
 * The board columns of a table.
 *
 * @param roles that of each board in a record, in order
 * @param chosen the column of each, from 0, if they are fixed; if empty, a board counts wherever it
 *     stands
 */
public record Columns(List<Role> roles, List<Integer> chosen) {
  public static final Columns SINGLE = new Columns(List.of(Role.PLAIN), List.of());

  /** Gives roles to the columns that hold boards, by their names or as the options say. */
  public static Columns of(List<String> names, List<Integer> holdingBoards, ReadOptions options) {
    List<Integer> columns = new ArrayList<>(holdingBoards);
    // A column that the header promises counts even where no record has a board in it.
    for (int column = 0; column < names.size(); column++) {
      if (!columns.contains(column) && Names.isAnswer(names.get(column))) {
        columns.add(column);
      }
    }
    int puzzle = puzzleColumn(columns, names);
    if (puzzle >= 0 && !columns.contains(puzzle)) {
      columns.add(puzzle);
    }
    columns.sort(null);
    if (options.puzzlesOnly() && columns.size() > 1) {
      return chosen(List.of(puzzle < 0 ? columns.get(0) : puzzle));
    }
    return new Columns(roles(columns.size(), columns.indexOf(puzzle)), List.of());
  }

  /** The columns that the user named, puzzle first. */
  public static Columns chosen(List<Integer> columns) {
    return new Columns(roles(columns.size(), 0), columns);
  }

  private static List<Role> roles(int count, int puzzle) {
    Role first = count == 1 ? Role.PLAIN : Role.PUZZLE;
    return IntStream.range(0, count)
        .mapToObj(index -> index == puzzle ? first : Role.ANSWER)
        .toList();
  }

  /** The first board column that is no answer; if a header names answers, the one it names. */
  private static int puzzleColumn(List<Integer> columns, List<String> names) {
    Predicate<Integer> isAnswer = column -> Names.isAnswer(nameAt(names, column));
    Predicate<Integer> isPuzzle = column -> Names.isPuzzle(nameAt(names, column));
    Optional<Integer> first = columns.stream().filter(isAnswer.negate()).findFirst();
    if (columns.stream().noneMatch(isAnswer)) {
      return first.orElse(-1);
    }
    return columns.stream()
        .filter(isPuzzle)
        .findFirst()
        .or(() -> first)
        .or(() -> IntStream.range(0, names.size()).boxed().filter(isPuzzle).findFirst())
        .orElse(-1);
  }

  static String nameAt(List<String> names, int column) {
    return column < names.size() ? names.get(column) : "";
  }

  public boolean hasAnswers() {
    return roles.contains(Role.ANSWER);
  }

  /** One board of those in a record. Any beyond the columns are further answers. */
  public Board join(Place start, List<Board> boards) {
    List<Board> parts = new ArrayList<>(boards.size());
    for (int index = 0; index < boards.size(); index++) {
      parts.add(boards.get(index).as(index < roles.size() ? roles.get(index) : Role.ANSWER));
    }
    return Board.joined(start, parts);
  }

  /** In a user's words, for a verbose report. */
  public String describe() {
    if (!roles.contains(Role.PUZZLE)) {
      return hasAnswers() ? "solutions, without their puzzles" : "one board a line";
    }
    return "a puzzle "
        + (roles.get(0) == Role.PUZZLE ? "and then " : "after ")
        + (roles.size() == 2 ? "its solution" : (roles.size() - 1) + " solutions")
        + " on each line";
  }
}
