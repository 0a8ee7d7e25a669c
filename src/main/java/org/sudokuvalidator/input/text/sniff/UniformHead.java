package org.sudokuvalidator.input.text.sniff;

import java.util.List;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.table.Schema;

/**
 * Shortens a head whose lines all look alike, as in a plain list of puzzles. The lines that are cut
 * would vote as the others do, and sniffing them takes longer than checking a million boards, since
 * Java has not compiled the code yet.
 */
final class UniformHead {
  /** This many lines at the top may differ, since titles and headers stand there. */
  private static final int TOP = 16;

  /** Enough lines to infer a schema, and to hold two of the largest grids. */
  private static final int KEPT = TOP + Schema.SAMPLE;

  /** Numbers shorter than this are alike whatever their length, as the ids 9 and 10 are. */
  private static final int SHORTEST_BOARD_PART = 8;

  private UniformHead() {}

  /** The first lines, if all those below the top have one form; otherwise the whole head. */
  static List<Span> shortened(List<Span> head) {
    if (head.size() <= KEPT || head.get(TOP).text().isBlank()) {
      return head;
    }
    String form = formOf(head.get(TOP).text());
    for (Span line : head.subList(TOP, head.size())) {
      if (!formOf(line.text()).equals(form)) {
        return head;
      }
    }
    return head.subList(0, KEPT);
  }

  /** The form of {@code q17,53..7....} and 72 more cells is {@code q#,81}. */
  private static String formOf(String line) {
    StringBuilder form = new StringBuilder();
    int run = 0;
    for (char c : (line + "\n").toCharArray()) {
      if ((c >= '0' && c <= '9') || c == '.') {
        run++;
      } else {
        form.append(run == 0 ? "" : run < SHORTEST_BOARD_PART ? "#" : Integer.toString(run))
            .append(c);
        run = 0;
      }
    }
    return form.toString();
  }
}
