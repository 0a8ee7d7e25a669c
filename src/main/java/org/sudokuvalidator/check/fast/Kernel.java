package org.sudokuvalidator.check.fast;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.core.Rule;
import org.sudokuvalidator.core.Ruleset;
import org.sudokuvalidator.core.Unit;
import org.sudokuvalidator.input.board.Alphabet;

/**
 * Says which rules a grid breaks, and in how many places, without making an object. It walks the
 * ruleset's own table of units, so it serves any size and variant.
 *
 * <p>A verdict is an int: a bit for each of {@link #RULES}, and above those the count of problems.
 */
final class Kernel {
  /** Those that it can check. A ruleset with any other is left to the rule engine. */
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

  static final int PROBLEM = 1 << RULES.size();
  private static final int INCOMPLETE = 1 << RULES.indexOf(Rule.INCOMPLETE);
  private static final int GIVEN_CHANGED = 1 << RULES.indexOf(Rule.GIVEN_CHANGED);
  private static final int UNIT_RULES = INCOMPLETE - 1;

  private final int size;

  /** For each rule, the cells of all its units, one unit after another. */
  private volatile int @Nullable [][] members;

  private final Ruleset ruleset;

  /** The rules that have units. */
  private final int present;

  /** For each byte, the bit of its value; 0 for a blank. */
  private final int[] bits = new int[256];

  /** Whether {@link FastBoard} can clear rows, columns and boxes first. */
  private final boolean classic;

  private Kernel(Ruleset ruleset, Alphabet alphabet) {
    size = ruleset.size();
    int rules = 0;
    this.ruleset = ruleset;
    for (Rule rule : ruleset.rules()) {
      rules |= 1 << RULES.indexOf(rule);
    }
    present = rules;
    for (char c = '0'; c <= 'z'; c++) {
      bits[c] = alphabet.code(c) > 0 ? 1 << alphabet.code(c) : 0;
    }
    classic =
        size == 9
            && alphabet.hasUsualSymbols()
            && (present & FastBoard.CLASHES) == FastBoard.CLASHES;
  }

  /** Null unless it knows every rule of the ruleset. */
  static @Nullable Kernel of(Ruleset ruleset, Alphabet alphabet) {
    return RULES.containsAll(ruleset.rules()) ? new Kernel(ruleset, alphabet) : null;
  }

  /** Two verdicts on one board as one. */
  static int both(int one, int other) {
    return ((one | other) & (PROBLEM - 1)) + (one & -PROBLEM) + (other & -PROBLEM);
  }

  /** The verdict on the grid that starts at an index. */
  int check(byte[] cells, int start, boolean complete) {
    int flags =
        classic
            ? FastBoard.check(cells, start)
            : UNIT_RULES | (complete && hasBlank(cells, start) ? FastBoard.BLANKS : 0);
    int verdict = complete && (flags & FastBoard.BLANKS) != 0 ? INCOMPLETE + PROBLEM : 0;
    for (int left = present & (flags | ~FastBoard.CLASHES); left != 0; left &= left - 1) {
      int repeats = repeats(members()[Integer.numberOfTrailingZeros(left)], cells, start);
      verdict += repeats * PROBLEM + (repeats == 0 ? 0 : Integer.lowestOneBit(left));
    }
    return verdict;
  }

  /** Made on first use, since a valid classic board does without them. */
  private int[][] members() {
    int[][] known = members;
    if (known == null) {
      List<Unit> units = ruleset.units();
      known =
          RULES.stream()
              .map(
                  rule ->
                      units.stream()
                          .filter(unit -> unit.rule() == rule)
                          .flatMap(unit -> unit.cells().stream())
                          .mapToInt(cell -> cell.row() * size + cell.column())
                          .toArray())
              .toArray(int[][]::new);
      members = known;
    }
    return known;
  }

  /** How many values repeat, in all the units of one rule. */
  private int repeats(int[] units, byte[] cells, int start) {
    int count = 0;
    for (int unit = 0; unit < units.length; unit += size) {
      int seen = 0;
      int repeated = 0;
      for (int member = unit; member < unit + size; member++) {
        int bit = bits[cells[start + units[member]] & 0xff];
        repeated |= seen & bit;
        seen |= bit;
      }
      count += Integer.bitCount(repeated);
    }
    return count;
  }

  private boolean hasBlank(byte[] cells, int start) {
    return filled(cells, start) < size * size;
  }

  int filled(byte[] cells, int start) {
    int filled = 0;
    for (int at = start; at < start + size * size; at++) {
      filled += Integer.signum(bits[cells[at] & 0xff]);
    }
    return filled;
  }

  /** The verdict on the clues that an answer has changed. */
  int changedClues(byte[] puzzle, int start, CellBytes kinds, byte[] answer, int answerStart) {
    int changed = 0;
    if (kinds.digits) {
      changed = Words.changedClues(puzzle, start, kinds.blank, answer, answerStart, kinds.count);
    } else {
      for (int cell = 0; cell < kinds.count; cell++) {
        int clue = bits[puzzle[start + cell] & 0xff];
        changed += Integer.signum(clue & ~bits[answer[answerStart + cell] & 0xff]);
      }
    }
    return changed == 0 ? 0 : changed * PROBLEM + GIVEN_CHANGED;
  }
}
