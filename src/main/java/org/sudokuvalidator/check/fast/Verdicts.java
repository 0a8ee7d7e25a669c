package org.sudokuvalidator.check.fast;

import java.util.List;
import org.sudokuvalidator.core.Rule;
import org.sudokuvalidator.result.Status;
import org.sudokuvalidator.result.Tally;

/** The kernel's verdicts on the boards of one run, and their totals. */
public final class Verdicts {
  private final int[] verdicts;

  /** How many boards break just each set of rules. */
  private final int[] boards = new int[Kernel.PROBLEM];

  private long problems;
  private int lastValid;

  Verdicts(int[] verdicts) {
    this.verdicts = verdicts;
    for (int verdict : verdicts) {
      boards[verdict & (Kernel.PROBLEM - 1)]++;
      problems += verdict / Kernel.PROBLEM;
    }
    lastValid = verdicts.length;
    while (lastValid > 0 && !isValid(lastValid - 1)) {
      lastValid--;
    }
  }

  public boolean isValid(int index) {
    return verdicts[index] == 0;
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
    tally.addBoards(Status.VALID, boards[0], List.of(), 0);
    long unclaimed = problems;
    for (int rules = 1; rules < boards.length && problems > 0; rules++) {
      if (boards[rules] > 0) {
        int broken = rules;
        tally.addBoards(
            Status.INVALID,
            boards[rules],
            Kernel.RULES.stream()
                .filter(rule -> (broken >> Kernel.RULES.indexOf(rule) & 1) != 0)
                .map(Rule::id)
                .toList(),
            unclaimed);
        unclaimed = 0;
      }
    }
  }
}
