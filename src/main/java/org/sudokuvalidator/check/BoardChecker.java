package org.sudokuvalidator.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.core.Cell;
import org.sudokuvalidator.core.Grid;
import org.sudokuvalidator.core.Mode;
import org.sudokuvalidator.core.Rule;
import org.sudokuvalidator.core.RuleEngine;
import org.sudokuvalidator.core.Ruleset;
import org.sudokuvalidator.core.Violation;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.Place;
import org.sudokuvalidator.input.board.PlacedGrid;
import org.sudokuvalidator.result.BoardResult;
import org.sudokuvalidator.result.Problem;
import org.sudokuvalidator.result.Status;

/** Runs one board through the rule engine, and turns its faults and violations into problems. */
public final class BoardChecker {
  private final Settings settings;
  private final List<Problem> problems = new ArrayList<>();
  private final List<BoardResult.Drawing> drawings = new ArrayList<>();

  private BoardChecker(Settings settings) {
    this.settings = settings;
  }

  /** Checks a board, against its puzzle from the givens if it has one there. */
  public static BoardResult check(Board board, @Nullable Board givens, Settings settings) {
    BoardChecker checker = new BoardChecker(settings);
    Fault mismatch = board.isMalformed() ? null : otherSize(board, givens);
    if (mismatch != null) {
      return check(Board.malformed(board.start(), mismatch).called(board.id()), null, settings);
    }
    if (board.isMalformed() || (givens != null && givens.isMalformed())) {
      checker.addFaults(board, givens == null ? List.of() : givens.faults());
      return new BoardResult(board.start().line(), board.id(), 0, 0, checker.problems, List.of());
    }
    checker.addViolations(board, givens == null ? null : givens.main());
    Grid grid = board.main().grid();
    return new BoardResult(
        board.start().line(),
        board.id(),
        grid.filledCells(),
        grid.size() * grid.size(),
        checker.problems,
        checker.drawings);
  }

  /** Where each value says its own size, a puzzle and its answer may differ in theirs. */
  private static @Nullable Fault otherSize(Board board, @Nullable Board givens) {
    int size =
        (givens == null || givens.isMalformed() ? board : givens).grids().get(0).grid().size();
    for (PlacedGrid grid : board.grids()) {
      if (grid.grid().size() != size) {
        return new Fault(
            Fault.Kind.BOARD_LENGTH,
            grid.placeOf(new Cell(0, 0)),
            "this board has "
                + grid.grid().size()
                + " rows, but its puzzle has "
                + size
                + "; check which belong together");
      }
    }
    return null;
  }

  private void addFaults(Board board, List<Fault> ofGivens) {
    board.faults().forEach(fault -> problems.add(Problem.of(fault)));
    for (Fault fault : ofGivens) {
      Place answer =
          board.isMalformed()
              ? board.faults().get(0).place()
              : board.main().placeOf(new Cell(0, 0));
      problems.add(
          Problem.of(
              new Fault(
                  fault.kind(),
                  answer,
                  fault.cells(),
                  inGivens(fault.place()) + fault.message(),
                  fault.advice())));
    }
  }

  private void addViolations(Board board, @Nullable PlacedGrid givens) {
    PlacedGrid puzzle = board.puzzle();
    List<Grid> clues = new ArrayList<>(2);
    if (puzzle != null) {
      clues.add(puzzle.grid());
    }
    if (givens != null) {
      clues.add(givens.grid());
      for (Violation violation : RuleEngine.check(givens.grid(), Mode.PARTIAL)) {
        add(violation, inGivens(givens.placeOf(cellOf(violation))), board.main());
      }
    }
    for (PlacedGrid grid : board.grids()) {
      String answer = puzzle == null ? "" : "in the answer, ";
      switch (grid.role()) {
        case PUZZLE, OTHER_PUZZLE -> check(grid, "in the puzzle, ", List.of());
        case KEY -> check(grid, answer, givens == null ? List.of() : List.of(givens.grid()));
        case PLAIN, ANSWER -> check(grid, answer, clues);
        case CLUES -> {}
      }
    }
  }

  private void check(PlacedGrid placed, String prefix, List<Grid> clues) {
    Grid grid = placed.grid();
    Mode mode = settings.modeFor(placed.role());
    List<Violation> violations =
        new ArrayList<>(
            clues.isEmpty()
                ? RuleEngine.check(grid, mode)
                : RuleEngine.check(grid, mode, clues.get(0)));
    if (clues.size() > 1) {
      // Two puzzles apply; a cell that fails both is still one problem.
      for (Violation further : RuleEngine.check(grid, mode, clues.get(1))) {
        if (violations.stream()
            .noneMatch(
                known -> known.rule() == further.rule() && known.cells().equals(further.cells()))) {
          violations.add(further);
        }
      }
    }
    for (Violation violation : violations) {
      add(violation, prefix, placed);
    }
    if (!violations.isEmpty()) {
      drawings.add(
          new BoardResult.Drawing(
              grid,
              clues.isEmpty() ? grid : clues.get(0),
              violations,
              placed.alphabet().symbols(),
              Ruleset.classic(grid.boxHeight(), grid.boxWidth())));
    }
  }

  private void add(Violation violation, String prefix, PlacedGrid grid) {
    problems.add(
        new Problem(
            violation.rule().id(),
            Status.INVALID,
            () ->
                prefix
                    + violation.message(grid.alphabet().symbols())
                    + advice(violation, grid.grid()),
            grid.placeOf(cellOf(violation)),
            violation.cells(),
            0,
            ""));
  }

  /** Says so if a grid would keep the rules with its boxes turned. */
  private static String advice(Violation violation, Grid grid) {
    if (violation.rule() != Rule.DUPLICATE_IN_BOX || grid.boxHeight() == grid.boxWidth()) {
      return "";
    }
    Grid turned =
        Grid.of(
            grid.boxWidth(),
            grid.boxHeight(),
            Arrays.stream(grid.toArray()).flatMapToInt(Arrays::stream).toArray());
    return RuleEngine.check(turned, Mode.PARTIAL).isEmpty()
        ? "; if its boxes stand the other way, pass --box "
            + grid.boxWidth()
            + "x"
            + grid.boxHeight()
        : "";
  }

  /** A duplicate is placed where it first repeats; anything else at its first cell. */
  private static Cell cellOf(Violation violation) {
    return violation.cells().get(violation.rule().id().startsWith("duplicate") ? 1 : 0);
  }

  private String inGivens(@Nullable Place place) {
    return "in its puzzle at "
        + settings.givens()
        + (place == null ? "" : ":" + place.line() + ":" + place.column())
        + ", ";
  }
}
