package org.sudokuvalidator.check.fast;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.core.Ruleset;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Role;
import org.sudokuvalidator.input.board.Variants;
import org.sudokuvalidator.result.BoardResult;

/** Gives the kernel's verdict on each board of a run. It checks each grid as its role says. */
public final class RunChecker {
  private static final Kernel CLASSIC =
      Objects.requireNonNull(Kernel.of(Ruleset.classic(3, 3), ReadOptions.standard().alphabet()));

  private final Template template;
  private final Kernel kernel;
  private final boolean[] complete;

  /** Whether the first grid of a record gives the clues of the others. */
  private final boolean paired;

  private RunChecker(Template template, Kernel kernel, Set<Role> completeRoles) {
    this.template = template;
    this.kernel = kernel;
    complete = new boolean[template.slots.length];
    for (int slot = 0; slot < complete.length; slot++) {
      complete[slot] = completeRoles.contains(template.slots[slot].role);
    }
    paired = template.slots[0].role.givesClues();
  }

  /**
   * A checker for runs of one form, or null if the kernel does not know all their rules.
   *
   * @param completeRoles those whose grids may have no blank
   */
  public static @Nullable RunChecker of(Run run, Variants ofRun, Set<Role> completeRoles) {
    Template template = run.template;
    Variants variants = ofRun.plus(template.sample.variants());
    Alphabet alphabet = template.shape.alphabet();
    try {
      Kernel kernel =
          variants.isClassic() && alphabet.size() == 9 && alphabet.hasUsualSymbols()
              ? CLASSIC
              : Kernel.of(variants.rulesetFor(template.shape), alphabet);
      return kernel == null || variants.lacksMap()
          ? null
          : new RunChecker(template, kernel, completeRoles);
    } catch (IllegalArgumentException explainedForEachBoard) {
      return null;
    }
  }

  /** Whether it is the checker for a run. */
  public boolean serves(Run run) {
    return run.template == template;
  }

  /** Whether boards of its form can be checked against givens of another. */
  public boolean takes(Puzzles puzzles) {
    return puzzles.isNone()
        || (template.slots.length == 1 && puzzles.fit(template.shape.alphabet()));
  }

  /** The verdicts on a run. */
  public Verdicts check(Run run, Puzzles givens) {
    int[] verdicts = new int[run.size()];
    for (int index = 0; index < verdicts.length; index++) {
      verdicts[index] =
          givens.isNone() ? check(run, index * complete.length) : check(run, index, givens);
    }
    return new Verdicts(verdicts);
  }

  private int check(Run run, int first) {
    if (!paired && complete.length == 1) {
      return kernel.check(run.cells, run.grids[first], complete[0]);
    }
    int verdict = 0;
    boolean vouched = false;
    for (int slot = 1; slot < complete.length; slot++) {
      int own = kernel.check(run.cells, run.grids[first + slot], complete[slot]);
      if (paired && template.slots[slot].role != Role.OTHER_PUZZLE) {
        own +=
            kernel.changedClues(
                run.cells,
                run.grids[first],
                template.slots[0].cells,
                run.cells,
                run.grids[first + slot]);
        // The clues of a valid answer cannot clash.
        vouched |= own == 0;
      }
      verdict = Verdicts.both(verdict, own);
    }
    return vouched && !complete[0]
        ? verdict
        : Verdicts.both(verdict, kernel.check(run.cells, run.grids[first], complete[0]));
  }

  private int check(Run run, int index, Puzzles givens) {
    int answer = run.grids[index];
    int verdict =
        kernel.check(run.cells, answer, complete[0])
            + kernel.changedClues(
                givens.cells(), givens.start(index), givens.kinds(), run.cells, answer);
    return verdict == 0
        ? 0
        : Verdicts.both(verdict, kernel.check(givens.cells(), givens.start(index), false));
  }

  /** The result of a board whose verdict is that it is valid. */
  public BoardResult valid(Run run, int index) {
    int main = index * complete.length + template.mainSlot;
    return new BoardResult(
        run.lineOf(index),
        run.idOf(index),
        kernel.filled(run.cells, run.grids[main]),
        template.slots[0].cells.count,
        List.of(),
        List.of());
  }
}
