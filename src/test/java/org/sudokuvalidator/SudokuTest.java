package org.sudokuvalidator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.sudokuvalidator.Boards.CLASH;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.SOLUTION;
import static org.sudokuvalidator.Boards.csv;
import static org.sudokuvalidator.Boards.grid;
import static org.sudokuvalidator.Boards.put;
import static org.sudokuvalidator.Boards.text;

import org.junit.jupiter.api.Test;
import org.sudokuvalidator.core.Grid;

class SudokuTest {
  @Test
  void onlyASolvedNineByNineIsASolution() {
    assertThat(Sudoku.isValidSolution(grid(SOLUTION).toArray())).isTrue();
    assertThat(Sudoku.isValidSolution(grid(PUZZLE).toArray())).isFalse();
    assertThat(Sudoku.isValidSolution(grid(put(SOLUTION, "I9", '1')).toArray())).isFalse();
    assertThat(Sudoku.isValidSolution(Grid.of(2, 2, Boards.solved(2, 2)).toArray())).isFalse();
  }

  @Test
  void brokenArraysAreFalseAndNeverThrow() {
    assertThat(Sudoku.isValidSolution(null)).isFalse();
    for (int[] row :
        new int[][] {
          null,
          {},
          {1, 7, 9, 3, 5, 2, 4, 8, 6, 1},
          {-1, 7, 9, 3, 5, 2, 4, 8, 6},
          {257, 7, 9, 3, 5, 2, 4, 8, 6}
        }) {
      int[][] rows = grid(SOLUTION).toArray();
      rows[0] = row;
      assertThat(Sudoku.isValidSolution(rows)).isFalse();
    }
  }

  @Test
  void parsesOneBoardWithoutJudgingIt() {
    assertThat(Sudoku.parse(csv(CLASH))).isEqualTo(grid(CLASH));
    assertThat(Sudoku.parse(PUZZLE)).isEqualTo(grid(PUZZLE));
    assertThat(Sudoku.parse(PUZZLE + "," + SOLUTION)).isEqualTo(grid(SOLUTION));
  }

  @Test
  void refusesWithThePlaceAndTheRule() {
    assertThat(refusal(csv(put(SOLUTION, "C4", 'a')))).isEqualTo("bad-cell 4:5");
    assertThat(refusal("")).isEqualTo("no-board 0:0");
    assertThat(refusal(text(PUZZLE, SOLUTION))).isEqualTo("board-count 2:1");
    assertThat(refusal(text(PUZZLE, "oops"))).isEqualTo("board-length 2:1");
    assertThat(refusal(PUZZLE + "," + SOLUTION + "," + SOLUTION)).isEqualTo("board-count 1:165");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Sudoku.parse(put(SOLUTION, "B1", 'a')))
        .withMessageStartingWith("1:2: bad-cell: B1 holds 'a'");
  }

  private static String refusal(String text) {
    BoardFormatException e =
        catchThrowableOfType(BoardFormatException.class, () -> Sudoku.parse(text));
    return e.ruleId() + " " + e.line() + ":" + e.column();
  }
}
