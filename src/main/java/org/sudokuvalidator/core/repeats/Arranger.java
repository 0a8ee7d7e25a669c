package org.sudokuvalidator.core.repeats;

/**
 * Moves the lines of puzzles of one shape into a standard order. Colours alone settle that for most
 * puzzles, cycles for most full boards, and a search for the rest.
 */
final class Arranger {
  private final BoardLines lines;
  private final Colouring colouring;
  private final LineOrder order;
  private final Cycles cycles;
  private final TieSearch search;
  private final Renaming renaming = new Renaming();

  Arranger(BoardLines lines) {
    this.lines = lines;
    colouring = new Colouring(lines);
    order = new LineOrder(lines);
    cycles = new Cycles(lines);
    search = new TieSearch(lines, colouring, order);
  }

  void arrange(byte[] board) {
    if (colourWithoutTies(board)) {
      order.sort(colouring.colours);
      colouring.write(order.places, board);
    } else {
      System.arraycopy(search.leastBoard(), 0, board, 0, lines.size * lines.size);
    }
  }

  /** A hash that no disguise changes. */
  long hash(byte[] board) {
    return colourWithoutTies(board)
        ? colouring.hashOfClues()
        : renaming.hash(search.leastBoard(), lines.size);
  }

  /** Colours the lines, and says whether that told them all apart. */
  private boolean colourWithoutTies(byte[] board) {
    colouring.start(board);
    if (!colouring.isFull() && colouring.refine() == 0) {
      return true;
    }
    colouring.weigh(cycles.weights(board));
    return colouring.refine() == 0;
  }
}
