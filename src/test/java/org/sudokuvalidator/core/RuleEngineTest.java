package org.sudokuvalidator.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.sudokuvalidator.Boards.EMPTY;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.SOLUTION;
import static org.sudokuvalidator.Boards.grid;
import static org.sudokuvalidator.Boards.put;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sudokuvalidator.Boards;

class RuleEngineTest {
  private static List<String> check(String board, Mode mode) {
    return RuleEngine.check(grid(board), mode).stream().map(Violation::toString).toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      A2|I2|duplicate-in-row: 5 appears twice in row 2 (A2, I2)
      I1|I9|duplicate-in-column: 5 appears twice in column I (I1, I9)
      G4|H6|duplicate-in-box: 5 appears twice in box 6 (G4, H6)
      C3|D4|
      """)
  void aRuleFiresOnlyWithinItsUnit(String one, String other, String expected) {
    assertThat(check(put(put(EMPTY, one, '5'), other, '5'), Mode.PARTIAL))
        .isEqualTo(expected == null ? List.of() : List.of(expected));
  }

  @Test
  void aRepeatedValueIsOneViolationWithAllItsCells() {
    Violation violation =
        RuleEngine.check(grid("6...6...6" + EMPTY.substring(9)), Mode.PARTIAL).get(0);
    assertThat(violation.rule()).isEqualTo(Rule.DUPLICATE_IN_ROW);
    assertThat(violation.value()).isEqualTo(6);
    assertThat(violation.cells()).containsExactly(new Cell(0, 0), new Cell(0, 4), new Cell(0, 8));
    assertThat(violation.message(List.of("a", "b", "c", "d", "e", "f")))
        .isEqualTo("f appears 3 times in row 1 (A1, E1, I1)");
  }

  @Test
  void blanksCountOnlyInCompleteMode() {
    assertThat(check(PUZZLE, Mode.PARTIAL)).isEmpty();
    assertThat(check(SOLUTION, Mode.COMPLETE)).isEmpty();
    assertThat(check(put(SOLUTION, "I9", '.'), Mode.COMPLETE))
        .containsExactly("incomplete: 1 cell is still empty (I9)");
    String nine = "A1, B1, C1, D1, E1, F1, G1, H1, I1";
    assertThat(check(".".repeat(9) + SOLUTION.substring(9), Mode.COMPLETE))
        .containsExactly("incomplete: 9 cells are still empty (" + nine + ")");
    assertThat(check(EMPTY, Mode.COMPLETE))
        .containsExactly("incomplete: 81 cells are still empty (" + nine + ", ...)");
  }

  @Test
  void anAnswerKeepsItsClues() {
    assertThat(RuleEngine.check(grid(SOLUTION), Mode.COMPLETE, grid(PUZZLE))).isEmpty();
    Grid clues = grid(put(put(EMPTY, "A1", '2'), "I9", '9'));
    assertThat(RuleEngine.check(grid(put(SOLUTION, "I9", '.')), Mode.COMPLETE, clues))
        .map(Violation::message)
        .containsExactly(
            "1 cell is still empty (I9)",
            "A1 must keep the clue 2, but holds 1",
            "I9 must keep the clue 9, but is empty");
  }

  @Test
  void givensMustHaveTheSameShape() {
    Grid wide = Grid.of(2, 3, new int[36]);
    for (Grid other : List.of(grid(EMPTY), Grid.of(2, 2, new int[16]))) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> RuleEngine.check(wide, Mode.PARTIAL, other));
    }
  }

  @Test
  void violationsAreComparedByValue() {
    List<Violation> found = RuleEngine.check(grid("5".repeat(81)), Mode.PARTIAL, grid(SOLUTION));
    assertThat(found)
        .isEqualTo(RuleEngine.check(grid("5".repeat(81)), Mode.PARTIAL, grid(SOLUTION)))
        .doesNotHaveDuplicates();
    assertThat(found.get(0))
        .isNotEqualTo(found.get(1))
        .doesNotHaveSameHashCodeAs(found.get(1))
        .isNotEqualTo("violation");
    assertThat(List.of(changed('1', '2'), changed('1', '3'), changed('3', '2')))
        .doesNotHaveDuplicates();
  }

  private static Violation changed(char clue, char answer) {
    return RuleEngine.check(
            grid(put(EMPTY, "A1", answer)), Mode.PARTIAL, grid(put(EMPTY, "A1", clue)))
        .get(0);
  }

  @Test
  void theLargestValueHasAName() {
    Grid grid = Grid.of(new int[25][25]).with(new Cell(0, 0), 25).with(new Cell(24, 0), 25);
    assertThat(RuleEngine.check(grid, Mode.PARTIAL))
        .map(Violation::message)
        .containsExactly("25 appears twice in column A (A1, A25)");
  }

  @Property(tries = 300, seed = "1")
  void agreesWithComparingEveryPairOfCells(@ForAll long seed) {
    Random random = new Random(seed);
    int height = 2 + random.nextInt(3);
    int width = 2 + random.nextInt(4);
    int size = height * width;
    int[] values = Boards.solved(height, width);
    for (int changes = random.nextInt(6); changes > 0; changes--) {
      values[random.nextInt(values.length)] = random.nextInt(size + 1);
    }
    Set<String> expected = new HashSet<>();
    for (int one = 0; one < values.length; one++) {
      for (int other = 0; other < values.length; other++) {
        Cell a = new Cell(one / size, one % size);
        Cell b = new Cell(other / size, other % size);
        if (one != other && values[one] != 0 && values[one] == values[other]) {
          boolean box =
              a.row() / height == b.row() / height && a.column() / width == b.column() / width;
          expected.add(a.row() == b.row() ? Rule.DUPLICATE_IN_ROW + " " + a : "");
          expected.add(a.column() == b.column() ? Rule.DUPLICATE_IN_COLUMN + " " + a : "");
          expected.add(box ? Rule.DUPLICATE_IN_BOX + " " + a : "");
        }
      }
    }
    expected.remove("");
    assertThat(
            RuleEngine.check(Grid.of(height, width, values), Mode.PARTIAL).stream()
                .flatMap(found -> found.cells().stream().map(cell -> found.rule() + " " + cell)))
        .containsExactlyInAnyOrderElementsOf(expected);
  }
}
