package org.sudokuvalidator.core.repeats;

/**
 * Sorts lines by colour, as far as a disguise can move them: lines within their chute, chutes by
 * their highest colour, and the side with the highest colour of all as the rows.
 */
final class LineOrder {
  /** The line that each line becomes. */
  final int[] places;

  private final BoardLines lines;
  private final long[] chuteColours;

  LineOrder(BoardLines lines) {
    this.lines = lines;
    places = new int[lines.count];
    chuteColours = new long[lines.chutes()];
  }

  /** No lines may be tied. Empty ones keep their order, which makes no difference to the board. */
  void sort(long[] colours) {
    int[] starts = lines.chuteStarts;
    int bands = lines.bands();
    int chutes = lines.chutes();
    for (int chute = 0; chute < chutes; chute++) {
      chuteColours[chute] = highest(colours, starts[chute], starts[chute + 1]);
    }
    boolean transposed =
        lines.canTranspose()
            && highest(chuteColours, 0, bands) < highest(chuteColours, bands, chutes);
    for (int chute = 0; chute < chutes; chute++) {
      boolean band = chute < bands;
      int rank = rank(chuteColours, chute, band ? 0 : bands, band ? bands : chutes);
      int start = starts[band == transposed ? bands + rank : rank];
      for (int line = starts[chute]; line < starts[chute + 1]; line++) {
        places[line] = start + rank(colours, line, starts[chute], starts[chute + 1]);
      }
    }
  }

  private static long highest(long[] colours, int from, int to) {
    long highest = 0;
    for (int index = from; index < to; index++) {
      highest = Math.max(highest, colours[index]);
    }
    return highest;
  }

  private static int rank(long[] colours, int index, int from, int to) {
    int rank = 0;
    for (int other = from; other < to; other++) {
      // Counts the lower colours and the equal ones before it, by signs: a branch would mispredict.
      rank += (int) ((colours[other] - colours[index] + ((other - index) >> 31)) >>> 63);
    }
    return rank;
  }
}
