package org.sudokuvalidator.input.text.sniff;

import java.util.List;
import org.sudokuvalidator.input.board.Span;

/**
 * Shortens a head that only repeats itself. Sniffing all of it would change no vote, and would take
 * longer than checking a million boards.
 */
final class Heads {
  /** Titles and headers stand within this many lines of the top. */
  private static final int TOP = 16;

  /** Enough lines to outvote the top, and to hold two of the largest grids. */
  private static final int KEPT = 80;

  private static final int LONGEST_ID = 8;

  private Heads() {}

  /** The first lines, if all below the top are empty or have one form; else the whole head. */
  static List<Span> telling(List<Span> head) {
    String form = "";
    int kept = 0;
    for (int index = TOP; index < head.size(); index++) {
      String text = head.get(index).text();
      if (!text.isEmpty()) {
        String own = formOf(text);
        if (!form.isEmpty() && !own.equals(form)) {
          return head;
        }
        form = own;
        kept += index < KEPT ? 1 : 0;
      }
    }
    return kept > TOP && head.size() > KEPT ? head.subList(0, KEPT) : head;
  }

  /**
   * A line with each run of digits and dots as its length, or as one mark if it is as short as an
   * id.
   */
  private static String formOf(String line) {
    StringBuilder form = new StringBuilder();
    int run = 0;
    for (char c : (line + "\n").toCharArray()) {
      if ((c >= '0' && c <= '9') || c == '.') {
        run++;
      } else {
        form.append(run == 0 ? "" : run < LONGEST_ID ? "#" : Integer.toString(run)).append(c);
        run = 0;
      }
    }
    return form.toString();
  }
}
