package org.sudokuvalidator.input.table;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.sudokuvalidator.input.board.Role;
import org.sudokuvalidator.input.words.Names;

/** Looks at the first records of a table, and gives each column its role. */
public final class Survey {
  private final List<String> names;

  /** What the fields of each named column have held. */
  private final Map<Integer, Set<Field.Holds>> seen = new TreeMap<>();

  private int records;

  /** The names are those of the header, and may be none. */
  public Survey(List<String> names) {
    this.names = names;
  }

  public void add(List<Field> record) {
    records++;
    for (Field field : record) {
      if (field.holds() != Field.Holds.NOTHING && field.column() < names.size()) {
        seen.computeIfAbsent(field.column(), column -> EnumSet.noneOf(Field.Holds.class))
            .add(field.holds());
      }
    }
  }

  /**
   * Decides the roles.
   *
   * @param holdingBoards the columns where a typical record has its boards
   * @param keyed whether the names are keys, whose order says nothing
   */
  public Columns columns(List<Integer> holdingBoards, boolean keyed, boolean puzzlesOnly) {
    List<Integer> boards = new ArrayList<>(holdingBoards);
    addColumns(boards, this::showsBoards);
    boolean besidePuzzle = boards.stream().anyMatch(column -> !Names.isAnswer(name(column), true));
    addColumns(boards, column -> promisesAnswers(column, besidePuzzle, keyed));
    IntPredicate isAnswer = column -> Names.isAnswer(name(column), besidePuzzle);
    if (!keyed && boards.stream().allMatch(isAnswer::test)) {
      IntStream.range(0, names.size())
          .filter(column -> Names.isPlainPuzzle(name(column)))
          .limit(1)
          .forEach(boards::add);
    }
    boards.sort(null);
    List<Role> roles = roles(boards, isAnswer, keyed);
    if (puzzlesOnly && !boards.isEmpty()) {
      return Columns.chosen(names, List.of(boards.get(Math.max(0, roles.indexOf(Role.PUZZLE)))));
    }
    return new Columns(names, boards, roles, Columns.idColumn(names, boards), false);
  }

  private void addColumns(List<Integer> boards, IntPredicate test) {
    IntStream.range(0, names.size())
        .filter(
            column ->
                boards.size() <= PackedBoards.MOST && !boards.contains(column) && test.test(column))
        .forEach(boards::add);
  }

  /** A board under a board's name, prose around it or not; or boards among failures. */
  private boolean showsBoards(int column) {
    Set<Field.Holds> held = seen.getOrDefault(column, Set.of());
    return (held.contains(Field.Holds.PROSE) && Names.isBoard(name(column)))
        || (held.contains(Field.Holds.BOARD)
            && (held.contains(Field.Holds.FAILURE) || Names.isAnswer(name(column), true)));
  }

  /**
   * A {@code prediction} counts though every attempt timed out, but a {@code num_solutions} not.
   */
  private boolean promisesAnswers(int column, boolean besidePuzzle, boolean keyed) {
    Set<Field.Holds> held = seen.getOrDefault(column, Set.of());
    if (name(column).equalsIgnoreCase("solved")) {
      // As often as not, that is a flag which is empty or says yes.
      return held.equals(Set.of(Field.Holds.FAILURE));
    }
    return (!keyed && Names.isPlainAnswer(name(column)))
        || (((held.isEmpty() && records > 0) || held.contains(Field.Holds.FAILURE))
            && Names.endsInAnswer(name(column), besidePuzzle));
  }

  private List<Role> roles(List<Integer> boards, IntPredicate isAnswer, boolean keyed) {
    int first = indexOf(boards, isAnswer.negate());
    int named = indexOf(boards, column -> Names.isPuzzle(name(column)));
    int puzzle = named >= 0 && (keyed || indexOf(boards, isAnswer) >= 0) ? named : first;
    List<Role> roles = new ArrayList<>();
    for (int column : boards) {
      roles.add(keyed && Names.isPuzzle(name(column)) ? Role.OTHER_PUZZLE : Role.ANSWER);
    }
    if (puzzle >= 0) {
      roles.set(puzzle, boards.size() == 1 ? Role.PLAIN : Role.PUZZLE);
    } else if (boards.size() > 1
        && !boards.stream()
            .allMatch(
                column ->
                    String.join(" ", Names.words(name(column))).matches("(solution|answer)s?"))) {
      // A prediction must agree with its target. Two columns called solution may differ.
      int key = indexOf(boards, column -> name(column).matches("(?i)(target|solution|answer)s?"));
      roles.set(key < 0 ? boards.size() - 1 : key, Role.KEY);
    }
    return roles;
  }

  private static int indexOf(List<Integer> columns, IntPredicate test) {
    return IntStream.range(0, columns.size())
        .filter(index -> test.test(columns.get(index)))
        .findFirst()
        .orElse(-1);
  }

  private String name(int column) {
    return column < names.size() ? names.get(column) : "";
  }
}
