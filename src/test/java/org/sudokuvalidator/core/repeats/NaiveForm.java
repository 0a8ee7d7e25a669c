package org.sudokuvalidator.core.repeats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Finds the least of all the disguises of a puzzle by trying every one. */
final class NaiveForm {
  /** Above every digit, so that most disguises of a nearly empty board lose at their first cell. */
  private static final int BLANK = 99;

  private final int size;
  private final boolean transposes;
  private final List<int[]> rowOrders = new ArrayList<>();
  private final List<int[]> columnOrders = new ArrayList<>();

  NaiveForm(int height, int width) {
    size = height * width;
    transposes = height == width;
    addOrders(new int[0], height, rowOrders);
    addOrders(new int[0], width, columnOrders);
  }

  /** Every order of the lines that keeps those of a band or a stack together. */
  private void addOrders(int[] start, int together, List<int[]> orders) {
    int at = start.length;
    if (at == size) {
      orders.add(start);
      return;
    }
    for (int line = 0; line < size; line++) {
      int next = line;
      if (Arrays.stream(start).noneMatch(used -> used == next)
          && (at % together == 0 || line / together == start[at - 1] / together)) {
        int[] longer = Arrays.copyOf(start, at + 1);
        longer[at] = line;
        addOrders(longer, together, orders);
      }
    }
  }

  String of(byte[] board) {
    int[] least = new int[board.length];
    Arrays.fill(least, BLANK);
    for (int[] rows : rowOrders) {
      for (int[] columns : columnOrders) {
        lower(least, board, rows, size, columns, 1);
        if (transposes) {
          lower(least, board, rows, 1, columns, size);
        }
      }
    }
    return Arrays.toString(least);
  }

  private void lower(int[] least, byte[] board, int[] rows, int down, int[] columns, int across) {
    int[] names = new int[size + 1];
    names[0] = BLANK;
    int named = 0;
    int cell = 0;
    boolean lower = false;
    for (int row : rows) {
      for (int column : columns) {
        int value = board[row * down + column * across];
        if (names[value] == 0) {
          names[value] = ++named;
        }
        if (!lower && names[value] > least[cell]) {
          return;
        }
        lower |= names[value] < least[cell];
        least[cell++] = names[value];
      }
    }
  }
}
