package org.sudokuvalidator.check.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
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
import org.sudokuvalidator.input.board.PlacedGrid;
import org.sudokuvalidator.input.board.Role;
import org.sudokuvalidator.input.board.Variants;
import org.sudokuvalidator.input.places.Place;
import org.sudokuvalidator.input.rules.RegionMaps;
import org.sudokuvalidator.result.BoardResult;
import org.sudokuvalidator.result.Problem;
import org.sudokuvalidator.result.Shown;
import org.sudokuvalidator.result.Status;

/** Runs one board through the rule engine, and turns its faults and violations into problems. */
public final class BoardChecker {
  private final Board board;
  private final Ruleset rules;
  private final Settings settings;
  private final List<Problem> problems = new ArrayList<>();
  private final List<BoardResult.Drawing> drawings = new ArrayList<>();

  private BoardChecker(Board board, Ruleset rules, Settings settings) {
    this.board = board;
    this.rules = rules;
    this.settings = settings;
  }

  /** Checks a board, against its puzzle from the givens if it has one there. */
  public static BoardResult check(Board board, @Nullable Board givens, Settings settings) {
    if (board.isMalformed() || (givens != null && givens.isMalformed())) {
      return malformed(board, givens == null ? List.of() : givens.faults(), settings);
    }
    Variants variants =
        settings
            .read()
            .variants()
            .plus(givens == null ? Variants.NONE : givens.variants())
            .plus(board.variants());
    Fault misfit = misfit(board, givens, variants, settings);
    if (misfit != null) {
      return malformed(board.spoiltBy(misfit), List.of(), settings);
    }
    BoardChecker checker =
        new BoardChecker(board, variants.rulesetFor(board.main().shape()), settings);
    checker.addViolations(givens == null ? null : givens.main());
    Grid grid = board.main().grid();
    return new BoardResult(
        board.at().line(),
        board.id(),
        grid.filledCells(),
        grid.size() * grid.size(),
        shown(board, givens != null),
        checker.problems,
        checker.drawings,
        board.extents());
  }

  private static Shown shown(Board board, boolean hasGivens) {
    PlacedGrid main = board.main();
    boolean full = main.isFull();
    for (PlacedGrid grid : board.grids()) {
      full &= grid.role() != Role.ANSWER || grid.isFull();
    }
    PlacedGrid puzzle = board.puzzle();
    return Shown.of(
        full,
        hasGivens || (puzzle != null && puzzle.role() != Role.KEY && !main.role().givesClues()));
  }

  private static BoardResult malformed(Board board, List<Fault> ofGivens, Settings settings) {
    List<Problem> problems = new ArrayList<>(board.faults().stream().map(Problem::of).toList());
    for (Fault fault : ofGivens) {
      Place answer =
          board.isMalformed()
              ? board.faults().get(0).place()
              : board.main().placeOf(new Cell(0, 0));
      problems.add(
          Problem.of(
              fault.retold(
                  answer, inGivens(fault.place(), settings) + fault.message(), fault.advice())));
    }
    return new BoardResult(
        board.at().line(),
        board.id(),
        0,
        0,
        Shown.UNFINISHED,
        problems,
        List.of(),
        board.extents());
  }

  /** Why a board's grids, its puzzle and its rules cannot be checked together, if that is so. */
  private static @Nullable Fault misfit(
      Board board, @Nullable Board givens, Variants variants, Settings settings) {
    int size = (givens == null ? board : givens).grids().get(0).grid().size();
    for (PlacedGrid grid : board.grids()) {
      if (grid.grid().size() != size) {
        String sizes = "this board has " + grid.grid().size() + " rows, but its puzzle has " + size;
        return new Fault(
            Fault.Kind.BOARD_LENGTH,
            grid.placeOf(new Cell(0, 0)),
            sizes + "; check which belong together");
      }
    }
    // A jigsaw in the givens may lack a region map, since its answer may supply one.
    if (variants.lacksMap() && !settings.read().puzzlesOnly()) {
      String map = "each of " + size + " labels on one patch of " + size + " cells";
      return new Fault(
              Fault.Kind.BAD_RULES,
              board.start(),
              "this jigsaw has no region map; put one beside it, with " + map)
          .advising(", or pass --regions");
    }
    try {
      variants.rulesetFor(board.main().shape());
      return null;
    } catch (IllegalArgumentException e) {
      return new Fault(Fault.Kind.BAD_RULES, board.start(), String.valueOf(e.getMessage()));
    }
  }

