package org.sudokuvalidator.input;

/** Suggests {@code --size} where a file has the shape of a board of another size. */
final class SizeHint {
  private SizeHint() {}

  /** For a grid with this many rows, most of them this wide. Empty if there is no hint. */
  static String forRows(int rows, int width, int size) {
    if (width != size && isSide(width) && rows % width == 0) {
      return suggest(width);
    }
    return width == size ? "" : forLength(width, size);
  }

  /** For a list whose boards mostly have this many cells. Empty if there is no hint. */
  static String forLength(int cells, int size) {
    int side = (int) Math.sqrt(cells);
    return side != size && side * side == cells && isSide(side) ? suggest(side) : "";
  }

  private static boolean isSide(int side) {
    return side >= 4 && side <= 25 && (side % 2 == 0 || side % 3 == 0 || side == 25);
  }

  private static String suggest(int side) {
    return "if the boards are " + side + "x" + side + ", pass --size " + side;
  }
}
