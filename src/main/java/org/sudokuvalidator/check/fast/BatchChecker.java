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

/** Gives the kernel's verdict on each board of a batch. It checks each grid as its role says. */
public final class BatchChecker {
  private static final Kernel CLASSIC =
      Objects.requireNonNull(Kernel.of(Ruleset.classic(3, 3), ReadOptions.standard().alphabet()));

  private final Template template;
  private final Kernel kernel;
  private final boolean[] complete;

  /** Whether the first grid of a record gives the clues of the others. */
  private final boolean paired;

  private BatchChecker(Template template, Kernel kernel, Set<Role> completeRoles) {
    this.template = template;
    this.kernel = kernel;
    complete = new boolean[template.slots.length];
    for (int slot = 0; slot < complete.length; slot++) {
      complete[slot] = completeRoles.contains(template.slots[slot].role);
    }
    paired = complete.length > 1 && template.slots[0].role.givesClues();
  }

  /**
   * A checker for batches with this one's template, or null if the kernel lacks one of the rules.
   *
   * @param completeRoles the roles whose grids may have no blank
   */
  public static @Nullable BatchChecker of(
      BoardBatch batch, Variants ofRun, Set<Role> completeRoles) {
    Template template = batch.template;
    Variants variants = ofRun.plus(template.sample.variants());
    Alphabet alphabet = template.shape.alphabet();
    try {
      Kernel kernel =
          variants.isClassic() && alphabet.size() == 9 && alphabet.hasUsualSymbols()
              ? CLASSIC
              : Kernel.of(variants.rulesetFor(template.shape), alphabet);
      boolean partialKey = template.slots[0].role == Role.KEY && !completeRoles.contains(Role.KEY);
      return kernel == null || variants.lacksMap() || partialKey
          ? null
          : new BatchChecker(template, kernel, completeRoles);
    } catch (IllegalArgumentException explainedForEachBoard) {
      return null;
    }
  }

  /** Whether this checker was made for the template of a batch. */
  public boolean serves(BoardBatch batch) {
    return batch.template == template;
  }

  /** Whether the kernel can check this template's boards against these puzzles. */
  public boolean takes(Puzzles puzzles) {
    return puzzles.isNone()
        || (template.slots.length == 1 && puzzles.fit(template.shape.alphabet()));
  }

  /** The verdicts on a batch. It goes through the batch once for each grid of a record. */
  public Verdicts check(BoardBatch batch, Puzzles givens) {
    int[] verdicts = new int[batch.size()];
    Puzzles puzzles = paired ? Puzzles.firstOf(batch) : givens;
    for (int slot = paired ? 1 : 0; slot < complete.length; slot++) {
      addBrokenUnits(batch, slot, verdicts);
      if (!puzzles.isNone() && template.slots[slot].role != Role.OTHER_PUZZLE) {
        addChangedClues(batch, slot, puzzles, verdicts);
      }
    }
    if (!puzzles.isNone()) {
      addFaultsOf(puzzles, verdicts);
    }
    boolean ownPuzzle = template.slots[0].role == Role.PUZZLE && template.mainSlot > 0;
    return new Verdicts(verdicts, ownPuzzle || !givens.isNone());
  }

  private void addBrokenUnits(BoardBatch batch, int slot, int[] verdicts) {
    // Only the blanks of an answer make a record unfinished.
    int kept =
        slot == template.mainSlot || template.slots[slot].role == Role.ANSWER
            ? -1
            : ~Verdicts.UNFINISHED;
    for (int index = 0; index < verdicts.length; index++) {
      int verdict = kernel.check(batch.cells, batch.start(index, slot), complete[slot]) & kept;
      verdicts[index] = Verdicts.both(verdicts[index], verdict);
    }
  }

  private void addChangedClues(BoardBatch batch, int slot, Puzzles puzzles, int[] verdicts) {
    byte[] clues = puzzles.cells();
    CellBytes kinds = puzzles.kinds();
    for (int index = 0; index < verdicts.length; index++) {
      int verdict =
          kernel.changedClues(
              clues, puzzles.start(index), kinds, batch.cells, batch.start(index, slot));
      verdicts[index] = Verdicts.both(verdicts[index], verdict);
    }
  }

  /**
   * Checks the puzzles themselves. Most can be skipped, since clues that a valid answer keeps
   * cannot clash.
   */
  private void addFaultsOf(Puzzles puzzles, int[] verdicts) {
    boolean full = paired && complete[0];
    boolean isMain = paired && template.mainSlot == 0;
    boolean vouched = !full && !isMain;
    int kept = isMain ? -1 : ~Verdicts.UNFINISHED;
    for (int index = 0; index < verdicts.length; index++) {
      if (Verdicts.hasProblem(verdicts[index]) || !vouched) {
        int verdict = kernel.check(puzzles.cells(), puzzles.start(index), full) & kept;
        verdicts[index] = Verdicts.both(verdicts[index], verdict);
      }
    }
  }

  /** The result of a board whose verdict is that it is valid. */
  public BoardResult valid(BoardBatch batch, int index, Verdicts verdicts) {
    int cells = template.slots[0].cells.count;
    int filled =
        complete[template.mainSlot]
            ? cells
            : kernel.filled(batch.cells, batch.start(index, template.mainSlot));
    return new BoardResult(
        batch.lineOf(index),
        batch.idOf(index),
        filled,
        cells,
        verdicts.shown(index),
        List.of(),
        List.of());
  }
}
