package org.sudokuvalidator.core.repeats;

import java.util.Arrays;

/**
 * Tells apart the cells of a full board, whose lines all hold the same digits. Two lines of a chute
 * pair their digits off, and following the pairs leads round in cycles whose lengths no disguise
 * changes.
 */
final class Cycles {
  private final BoardLines lines;
  private final long[] weights;
  private final int[] placeOfDigit;
  private final int[] next;

  Cycles(BoardLines lines) {
    this.lines = lines;
    weights = new long[lines.size * lines.size];
    placeOfDigit = new int[lines.size + 1];
    next = new int[lines.size + 1];
    next[lines.size] = lines.size;
  }

  /** For each cell, a number that tells which short cycles go through it. The array is reused. */
  long[] weights(byte[] values) {
    Arrays.fill(weights, 0);
    for (int chute = 0; chute < lines.chutes(); chute++) {
      int end = lines.chuteStarts[chute + 1];
      for (int line = lines.chuteStarts[chute]; line < end - 1; line++) {
        locateDigits(values, lines.cells[line]);
        for (int other = line + 1; other < end; other++) {
          addCycles(values, lines.cells[line], lines.cells[other]);
        }
      }
    }
    return weights;
  }

  /** Blanks and missing digits get the place just past the line, which leads only to itself. */
  private void locateDigits(byte[] values, int[] line) {
    Arrays.fill(placeOfDigit, line.length);
    for (int place = 0; place < line.length; place++) {
      placeOfDigit[values[line[place]]] = place;
    }
    placeOfDigit[0] = line.length;
  }

  /** Longer cycles are left out: they tell little more, and to follow them takes branches. */
  private void addCycles(byte[] values, int[] line, int[] other) {
    for (int place = 0; place < line.length; place++) {
      next[place] = placeOfDigit[values[other[place]]];
    }
    for (int place = 0; place < line.length; place++) {
      int second = next[next[place]];
      int third = next[second];
      int fourth = next[third];
      // A byte for each length, which counts the cycles that come back after so many steps.
      int weight = same(second, place) | same(third, place) << 8 | same(fourth, place) << 16;
      weights[line[place]] += weight;
      weights[other[place]] += weight;
    }
  }

  private static int same(int place, int other) {
    return ((place ^ other) - 1) >>> 31;
  }
}
