package org.sudokuvalidator.check;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.core.Cell;
import org.sudokuvalidator.core.Mode;
import org.sudokuvalidator.core.Rule;
import org.sudokuvalidator.core.RuleEngine;
import org.sudokuvalidator.core.Violation;
import org.sudokuvalidator.input.Board;
import org.sudokuvalidator.input.Fault;
import org.sudokuvalidator.input.Place;
import org.sudokuvalidator.input.PlacedGrid;

/** Runs boards through the rule engine, and turns their faults and violations into problems. */
final class BoardChecker {
  private final Settings settings;
  private final Findings findings;

  /** The rules that the current board has shown. */
  private final List<String> rules = new ArrayList<>();

  BoardChecker(Settings settings, Findings findings) {
    this.settings = settings;
    this.findings = findings;
  }

  /** Checks a board, against its puzzle from the givens if it has one there. */
  void check(Board board, @Nullable Board givens) throws IOException {
    rules.clear();
    Status status = Status.MALFORMED;
    if (board.isMalformed() || (givens != null && givens.isMalformed())) {
      addFaults(board, givens);
    } else {
      addViolations(board, givens == null ? null : givens.main());
      status = Status.INVALID;
    }
    Tally tally = findings.tally();
    if (rules.isEmpty()) {
      tally.addValidBoard(board.main().grid().filledCells());
    } else {
      tally.addBoards(status, 1);
      for (String rule : rules) {
        tally.addRule(rule, 1);
      }
    }
  }

  private void addFaults(Board board, @Nullable Board givens) throws IOException {
    for (Fault fault : board.faults()) {
      if (count(fault.kind().id(), Status.MALFORMED)) {
        findings.report(
            fault.kind().id(),
            Status.MALFORMED,
            fault.message().get(),
            fault.place(),
            fault.cells());
      }
    }
    for (Fault fault : givens == null ? List.<Fault>of() : givens.faults()) {
      if (count(fault.kind().id(), Status.MALFORMED)) {
        Place answer =
            board.isMalformed()
                ? board.faults().get(0).place()
                : board.main().placeOf(new Cell(0, 0));
        String message = inGivens(fault.place()) + fault.message().get();
        findings.report(fault.kind().id(), Status.MALFORMED, message, answer, fault.cells());
      }
    }
  }

  private void addViolations(Board board, @Nullable PlacedGrid givens) throws IOException {
    if (givens != null) {
      for (Violation violation : RuleEngine.check(givens.grid(), Mode.PARTIAL)) {
        if (count(violation.rule().id(), Status.INVALID)) {
          report(violation, inGivens(givens.placeOf(cellOf(violation))), board.main());
        }
      }
    }
    PlacedGrid puzzle = board.puzzle();
    if (puzzle != null) {
      add(RuleEngine.check(puzzle.grid(), Mode.PARTIAL), "in the puzzle, ", puzzle);
    }
    Mode mode = settings.modeFor(board.hasSolutions());
    for (PlacedGrid answer : board.grids()) {
      add(
          violations(answer, mode, puzzle, givens),
          puzzle == null ? "" : "in the answer, ",
          answer);
    }
  }

  private static List<Violation> violations(
      PlacedGrid answer, Mode mode, @Nullable PlacedGrid puzzle, @Nullable PlacedGrid givens) {
    PlacedGrid clues = puzzle == null ? givens : puzzle;
    if (clues == null) {
      return RuleEngine.check(answer.grid(), mode);
    }
    List<Violation> violations = RuleEngine.check(answer.grid(), mode, clues.grid());
    if (puzzle == null || givens == null) {
      return violations;
    }
    // Two puzzles apply; a cell that fails both is still one problem.
    List<Violation> all = new ArrayList<>(violations);
    for (Violation further : RuleEngine.check(answer.grid(), mode, givens.grid())) {
      if (violations.stream()
          .noneMatch(
              known -> known.rule() == further.rule() && known.cells().equals(further.cells()))) {
        all.add(further);
      }
    }
    return all;
  }

  private void add(List<Violation> violations, String prefix, PlacedGrid grid) throws IOException {
    boolean draw = !violations.isEmpty() && findings.wantsDrawing();
    for (Violation violation : violations) {
      if (count(violation.rule().id(), Status.INVALID)) {
        report(violation, prefix, grid);
      }
    }
    if (draw) {
      List<Cell> atFault = new ArrayList<>();
      for (Violation violation : violations) {
        atFault.addAll(violation.cells());
      }
      findings.draw(grid.grid(), atFault);
    }
  }

  private void report(Violation violation, String prefix, PlacedGrid grid) throws IOException {
    String message = prefix + violation.message(settings.read().alphabet().symbols());
    findings.report(
        violation.rule().id(),
        Status.INVALID,
        message,
        grid.placeOf(cellOf(violation)),
        violation.cells());
  }

  /** A duplicate is placed where it first repeats; anything else at its first cell. */
  private static Cell cellOf(Violation violation) {
    boolean duplicate =
        violation.rule() != Rule.INCOMPLETE && violation.rule() != Rule.GIVEN_CHANGED;
    return violation.cells().get(duplicate ? 1 : 0);
  }

  private String inGivens(@Nullable Place place) {
    String at = place == null ? "" : ":" + place.line().number() + ":" + place.column();
    return "in its puzzle at " + settings.givens() + at + ", ";
  }

  /** Counts a problem, and says whether it is also to be listed. */
  private boolean count(String rule, Status status) {
    if (!rules.contains(rule)) {
      rules.add(rule);
    }
    findings.tally().addProblem(status);
    return findings.hasRoom();
  }
}
