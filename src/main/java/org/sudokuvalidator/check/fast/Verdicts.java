package org.sudokuvalidator.check.fast;

import java.util.List;
import org.sudokuvalidator.core.Rule;
import org.sudokuvalidator.result.Shown;
import org.sudokuvalidator.result.Status;
import org.sudokuvalidator.result.Tally;

/**
 * The verdicts on the boards of one batch, and their totals. A verdict is an int: a bit for each of
 * {@link #RULES} that a board breaks, a bit for having blanks that are allowed, and above those its
 * count of problems. Verdicts on different rules add up.
 */
public final class Verdicts {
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

  static final int INCOMPLETE = RULES.indexOf(Rule.INCOMPLETE);
  static final int GIVEN_CHANGED = RULES.indexOf(Rule.GIVEN_CHANGED);
  static final int UNFINISHED = 1 << RULES.size();
  private static final int PROBLEM = UNFINISHED << 1;
  private final int[] verdicts;

  /** The number of boards for each combination of verdict bits. */
  private final int[] boards = new int[PROBLEM];

  private final boolean havePuzzles;
  private long problems;
  private int lastValid;

  Verdicts(int[] verdicts, boolean havePuzzles) {
    this.verdicts = verdicts;
    this.havePuzzles = havePuzzles;
    for (int verdict : verdicts) {
      boards[verdict & (PROBLEM - 1)]++;
      problems += verdict / PROBLEM;
    }
    lastValid = verdicts.length;
    while (lastValid > 0 && !isValid(lastValid - 1)) {
      lastValid--;
    }
  }

  /** The verdict on one rule, given by its index. */
  static int of(int rule, int problems) {
    return problems * PROBLEM + (Integer.signum(problems) << rule);
  }

  /** Merges the verdicts on two grids of one board. */
  static int both(int one, int other) {
    return ((one | other) & (PROBLEM - 1)) + (one & -PROBLEM) + (other & -PROBLEM);
  }

  public boolean isValid(int index) {
    return verdicts[index] < PROBLEM;
  }

  /** What a valid board was shown to be. */
  Shown shown(int index) {
    return Shown.of(verdicts[index] != UNFINISHED, havePuzzles);
  }

  /** The verdict on a grid's blanks, given as 1 if it has any and else 0. */
  static int ofBlanks(int any, boolean complete) {
    return any * (complete ? of(INCOMPLETE, 1) : UNFINISHED);
  }

  static boolean hasProblem(int verdict) {
    return verdict >= PROBLEM;
  }

  public boolean areAllValid() {
    return problems == 0;
  }

  /** The number of the last valid board, from 1; or 0. */
  public int lastValid() {
    return lastValid;
  }

  /** Counts all the boards, for a report that lists none of them. */
  public void addTo(Tally tally) {
    tally.addValid(Shown.of(true, havePuzzles), boards[0]);
    tally.addValid(Shown.UNFINISHED, boards[UNFINISHED]);
    long unclaimed = problems;
    for (int rules = 1; rules < boards.length && problems > 0; rules++) {
      if (boards[rules] > 0 && rules != UNFINISHED) {
        int broken = rules;
        tally.addBoards(
            Status.INVALID,
            boards[rules],
            RULES.stream()
                .filter(rule -> (broken >> RULES.indexOf(rule) & 1) != 0)
                .map(Rule::id)
                .toList(),
            unclaimed);
        unclaimed = 0;
      }
    }
  }
}
