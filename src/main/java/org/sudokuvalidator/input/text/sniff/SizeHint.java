package org.sudokuvalidator.input.text.sniff;

import java.util.List;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.words.Tokens;
import org.sudokuvalidator.input.words.Votes;

/** Suggests {@code --size} where a file has the shape of a board of another size. */
final class SizeHint {
  private static final int MOST_BOXES_ACROSS = 5;

  private SizeHint() {}

  /** For a file that is no list, from its lines that are not decoration. Empty if there is none. */
  static String forLines(List<Span> lines, int size) {
    Votes<Integer> widths = new Votes<>();
    boolean anyLarger = false;
    for (Span line : lines) {
      widths.add(width(line.text()));
      anyLarger |= line.text().contains(Integer.toString(size + 1));
    }
    int width = widths.winnerOr(size);
    // One row and one column too many are more often labels.
    if (width == size || (width == size + 1 && !anyLarger)) {
      return "";
    }
    return isSide(width) && widths.votesFor(width) % width == 0
        ? suggest(width)
        : forLength(width, size);
  }

  /** How many cells a line seems to have, whatever their symbols. */
  private static int width(String text) {
    int delimiters =
        Math.max(
            Tokens.count(text, ','), Math.max(Tokens.count(text, ';'), Tokens.count(text, '\t')));
    int pieces = Tokens.of(text).size();
    int characters = String.join("", Tokens.of(text)).length();
    if (delimiters > 1 && !text.matches(".*[\\[{(].*[\\]})].*")) {
      return delimiters + 1;
    }
    return characters < 2 * pieces ? pieces : pieces <= MOST_BOXES_ACROSS ? characters : 0;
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
