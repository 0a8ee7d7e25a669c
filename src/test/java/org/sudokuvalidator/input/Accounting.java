package org.sudokuvalidator.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.places.Extent;

/** An account of a text that is kept apart from the readers, to show that they drop nothing. */
public final class Accounting {
  private static final Pattern DECORATION = Pattern.compile("(?i)\\W*(```|~~~|sep=).*");

  private static final Pattern NO_TITLE =
      Pattern.compile("|sep|csv|012345678|123456789|ABCDEFGHI|V1V2V3V4V5V6V7V8V9");

  private Accounting() {}

  /** The numbers of the lines with a word or several digits that no entry accounts for. */
  public static List<Integer> unseenLines(String text, ReadOptions options, boolean saidOnly) {
    List<String> lines = text.lines().toList();
    BitSet seen = new BitSet();
    int malformedFrom = 0;
    for (Entry entry : Reading.entries(text.getBytes(UTF_8), options)) {
      if (entry instanceof Board board) {
        int start = (int) board.start().line();
        // The titles of a pair have done their work, and are not passed over.
        if (board.puzzle() != null || board.isMalformed()) {
          board
              .extents()
              .forEach(extent -> seen.set(titleOf(extent, lines), (int) extent.last() + 1));
        }
        // A malformed board does not say where it ends, so it covers all up to the next good one.
        if (malformedFrom > 0 && !board.isMalformed()) {
          seen.set(malformedFrom, Math.max(malformedFrom, start));
        }
        malformedFrom = !board.isMalformed() ? 0 : malformedFrom > 0 ? malformedFrom : start;
        board
            .grids()
            .forEach(
                grid ->
                    IntStream.range(0, options.cells())
                        .forEach(
                            cell -> seen.set((int) grid.written().apply(cell).place().line())));
      } else if (entry instanceof PassedOver part && (isSaid(part) || !saidOnly)) {
        seen.set((int) part.place().line());
      } else if (entry instanceof Fault) {
        return List.of();
      }
    }
    return IntStream.range(1, malformedFrom > 0 ? malformedFrom : lines.size() + 1)
        .filter(number -> !seen.get(number))
        .filter(
            number ->
                lines.get(number - 1).replaceAll("\\P{Alnum}", "").length() > 1
                    && !DECORATION.matcher(lines.get(number - 1)).matches())
        .boxed()
        .toList();
  }

  /** The ledger reports a count of boards if it is wrong. */
  private static boolean isSaid(PassedOver part) {
    return part.isReported() || part.kind() == PassedOver.Kind.COUNT;
  }

  /**
   * The number of the nearest line above a grid that says anything, apart from its column labels.
   */
  private static int titleOf(Extent extent, List<String> lines) {
    int number = (int) extent.first() - 1;
    while (number > 1
        && NO_TITLE.matcher(lines.get(number - 1).replaceAll("\\P{Alnum}", "")).matches()) {
      number--;
    }
    return Math.max(number, 1);
  }
}
