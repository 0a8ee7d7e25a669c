package org.sudokuvalidator.check.lane;

import java.util.List;
import org.sudokuvalidator.check.board.Repeats;
import org.sudokuvalidator.core.Rule;
import org.sudokuvalidator.result.Shown;
import org.sudokuvalidator.result.Status;
import org.sudokuvalidator.result.Tally;

/**
 * The totals of some verdicts. A verdict is an int: a bit for each of {@link #RULES} that a board
 * breaks, a bit for having blanks that are allowed, and above those its count of problems. Verdicts
 * on different rules add up.
 */
final class Verdicts {
  /** The rules that have a bit. A ruleset with any other rule is left to the rule engine. */
  static final List<Rule> RULES =
      List.of(
          Rule.DUPLICATE_IN_ROW,
          Rule.DUPLICATE_IN_COLUMN,
          Rule.DUPLICATE_IN_BOX,
          Rule.DUPLICATE_IN_DIAGONAL,
          Rule.DUPLICATE_IN_WINDOW,
          Rule.DUPLICATE_IN_REGION,
          Rule.INCOMPLETE,
          Rule.GIVEN_CHANGED);

  /** Stands for the verdict on a line that only its reader can judge. */
  static final int NOT_PLAIN = -1;

  static final int GIVEN_CHANGED = RULES.indexOf(Rule.GIVEN_CHANGED);
  private static final int INCOMPLETE = RULES.indexOf(Rule.INCOMPLETE);

  /** The bit after those of the rules is that of a repeated puzzle. */
  static final int REPEATED = RULES.size();

  private static final int UNFINISHED = 1 << (REPEATED + 1);
  private static final int PROBLEM = UNFINISHED << 1;

  private final long[] byRule = new long[REPEATED + 1];
  private long boards;
  private long invalid;
  private long unfinished;
  private long problems;
  private long lastValid;

  /** The verdict on one rule, given by its index. */
  static int of(int rule, int problems) {
    return problems * PROBLEM + (Integer.signum(problems) << rule);
  }

  /** The verdict on a grid's blanks, given as 1 if it has any and else 0. */
  static int ofBlanks(int any, boolean complete) {
    return any * (complete ? of(INCOMPLETE, 1) : UNFINISHED);
  }

  /**
   * The verdict on a puzzle beside its answer, where its blanks do not make the board unfinished.
   */
  static int asPuzzle(int verdict) {
    return verdict & ~UNFINISHED;
  }

  /** Merges the verdicts on two grids of one board. */
  static int both(int one, int other) {
    return ((one | other) & (PROBLEM - 1)) + (one & -PROBLEM) + (other & -PROBLEM);
  }

  static boolean hasProblem(int verdict) {
    return verdict >= PROBLEM;
  }

  void add(int verdict) {
    boards++;
    if (hasProblem(verdict)) {
      invalid++;
      problems += verdict / PROBLEM;
      for (int rules = verdict & (UNFINISHED - 1); rules != 0; rules &= rules - 1) {
        byRule[Integer.numberOfTrailingZeros(rules)]++;
      }
    } else {
      unfinished += verdict / UNFINISHED;
      lastValid = boards;
    }
  }

  long boards() {
    return boards;
  }

  /** The number of the last valid board among these, from 1; or 0. */
  long lastValid() {
    return lastValid;
  }

  Tally tally(boolean havePuzzles) {
    Tally tally = new Tally();
    tally.addValid(Shown.of(true, havePuzzles), boards - invalid - unfinished);
    tally.addValid(Shown.UNFINISHED, unfinished);
    if (invalid > 0) {
      tally.addBoards(Status.INVALID, invalid, problems);
    }
    for (int rule = 0; rule < byRule.length; rule++) {
      if (byRule[rule] > 0) {
        tally.addRule(rule == REPEATED ? Repeats.RULE : RULES.get(rule).id(), byRule[rule]);
      }
    }
    return tally;
  }
}
