package org.sudokuvalidator.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.sudokuvalidator.Boards.EMPTY;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.grid;
import static org.sudokuvalidator.Boards.put;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GridTest {
  @ParameterizedTest
  @CsvSource({"4,2,2", "6,2,3", "8,2,4", "9,3,3", "12,3,4", "16,4,4", "22,2,11", "25,5,5"})
  void boxesAreTheSquarestAndWiderThanTall(int size, int height, int width) {
    Grid grid = Grid.of(new int[size][size]);
    assertThat(List.of(grid.size(), grid.boxHeight(), grid.boxWidth()))
        .containsExactly(size, height, width);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 3, 7, 23, 26, 36})
  void refusesSizesWithoutBoxes(int size) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Grid.of(new int[size][size]))
        .withMessageContaining("from 4 to 25");
  }

  @ParameterizedTest
  @CsvSource({"1,4", "4,1", "2,13", "65536,65536", "-2,-2"})
  void refusesBoxesOfUnsupportedDimensions(int height, int width) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Grid.of(height, width, new int[16]))
        .withMessageContaining("at least 2x2");
  }

  @Test
  void refusesRaggedRowsAndStrayValues() {
    int[][] ragged = new int[4][4];
    ragged[2] = new int[5];
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Grid.of(ragged))
        .withMessage("row 3 must have 4 cells");
    assertThatIllegalArgumentException().isThrownBy(() -> Grid.of(new int[4][]));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Grid.of(2, 2, new int[15]))
        .withMessage("expected 16 values, not 15");
    for (int value : new int[] {-1, 10, 257}) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> grid(EMPTY).with(new Cell(1, 2), value))
          .withMessageStartingWith("C2 holds " + value);
    }
  }

  @Test
  void isImmutable() {
    int[][] values = grid(PUZZLE).toArray();
    Grid grid = Grid.of(values);
    values[0][0] = 9;
    grid.toArray()[0][0] = 9;
    Grid changed = grid.with(new Cell(8, 2), 8);
    assertThat(grid).isEqualTo(grid(PUZZLE)).hasSameHashCodeAs(grid(PUZZLE));
    assertThat(changed)
        .isEqualTo(grid(put(PUZZLE, "C9", '8')))
        .isNotEqualTo(grid)
        .doesNotHaveSameHashCodeAs(grid);
  }

  @Test
  void givesCellValuesAndRefusesCellsOffTheGrid() {
    Grid grid = grid(PUZZLE);
    assertThat(grid.valueAt(new Cell(2, 1))).isEqualTo(6);
    assertThat(grid.filledCells()).isEqualTo(PUZZLE.replace(".", "").length());
    assertThat(grid.toString()).startsWith("[[0, 7, 0, 3, 5, 0, 0, 8, 6], [0, 3,");
    assertThatIllegalArgumentException().isThrownBy(() -> grid.valueAt(new Cell(0, 9)));
    assertThatIllegalArgumentException().isThrownBy(() -> grid.valueAt(new Cell(9, 0)));
  }

  @Test
  void theShapeOfTheBoxesIsPartOfAGrid() {
    assertThat(Grid.of(2, 3, new int[36]))
        .isNotEqualTo(Grid.of(3, 2, new int[36]))
        .isNotEqualTo("grid");
  }

  @Test
  void cellsAreNamedAsInASpreadsheet() {
    assertThat(new Cell(0, 0).name()).isEqualTo("A1");
    assertThat(new Cell(11, 24)).hasToString("Y12");
    assertThatIllegalArgumentException().isThrownBy(() -> new Cell(-1, 0));
    assertThatIllegalArgumentException().isThrownBy(() -> new Cell(0, -1));
    assertThatIllegalArgumentException().isThrownBy(() -> new Cell(0, 25));
  }
}
