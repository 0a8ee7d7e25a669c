package org.sudokuvalidator.check.fast;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.core.Cell;
import org.sudokuvalidator.core.Ruleset;
import org.sudokuvalidator.core.Unit;
import org.sudokuvalidator.input.board.Alphabet;

/**
 * Gives the verdict on a grid without making an object. It walks the ruleset's own table of units,
 * so it serves any size and variant.
 */
final class Kernel {
  private final int size;

  /** For each rule of a verdict, the cells of all its units, one unit after another. */
  private final int[][] members = new int[Verdicts.RULES.size()][0];

  /** The bits of the rules that have units. */
  private int present;

  /** For each byte, the bit of its value; 0 for a blank. */
  private final int[] bits = new int[256];

  /** Whether {@link FastBoard} can take the rows, columns and boxes. */
  private final boolean classic;

  private Kernel(Ruleset ruleset, Alphabet alphabet) {
    size = ruleset.size();
    for (Unit unit : ruleset.units()) {
      int rule = Verdicts.RULES.indexOf(unit.rule());
      int at = members[rule].length;
      members[rule] = Arrays.copyOf(members[rule], at + size);
      for (Cell cell : unit.cells()) {
        members[rule][at++] = cell.row() * size + cell.column();
      }
      present |= 1 << rule;
    }
    for (char c = '0'; c <= 'z'; c++) {
      bits[c] = alphabet.code(c) > 0 ? 1 << alphabet.code(c) : 0;
    }
    classic =
        size == 9 && alphabet.hasUsualSymbols() && (present & FastBoard.RULES) == FastBoard.RULES;
  }

  /** A kernel for a ruleset, or null if a verdict has no bit for one of its rules. */
  static @Nullable Kernel of(Ruleset ruleset, Alphabet alphabet) {
    return Verdicts.RULES.containsAll(ruleset.rules()) ? new Kernel(ruleset, alphabet) : null;
  }

  /** The verdict on the grid that starts at an index. */
  int check(byte[] cells, int start, boolean complete) {
    // FastBoard reads one byte past the board. A lone board has no such byte, and is checked sooner
    // without loading that class anyway.
    if (classic && start + FastBoard.BYTES_READ <= cells.length) {
      return FastBoard.check(cells, start, complete)
          + checkUnits(present & ~FastBoard.RULES, cells, start);
    }
    boolean hasBlanks = filled(cells, start) < size * size;
    return checkUnits(present, cells, start) + Verdicts.ofBlanks(hasBlanks ? 1 : 0, complete);
  }

  private int checkUnits(int rules, byte[] cells, int start) {
    int verdict = 0;
    for (int left = rules; left != 0; left &= left - 1) {
      int rule = Integer.numberOfTrailingZeros(left);
      verdict += Verdicts.of(rule, repeats(members[rule], cells, start));
    }
    return verdict;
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
      changed = ByteOps.changedClues(puzzle, start, kinds.blank, answer, answerStart, kinds.count);
    } else {
      for (int cell = 0; cell < kinds.count; cell++) {
        int clue = bits[puzzle[start + cell] & 0xff];
        changed += Integer.signum(clue & ~bits[answer[answerStart + cell] & 0xff]);
      }
    }
    return Verdicts.of(Verdicts.GIVEN_CHANGED, changed);
  }
}
