package org.sudokuvalidator.core.repeats;

import java.util.Locale;

/** A new puzzle would take an index past its limit. The index still knows all the earlier ones. */
public final class IndexFullException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  IndexFullException(int limit) {
    super(
        String.format(
            Locale.ROOT,
            "too many different puzzles to compare: the limit is %,d, and fewer if they are larger"
                + " than 9x9",
            limit));
  }
}
