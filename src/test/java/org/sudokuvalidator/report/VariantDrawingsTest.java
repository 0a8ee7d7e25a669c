package org.sudokuvalidator.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.sudokuvalidator.core.Cage;
import org.sudokuvalidator.core.Cell;
import org.sudokuvalidator.core.Grid;
import org.sudokuvalidator.core.Mode;
import org.sudokuvalidator.core.RuleEngine;
import org.sudokuvalidator.core.Ruleset;
import org.sudokuvalidator.report.display.BoardDrawing;
import org.sudokuvalidator.result.BoardResult;

class VariantDrawingsTest {
  private static final List<String> DIGITS = List.of("1", "2", "3", "4");
  private static final Ruleset JIGSAW = Ruleset.jigsaw(4, "aaabcabbccdbcddd".chars().toArray());

  /** A board that is empty but for a 1 at each end of its first row. */
  private static BoardResult.Drawing drawing(Ruleset ruleset) {
    int size = ruleset.size();
    int[] values = new int[size * size];
    values[0] = 1;
    values[size - 1] = 1;
    Grid grid = Grid.withoutBoxes(size, values);
    return new BoardResult.Drawing(
        grid, grid, RuleEngine.check(grid, Mode.PARTIAL, ruleset), DIGITS, ruleset);
  }

  private static List<HtmlBoard.Square> squares(Ruleset ruleset) {
    return new HtmlBoard(drawing(ruleset))
        .rows().stream().flatMap(row -> row.squares().stream()).toList();
  }

  /** A sign for each cell in reading order: # if it has a class. */
  private static String having(String className, Ruleset ruleset) {
    return squares(ruleset).stream()
        .map(square -> square.classes().contains(className) ? "#" : ".")
        .collect(Collectors.joining());
  }

  @Test
  void textShowsTheBordersOfRegions() {
    assertThat(new BoardDrawing(DIGITS, false).draw(drawing(JIGSAW)))
        .isEqualTo(
            """
                 A   B   C   D
               +-----------+---+
             1 |[1]  .   . |[1]|
               +---+   +---+   |
             2 | . | . | .   . |
               |   +---+---+   |
             3 | .   . | . | . |
               |   +---+   +---+
             4 | . | .   .   . |
               +---+-----------+
            """);
  }

  @Test
  void bothCellsOfAPairAreMarked() {
    Ruleset ruleset = Ruleset.classic(2, 2).withAntiKnight().withNonConsecutive();
    Grid grid = Grid.of(new int[][] {{1, 0, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 0}, {2, 0, 3, 4}});
    BoardResult.Drawing drawing =
        new BoardResult.Drawing(
            grid, grid, RuleEngine.check(grid, Mode.PARTIAL, ruleset), DIGITS, ruleset);
    assertThat(new BoardDrawing(DIGITS, false).draw(drawing))
        .contains("1 |[1] . | .  . |", "2 | .  . |[1] . |", "4 | 2  . |[3][4]|");
    assertThat(
            new HtmlBoard(drawing)
                .rows().stream()
                    .flatMap(row -> row.squares().stream())
                    .map(square -> square.atFault() ? "#" : ".")
                    .collect(Collectors.joining()))
        .isEqualTo("#..." + "..#." + "...." + "..##");
  }

  @Test
  void thePageShowsRegionsDiagonalsAndWindows() {
    assertThat(having("top", JIGSAW)).isEqualTo("####" + "#.#." + ".##." + ".#.#");
    assertThat(having("left", JIGSAW)).isEqualTo("#..#" + "###." + "#.##" + "##..");
    assertThat(having("falling", JIGSAW)).doesNotContain("#");
    assertThat(having("falling", JIGSAW.withDiagonals())).isEqualTo("#....#....#....#");
    assertThat(having("rising", JIGSAW.withDiagonals())).isEqualTo("...#..#..#..#...");
    String band = ".........".concat(".###.###.".repeat(3));
    assertThat(having("window", Ruleset.classic(3, 3).withWindows()))
        .isEqualTo(band + band + ".........");
  }

  @Test
  void thePageOutlinesACageAndPutsItsSumInItsFirstCell() {
    Cage cage = new Cage(7, List.of(new Cell(0, 2), new Cell(0, 1)));
    assertThat(squares(JIGSAW.withCages(List.of(cage))).subList(0, 4))
        .extracting(square -> square.cage() + ":" + square.sum())
        .containsExactly(":0", "n s w:7", "n e s:0", ":0");
  }

  @Test
  void thePageOutlinesACageWithNoSumAndWritesNone() {
    Cage cage = Cage.withoutSum(List.of(new Cell(0, 0), new Cell(0, 1)));
    assertThat(squares(JIGSAW.withCages(List.of(cage))).subList(0, 2))
        .extracting(square -> square.cage() + ":" + square.sum())
        .containsExactly("n s w:0", "n e s:0");
  }
}
