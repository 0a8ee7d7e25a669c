package org.sudokuvalidator.input.grids;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.places.Place;

/** The sides that a board may have, and what one of another side is told. */
final class OtherSizes {
  /** The most likely first. */
  static final List<Integer> WITH_BOXES =
      List.of(9, 4, 6, 16, 25, 12, 8, 10, 14, 15, 18, 20, 21, 22, 24);

  private OtherSizes() {}

  /** Whether a square is a board of its own size. A 9x9 that lost its empty edges is an 8x8 too. */
  static boolean isLikely(int side, int asked) {
    return WITH_BOXES.contains(side) && Math.abs(side - asked) > 1;
  }

  static Fault misfit(Fault.Kind kind, @Nullable Place place, int side, int asked) {
    return new Fault(
            kind,
            place,
            "this looks like a %1$sx%1$s board, not a %2$sx%2$s one".formatted(side, asked))
        .advising("; pass --size auto or --size " + side);
  }
}
