package org.sudokuvalidator.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class UnitsTest {
  /** A new table, since a shared one may have been made before the code under test was changed. */
  @Test
  void listsRowsThenColumnsThenBoxes() {
    Units units = new Units(2, 3);
    assertThat(units.members).hasDimensions(18, 6);
    assertThat(units.members[3]).containsExactly(18, 19, 20, 21, 22, 23);
    assertThat(units.members[6 + 4]).containsExactly(4, 10, 16, 22, 28, 34);
    assertThat(units.members[12 + 3]).containsExactly(15, 16, 17, 21, 22, 23);
    assertThat(units.cell(22)).hasToString("E4");
  }

  @Test
  void eachShapeHasOneTableOfItsOwn() {
    for (int height = 2; height <= 12; height++) {
      for (int width = 2; height * width <= Units.MAX_SIZE; width++) {
        Units units = Units.of(height, width);
        assertThat(List.of(units.boxHeight, units.boxWidth)).containsExactly(height, width);
        assertThat(Units.of(height, width)).isSameAs(units);
      }
    }
  }
}