  private void addViolations(@Nullable PlacedGrid givens) {
    PlacedGrid puzzle = board.puzzle();
    List<Grid> clues = new ArrayList<>(2);
    if (puzzle != null) {
      clues.add(puzzle.grid());
    }
    if (givens != null) {
      clues.add(givens.grid());
      for (Violation violation : RuleEngine.check(givens.grid(), Mode.PARTIAL, rules)) {
        add(violation, inGivens(givens.placeOf(cellOf(violation)), settings), board.main());
      }
    }
    String answer = puzzle == null ? "" : "in the answer, ";
    for (PlacedGrid grid : board.grids()) {
      switch (grid.role()) {
        case PUZZLE, OTHER_PUZZLE ->
            check(grid, board.grids().size() > 1 ? "in the puzzle, " : "", List.of());
        case KEY -> check(grid, answer, cluesOfKey(givens));
        case COPY -> check(grid, "in the copy of the puzzle, ", clues);
        case PLAIN, ANSWER -> check(grid, answer, clues);
        case CLUES -> {}
      }
    }
  }

  /**
   * The grids whose values a key must keep. An answer must equal its key, so if both may have
   * blanks, the key is also checked against the answer.
   */
  private List<Grid> cluesOfKey(@Nullable PlacedGrid givens) {
    List<Grid> clues = new ArrayList<>(2);
    if (givens != null) {
      clues.add(givens.grid());
    }
    if (settings.modeFor(Role.KEY) == Mode.PARTIAL && board.main().keeps(board.grids().get(0))) {
      clues.add(board.main().grid());
    }
    return clues;
  }

  private void check(PlacedGrid placed, String prefix, List<Grid> clues) {
    Grid grid = placed.grid();
    Mode mode = settings.modeFor(placed.role());
    List<Violation> violations =
        clues.isEmpty()
            ? RuleEngine.check(grid, mode, rules)
            : RuleEngine.check(grid, mode, clues.get(0), rules);
    if (clues.size() > 1) {
      violations = new ArrayList<>(violations);
      // Two puzzles apply; a cell that fails both is still one problem.
      for (Violation further : RuleEngine.check(grid, mode, clues.get(1), rules)) {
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
              rules));
    }
  }

  private void add(Violation violation, String prefix, PlacedGrid grid) {
    boolean first = problems.isEmpty();

    Supplier<String> message =
        () -> prefix + violation.message(grid.alphabet().symbols()) + (first ? advice() : "");
    problems.add(
        new Problem(
            violation.rule().id(),
            Status.INVALID,
            message,
            first ? board.standing().cure() : "",
            () -> Optional.of(grid.placeOf(cellOf(violation))),
            violation.cells(),
            0,
            ""));
  }

  /** A hint at the option to pass if the board may have been checked by the wrong rules. */
  private String advice() {
    for (PlacedGrid placed : board.grids()) {
      if (RegionMaps.isMap(placed.grid())) {
        return "; if a grid here is a region map, pass --variant jigsaw";
      }
    }
    Grid grid = board.main().grid();
    if (grid.boxHeight() == grid.boxWidth()
        || problems.stream()
            .anyMatch(problem -> !problem.rule().equals(Rule.DUPLICATE_IN_BOX.id()))) {
      return "";
    }
    Ruleset turned =
        Ruleset.classic(/* boxHeight= */ grid.boxWidth(), /* boxWidth= */ grid.boxHeight());
    return RuleEngine.check(grid, Mode.PARTIAL, turned).isEmpty()
        ? "; if its boxes stand the other way, pass --box "
            + grid.boxWidth()
            + "x"
            + grid.boxHeight()
        : "";
  }

  /** The cell to report: the second cell of a duplicate, or the first of any other violation. */
  private static Cell cellOf(Violation violation) {
    return switch (violation.rule()) {
      case INCOMPLETE, GIVEN_CHANGED, CAGE_SUM -> violation.cells().get(0);
      default -> violation.cells().get(1);
    };
  }

  private static String inGivens(@Nullable Place place, Settings settings) {
    return "in its puzzle at "
        + settings.givens()
        + (place == null ? "" : ":" + place.line() + ":" + place.column())
        + ", ";
  }
}
