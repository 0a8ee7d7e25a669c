package org.sudokuvalidator.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.SOLUTION;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;
import org.sudokuvalidator.Boards;
import org.sudokuvalidator.files.Selection;
import org.sudokuvalidator.input.Reading;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Variants;
import org.sudokuvalidator.report.Format;

/** The fast path must meet each answer with the same givens as the careful reader does. */
class FastGivensTest {
  private Path file;

  @BeforeProperty
  void createFile() throws IOException {
    file = Files.createTempFile("fast", ".txt");
  }

  @AfterProperty
  void deleteFile() throws IOException {
    Files.delete(file);
  }

  @Property(seed = "9")
  void everySizeAndVariantGetsTheSameCountsWithOrWithoutGivens(@ForAll long seed)
      throws IOException {
    Random random = new Random(seed);
    int height = 2 + random.nextInt(3);
    int width = height + random.nextInt(2);
    String gap = List.of("", " ", ",").get(random.nextInt(3));
    boolean grids = random.nextBoolean();
    StringBuilder answers = new StringBuilder();
    StringBuilder puzzles = new StringBuilder();
    int[] solved = Boards.solved(height, width);
    for (int board = 0; board < 40; board++) {
      for (int cell = 0; cell < solved.length; cell++) {
        String end =
            cell + 1 == solved.length
                ? "\n\n"
                : grids && (cell + 1) % (height * width) == 0 ? "\n" : gap;
        int value =
            random.nextInt(2 * solved.length) == 0
                ? random.nextInt(height * width + 1)
                : solved[cell];
        answers
            .append(value == 0 ? "." : Integer.toString(value, gap.isEmpty() ? 36 : 10))
            .append(end);
        puzzles.append(
            random.nextInt(3) > 0
                ? "."
                : Integer.toString(random.nextInt(300) == 0 ? 1 : solved[cell], 36));
      }
      puzzles.append('\n');
    }
    Files.writeString(file, answers);
    Path givens =
        Files.writeString(
            Files.createTempFile("givens", null),
            random.nextBoolean() ? puzzles : puzzles.substring(0, solved.length));
    try {
      ReadOptions read =
          Reading.options(height, width, null, null)
              .under(random.nextBoolean() ? Variants.NONE : Variants.of(Variants.Kind.DIAGONAL));
      Settings.SideFiles side =
          new Settings.SideFiles(random.nextBoolean() ? null : givens.toString(), null, null, null);
      assertThat(
              Comparison.report(
                  file,
                  new Settings(read, null, side, Selection.standard(), 1, 2, false, true),
                  Format.JSON))
          .contains("exitCode");
    } finally {
      Files.delete(givens);
    }
  }

  @Example
  @Tag("slow")
  void longGivensStayInStepWithTheirAnswersWhileChunksAreReused() throws IOException {
    Random random = new Random(3);
    StringBuilder answers = new StringBuilder();
    StringBuilder puzzles = new StringBuilder();
    for (int board = 0; board < 40_000; board++) {
      String solution = Boards.randomSolution(random);
      puzzles
          .append(board % 7001 == 7000 ? "lost" : Boards.thinned(solution, 0.6, random))
          .append('\n');
      answers
          .append(board)
          .append(',')
          .append(board % 9001 == 9000 ? "timeout" : board % 100 == 0 ? SOLUTION : solution)
          .append('\n');
    }
    Files.writeString(file, answers);
    Path givens = Files.writeString(Files.createTempFile("givens", null), puzzles);
    try {
      Settings settings =
          new Settings(
              ReadOptions.standard(),
              null,
              new Settings.SideFiles(givens.toString(), null, null, null),
              Selection.standard(),
              5,
              2,
              false,
              true);
      assertThat(Comparison.report(file, settings, Format.CSV)).hasLineCount(40_001);
      assertThat(Comparison.report(file, settings, Format.TEXT))
          .contains("40000 boards checked", " 9 malformed");
    } finally {
      Files.delete(givens);
    }
  }
}
