package org.sudokuvalidator.report;

import java.util.List;

/**
 * How a report for people looks.
 *
 * @param symbols how each value is written, starting with that of 1
 * @param verbose whether valid files get a line too
 */
public record Style(List<String> symbols, boolean color, boolean verbose) {
  int cells() {
    return symbols.size() * symbols.size();
  }
}
