package org.sudokuvalidator.input.records;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.core.Grid;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Shape;
import org.sudokuvalidator.input.grids.Candidate;

/**
 * What a value holds, judged from the value alone and not from its column.
 *
 * @param plain its board, good or damaged, if it holds that and nothing else
 * @param inProse the boards that stand among its words, or beside each other
 */
public record Contents(Shape shape, @Nullable Board plain, List<Candidate> inProse) {
  static Contents nothing(Shape shape) {
    return new Contents(shape, null, List.of());
  }

  public boolean isBoard() {
    return plain != null;
  }

  public boolean hasBoard() {
    return plain != null || !inProse.isEmpty();
  }

  /**
   * Whether it is blanks and one repeated value, as in {@code 1.1..11.1}, which only marks cells.
   */
  public boolean isMask() {
    if (plain == null || plain.isMalformed()) {
      return false;
    }
    Grid grid = plain.main().grid();
    return grid.filledCells() != 1
        && Arrays.stream(grid.toArray())
                .flatMapToInt(Arrays::stream)
                .filter(value -> value > 0)
                .distinct()
                .count()
            <= 1;
  }

  /** The boards that have all their rows and columns, from the last to the first. */
  List<Board> wholeFromLast(int most) {
    if (plain != null) {
      return List.of(plain);
    }
    List<Board> boards = new ArrayList<>(1);
    for (int index = inProse.size() - 1; index >= 0 && boards.size() < most; index--) {
      Candidate candidate = inProse.get(index);
      Board board =
          candidate.isOnOneLine() || candidate.rows() == shape.alphabet().size()
              ? candidate.read()
              : null;
      if (board != null && board.isWhole()) {
        boards.add(board);
      }
    }
    return boards;
  }
}
