package org.sudokuvalidator.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** A list on the HTML page: its first items, and the number of the rest. */
final class Few<T> {
  private static final int MOST = 500;

  private final List<T> items = new ArrayList<>();
  private long more;

  /** The item is made only if there is room for it. */
  void add(Supplier<T> item) {
    if (hasRoom()) {
      items.add(item.get());
    } else {
      more++;
    }
  }

  boolean hasRoom() {
    return items.size() < MOST;
  }

  /** What the template reads. */
  Map<String, Object> view() {
    return Map.of("items", items, "any", !items.isEmpty(), "more", more);
  }
}
