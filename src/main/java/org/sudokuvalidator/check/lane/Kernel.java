package org.sudokuvalidator.check.lane;

import java.util.Arrays;
import org.sudokuvalidator.core.Cell;
import org.sudokuvalidator.core.Ruleset;
import org.sudokuvalidator.core.Unit;

/**
 * Gives the verdict on 81 bytes without making an object. It walks the ruleset's own table of
 * units.
 */
final class Kernel {
  private static final int SIZE = 9;

  /** For each rule of a verdict, the cells of all its units, one unit after another. */
  private final int[][] members = new int[Verdicts.RULES.size()][0];

  /** The bits of the rules that have units. */
  private int present;

  Kernel(Ruleset ruleset) {
    for (Unit unit : ruleset.units()) {
      int rule = Verdicts.RULES.indexOf(unit.rule());
      int at = members[rule].length;
      members[rule] = Arrays.copyOf(members[rule], at + SIZE);
      for (Cell cell : unit.cells()) {
        members[rule][at++] = cell.row() * SIZE + cell.column();
      }
      present |= 1 << rule;
    }
  }

  /**
   * Whether a board is digits with dots, or digits with zeros. Few zeros and no 9 may be values
   * from 0.
   */
  static boolean isPlain(byte[] bytes, int start) {
    return ByteOps.areDigitsOr('.', bytes, start)
        || (ByteOps.areDigitsOr('0', bytes, start)
            && (ByteOps.count('9', bytes, start) > 0
                || ByteOps.count('0', bytes, start) > 2 * SIZE));
  }

  /** The verdict on a plain board, which must have one more byte after it. */
  int check(byte[] bytes, int start, boolean complete) {
    if ((present & FastBoard.RULES) == FastBoard.RULES) {
      return FastBoard.check(bytes, start, complete)
          + checkUnits(present & ~FastBoard.RULES, bytes, start);
    }
    int blanks = ByteOps.CELLS - ByteOps.filled(bytes, start);
    return checkUnits(present, bytes, start) + Verdicts.ofBlanks(Integer.signum(blanks), complete);
  }

  private int checkUnits(int rules, byte[] bytes, int start) {
    int verdict = 0;
    for (int left = rules; left != 0; left &= left - 1) {
      int rule = Integer.numberOfTrailingZeros(left);
      verdict += Verdicts.of(rule, repeats(members[rule], bytes, start));
    }
    return verdict;
  }

  /** How many values repeat, in all the units of one rule. */
  private static int repeats(int[] units, byte[] bytes, int start) {
    int count = 0;
    for (int unit = 0; unit < units.length; unit += SIZE) {
      int seen = 0;
      int repeated = 0;
      for (int member = unit; member < unit + SIZE; member++) {
        int bit = FastBoard.bit(bytes[start + units[member]] & 0xf);
        repeated |= seen & bit;
        seen |= bit;
      }
      count += Integer.bitCount(repeated);
    }
    return count;
  }
}
