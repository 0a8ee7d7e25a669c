package org.sudokuvalidator.result;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.core.Cell;
import org.sudokuvalidator.core.Grid;
import org.sudokuvalidator.core.Ruleset;
import org.sudokuvalidator.core.Violation;
import org.sudokuvalidator.input.places.Extent;

/**
 * What checking one board gave.
 *
 * @param line where the board starts; 0 if it is not in its file
 * @param id what its owner calls it; empty if nothing
 * @param filled the cells that hold a value, of the answer if there is one; 0 if malformed
 * @param cells all the cells of its grid; 0 if malformed
 * @param shown what it is if it is valid
 * @param drawings its grids that break a rule
 * @param extents its lines in a text; empty if that is just the one on which it starts
 * @param mark its score, under {@code --score}
 */
public record BoardResult(
    long line,
    String id,
    int filled,
    int cells,
    Shown shown,
    List<Problem> problems,
    List<Drawing> drawings,
    List<Extent> extents,
    @Nullable Mark mark) {
  public BoardResult(
      long line,
      String id,
      int filled,
      int cells,
      Shown shown,
      List<Problem> problems,
      List<Drawing> drawings,
      List<Extent> extents) {
    this(line, id, filled, cells, shown, problems, drawings, extents, null);
  }

  public BoardResult onLine(long other) {
    return new BoardResult(other, id, filled, cells, shown, problems, drawings, extents, mark);
  }

  public BoardResult marked(Mark score) {
    return new BoardResult(line, id, filled, cells, shown, problems, drawings, extents, score);
  }

  /** The same, with the place of each problem worked out, so that it needs its input no longer. */
  public BoardResult placed() {
    return withProblems(problems.stream().map(Problem::placed).toList());
  }

  public BoardResult withProblems(List<Problem> others) {
    return new BoardResult(line, id, filled, cells, shown, others, drawings, extents, mark);
  }

  /**
   * A grid that breaks a rule, with what a report needs to draw it.
   *
   * @param clues its puzzle, or itself if it has none
   * @param symbols how each value is written, starting with that of 1
   */
  public record Drawing(
      Grid grid, Grid clues, List<Violation> violations, List<String> symbols, Ruleset ruleset) {
    public List<Cell> atFault() {
      return violations.stream().flatMap(violation -> violation.cells().stream()).toList();
    }
  }

  /** A board's problems are all faults or all violations, so they have one status. */
  public Status status() {
    return problems.isEmpty() ? Status.VALID : problems.get(0).status();
  }

  /**
   * Only what a row of a table shows: its rules and its first message. It holds no grid and no
   * place.
   */
  public BoardResult brief() {
    List<Problem> brief = new ArrayList<>(problems.size());
    for (Problem problem : problems) {
      brief.add(problem.bare(brief.isEmpty() ? problem.message() : ""));
    }
    return new BoardResult(line, id, filled, cells, shown, brief, List.of(), extents, mark);
  }

  /** Each rule that it breaks, once. */
  public List<String> rules() {
    if (problems.isEmpty()) {
      return List.of();
    }
    List<String> rules = new ArrayList<>(4);
    for (Problem problem : problems) {
      if (!rules.contains(problem.rule())) {
        rules.add(problem.rule());
      }
    }
    return rules;
  }
}
