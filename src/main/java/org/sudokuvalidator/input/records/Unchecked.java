package org.sudokuvalidator.input.records;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.places.Span;

/** Reports each column or key that is not checked, once for a file. */
public final class Unchecked {
  /** Names past this many are reported each time, so that they take no memory. */
  private static final int MOST_REMEMBERED = 100_000;

  private final Set<String> reported = new HashSet<>();
  private final Consumer<Entry> out;

  public Unchecked(Consumer<Entry> out) {
    this.out = out;
  }

  public void report(String name, Span at) {
    if (reported.size() < MOST_REMEMBERED ? reported.add(name) : !reported.contains(name)) {
      out.accept(new PassedOver(PassedOver.Kind.COLUMN, name, at.place()));
    }
  }
}
