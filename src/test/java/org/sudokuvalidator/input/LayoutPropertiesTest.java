package org.sudokuvalidator.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.COUNTING;
import static org.sudokuvalidator.Boards.EMPTY;
import static org.sudokuvalidator.Boards.rows;
import static org.sudokuvalidator.cli.Run.validateText;
import static org.sudokuvalidator.input.Reading.read;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sudokuvalidator.Boards;

class LayoutPropertiesTest {
  @Property(tries = 60, seed = "2")
  @Tag("slow")
  void anyBoardInAnyLayoutReadsBackTheSame(@ForAll long seed) {
    Random random = new Random(seed);
    String board = Boards.thinned(Boards.randomSolution(random), random.nextDouble(), random);
    for (Writing writing : Writing.values()) {
      String text = writing.writer.apply(rows(board, "", "."));
      assertThat(read(text)).as(text).containsExactly(board);
    }
  }

  @ParameterizedTest
  @EnumSource
  void boardsThatLookLikeLabelsOrPaddingReadBackTheSame(Writing writing) {
    for (String board :
        List.of(COUNTING, EMPTY, ".12345678" + EMPTY.substring(9), EMPTY.substring(1) + "5")) {
      assertThat(read(writing.writer.apply(rows(board, "", ".")))).containsExactly(board);
    }
  }

  @Property(tries = 100, seed = "3")
  @Tag("slow")
  void aDamagedSolutionNeverPassesInAnyLayout(@ForAll long seed) {
    Random random = new Random(seed);
    List<String> lines =
        rows(random.nextInt(5) == 0 ? COUNTING : Boards.randomSolution(random), "", ".");
    int at = random.nextInt(9);
    int column = random.nextInt(9);
    StringBuilder row = new StringBuilder(lines.get(at));
    String others = "123456789.0xa-".replace(row.substring(column, column + 1), "");
    char other = others.charAt(random.nextInt(others.length()));
    switch (random.nextInt(5)) {
      case 0 -> lines.set(at, row.deleteCharAt(column).insert(column, other).toString());
      case 1 -> lines.set(at, row.insert(random.nextInt(10), other).toString());
      case 2 -> lines.set(at, row.deleteCharAt(column).toString());
      case 3 -> lines.remove(at);
      default -> lines.add(random.nextInt(10), row.toString());
    }
    for (Writing writing : Writing.values()) {
      String text = writing.writer.apply(lines);
      assertThat(validateText(text, "--mode", "complete").exit()).as(text).isIn(1, 3);
    }
  }
}
