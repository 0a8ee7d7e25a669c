package org.sudokuvalidator.input.table;

import java.util.List;
import java.util.stream.IntStream;
import org.sudokuvalidator.input.board.Role;
import org.sudokuvalidator.input.words.Names;

/**
 * What the columns of a table are for.
 *
 * @param names those in its header; empty if it has none
 * @param boards the columns that each record needs a board in, from 0
 * @param roles that of each of them
 * @param id the column of ids, or -1
 * @param chosen whether the user named the columns, and so has left the others out
 */
public record Columns(
    List<String> names, List<Integer> boards, List<Role> roles, int id, boolean chosen) {
  /** The columns that the user named, puzzle first. */
  public static Columns chosen(List<String> names, List<Integer> columns) {
    List<Role> roles =
        columns.size() == 1 ? List.of(Role.PLAIN) : List.of(Role.PUZZLE, Role.ANSWER);
    return new Columns(names, columns, roles, idColumn(names, columns), true);
  }

  /** The column called id, name or title; else the first, unless it is a board's. */
  static int idColumn(List<String> names, List<Integer> boards) {
    return Names.IDS.stream()
        .map(id -> find(id, names))
        .filter(column -> column >= 0 && !boards.contains(column))
        .findFirst()
        .orElse(boards.contains(0) ? -1 : 0);
  }

  /** The first column with a name, in any case; or -1. */
  public static int find(String name, List<String> names) {
    return IntStream.range(0, names.size())
        .filter(column -> names.get(column).equalsIgnoreCase(name))
        .findFirst()
        .orElse(-1);
  }

  /** Empty if the column has none. */
  public String nameOf(int column) {
    return column < names.size() ? names.get(column) : "";
  }

  public boolean hasAnswers() {
    return roles.contains(Role.ANSWER);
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
