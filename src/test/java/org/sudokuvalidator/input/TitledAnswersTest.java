package org.sudokuvalidator.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.OTHER_PUZZLE;
import static org.sudokuvalidator.Boards.OTHER_SOLUTION;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.rows;
import static org.sudokuvalidator.Boards.text;
import static org.sudokuvalidator.cli.Run.validateText;
import static org.sudokuvalidator.input.Reading.read;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sudokuvalidator.Boards;

/** A solution is checked against the puzzle that its title points to. */
class TitledAnswersTest {
  private static final List<String> B = rows(OTHER_SOLUTION, " ", "");
  private static final List<String> P = rows(PUZZLE, " ", "0");

  @Test
  void aTitledSolutionIsCheckedAgainstThePuzzleAboveUnlessTheirNumbersDiffer() {
    assertThat(read(text("Puzzle 2", P, "Solution to puzzle 2", B)))
        .containsExactly(PUZZLE, PUZZLE + ">" + OTHER_SOLUTION);
    assertThat(read(text("Puzzle 2", P, "Solution 1", B))).containsExactly(PUZZLE, OTHER_SOLUTION);
    assertThat(validateText(text("Puzzle: " + PUZZLE, "Solution: " + OTHER_SOLUTION)).lastLine())
        .isEqualTo("INVALID: 2 boards checked, 1 valid, 1 invalid");
  }

  @Test
  void aMarkdownHeadingOrAnAssignmentNamesAPuzzleAndItsSolution() {
    String[] pair = {PUZZLE, PUZZLE + ">" + OTHER_SOLUTION};
    assertThat(read(text("## Puzzle", "", P, "", "## Solution", "Here is the grid:", B)))
        .containsExactly(pair);
    assertThat(read(text("## Puzzle", PUZZLE, "## Solution", OTHER_SOLUTION)))
        .containsExactly(pair);
    assertThat(
            read(
                text(
                    "puzzle = " + Boards.grid(PUZZLE),
                    "solution = " + Boards.grid(OTHER_SOLUTION))))
        .containsExactly(pair);
    assertThat(read(text("# puzzle", P, "# solution found by hand", B))).containsExactly(pair);
  }

  @Test
  void anAnswerKeyPairsByNumberOrElseWithThePuzzleThatFitsBest() {
    List<String> other = rows(OTHER_PUZZLE, " ", "0");
    assertThat(read(text("Puzzle 1", P, "Puzzle 2", other, "Solution 1", B)))
        .last()
        .isEqualTo(PUZZLE + ">" + OTHER_SOLUTION);
    assertThat(read(text("Puzzle A", other, "Puzzle B", P, "Solution A", B)))
        .last()
        .isEqualTo(OTHER_PUZZLE + ">" + OTHER_SOLUTION);
    assertThat(read(text("Puzzle", other, "Solution", B, "Puzzle", P, "Solution", B, "Answer", B)))
        .endsWith(PUZZLE + ">" + OTHER_SOLUTION, PUZZLE + ">" + OTHER_SOLUTION);
    assertThat(read(text("Puzzle", P, "Monday", other, "Solution", B)))
        .last()
        .isEqualTo(OTHER_PUZZLE + ">" + OTHER_SOLUTION);
  }

  @Test
  void amongTitledSolutionsAFailureIsAMissingBoard() {
    assertThat(read(text("Puzzle", P, "Solution", B, "Puzzle", P, "No solution found")))
        .last()
        .isEqualTo("missing-board 31:1");
    assertThat(read(text("Solved by trial and error", B, "Checked without any error")))
        .containsExactly(OTHER_SOLUTION);
  }

  @Test
  void aDetailUnderATitleDoesNotSeparateASolutionFromItsPuzzle() {
    assertThat(read(text("Puzzle 1", "Difficulty: easy", P, "Solution 1", "Time: 3 ms", B)))
        .containsExactly(PUZZLE, PUZZLE + ">" + OTHER_SOLUTION);
    assertThat(read(text("Puzzle 1", P, "Solved in 3 ms", "Tuesday", "Level: easy", B)))
        .containsExactly(PUZZLE, OTHER_SOLUTION);
  }
}
