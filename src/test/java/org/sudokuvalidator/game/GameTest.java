package org.sudokuvalidator.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.CLASH;
import static org.sudokuvalidator.Boards.OTHER_SOLUTION;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.SOLUTION;
import static org.sudokuvalidator.Boards.csv;
import static org.sudokuvalidator.Boards.grid;
import static org.sudokuvalidator.Boards.put;
import static org.sudokuvalidator.Boards.rows;
import static org.sudokuvalidator.Boards.text;
import static org.sudokuvalidator.cli.Run.validate;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sudokuvalidator.Folder;
import org.sudokuvalidator.Sudoku;
import org.sudokuvalidator.cli.Run;

class GameTest {
  /** A1 needs a 1, and D7 a 9. */
  private static final String START = put(put(SOLUTION, "A1", '.'), "D7", '.');

  @TempDir Path root;
  private Folder folder;
  private Path puzzle;

  @BeforeEach
  void writePuzzle() throws IOException {
    folder = new Folder(root);
    puzzle = folder.write("puzzle.csv", csv(START));
  }

  private Run play(String... moves) {
    return Run.play("", text(List.of(moves)), puzzle);
  }

  @Test
  void onlyAPassedCheckWins() {
    assertThat(play("A1 1", "d7=9", "CHECK", "quit").exit()).isZero();
    assertThat(play("A1 1", "D7 9").exit()).isEqualTo(1);
    assertThat(play("A1 1", "D7 9", "quit", "check").exit()).isEqualTo(1);
    assertThat(play("A1 1", "check").out())
        .contains("1 cell is still empty (D7)", " 1 |(1) 7  9 |", "|[.] 1  6 |");
  }

  @Test
  void aFailedCheckMarksCluesAndEntriesApart() {
    assertThat(play("A1 7", "check").out())
        .contains(" 1 |<7>[7] 9 |", "7 appears twice in row 1 (A1, B1)");
    assertThat(Run.play("01", "A1 7\n", puzzle).out()).contains("\033[36m(7)", "> ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      B1 4|B1 is a clue
      clear B1|B1 is a clue
      A1 1|A1 is already 1
      clear D7|D7 is already empty
      J1 3|no such cell
      A10 3|no such cell
      A1 10|needs one digit
      A1 0|needs one digit
      A1|needs one digit
      clear|which cell
      clear A1 A2|one cell at a time
      redo|Nothing to redo
      undo 2|on its own
      save|where to save
      ?!|not a command
      """)
  void aWrongCommandGetsOneLineAndChangesNothing(String command, String answer) {
    Run run = play("A1 1", "", command, "D7 9", "check");
    assertThat(run.exit()).isZero();
    assertThat(run.out())
        .contains(answer)
        .hasLineCount((int) play("A1 1", "D7 9", "check").out().lines().count() + 1);
  }

  @Test
  void undoAndRedoGoAnyNumberOfSteps() {
    assertThat(
            play(
                    "A1 1",
                    "D7 9",
                    "clear A1",
                    "D7 2",
                    "undo",
                    "undo",
                    "undo",
                    "undo",
                    "undo",
                    "redo",
                    "redo",
                    "check")
                .exit())
        .isZero();
    assertThat(play("A1 1", "undo", "D7 9", "redo", "help").out())
        .contains("Nothing to redo", "save FILE");
  }

  @Test
  void aSaveResumesAndTheValidatorReadsIt() throws IOException {
    Path save = root.resolve("my game.sdk");
    play("A1 2", "save " + save, "A1 1", "save \"" + save + "\"");
    assertThat(save)
        .hasContent(
            text(
                "[Puzzle]", rows(START, "", "."), "[State]", rows(put(START, "A1", '1'), "", ".")));
    assertThat(validate(save).exit()).isZero();
    assertThat(Run.play("", "clear A1\nundo\nD7 9\ncheck\n", save).exit()).isZero();
    assertThat(folder.names()).containsExactly("my game.sdk", "puzzle.csv");
  }

  @Test
  void showDrawsTheBoardAgainAndQQuits() {
    Run run = play("show", "Q", "A1 1", "D7 9", "check");
    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.out().lines().filter(line -> line.contains("A  B  C"))).hasSize(2);
  }

  @Test
  void aSaveWithNoNameGoesToTheLastThatSucceededOrWasResumed() {
    Path save = root.resolve("game.sdk");
    play("save " + save, "save " + puzzle, "A1 2", "save");
    assertThat(save).content().contains("[State]\n279");
    Run.play("", "A1 3\nsave\n", save);
    assertThat(save).content().contains("[State]\n379");
  }

  @Test
  void aTildeMeansHomeOnlyAsTheWholeFirstPathSegment() {
    assertThat(SaveFile.pathOf("~/games/a.sdk")).isAbsolute().endsWithRaw(Path.of("games/a.sdk"));
    assertThat(SaveFile.pathOf("~a.sdk")).isEqualTo(Path.of("~a.sdk"));
    assertThat(SaveFile.pathOf("a/~/b")).isEqualTo(Path.of("a/~/b"));
  }

  /** Never edit the fixture: it is what the first release wrote. */
  @Test
  void aSaveFromTheFirstReleaseLoadsAndSavesUnchanged() throws IOException {
    Path fixture = Path.of("src/test/resources/saves/1.0.0.sdk");
    Run run = Run.play("", "save " + root.resolve("again.sdk"), fixture);
    assertThat(run.out()).contains("(5)");
    assertThat(root.resolve("again.sdk")).hasSameTextualContentAs(fixture);
  }

  @Test
  void aSaveReplacesNothingButASaveOfTheSamePuzzle() throws IOException {
    String own = text("[Puzzle]", rows(START), "[State]", rows(START));
    for (String content :
        List.of(
            csv(START),
            "notes",
            own + own,
            "#A an author\n" + own,
            text("[Puzzle]", rows(PUZZLE), "[State]", rows(PUZZLE)))) {
      Path other = folder.write("other", content);
      assertThat(play("save " + other).out()).contains("is not a save of this puzzle");
      assertThat(other).hasContent(content);
    }
  }

  @Test
  void aFailedSaveLosesNothing() {
    Run run =
        play(
            "A1 1",
            "save " + root + "/nowhere/a.sdk",
            "save " + root,
            "save a\0b",
            "D7 9",
            "check");
    assertThat(run.exit()).isZero();
    assertThat(run.out().lines().filter(line -> line.startsWith("Not saved"))).hasSize(3);
  }

  @Test
  void aTerminalAsksBeforeLosingMoves() {
    assertThat(Run.play("01", text("A1 1", "quit", "n", "D7 9", "check"), puzzle).exit()).isZero();
    assertThat(Run.play("01", text("A1 1", "quit", "Y", "D7 9", "check"), puzzle).exit())
        .isEqualTo(1);
    assertThat(Run.play("01", text("A1 1", "save " + root + "/s", "quit"), puzzle).out())
        .doesNotContain("Quit anyway");
  }

  @Test
  void picksABoardAndNeverShowsASolution() throws IOException {
    Path table =
        folder.write(
            "table.csv",
            text(CLASH + "," + SOLUTION, START + "," + SOLUTION, PUZZLE + "," + SOLUTION));
    assertThat(Run.play("", "check\n", "--board", "2", table).out())
        .contains("2 cells are still empty")
        .doesNotContain("--board");
    assertThat(Run.play("", "", "samples/collection.txt").out()).contains("--board N");
    assertThat(Run.play("", "", "--board", "4", table).out())
        .contains("there is no board 4", "up to 3");
  }

  @Test
  void aBadFileGetsTheSameReportAsFromTheValidator() throws IOException {
    Path cheat =
        folder.write("cheat.sdk", text("[Puzzle]", rows(PUZZLE), "[State]", rows(OTHER_SOLUTION)));
    for (Object file :
        List.of("samples/invalid.csv", "samples/malformed.csv", "missing.csv", cheat)) {
      assertThat(Run.play("", "check\n", file)).isEqualTo(validate(file));
    }
    assertThat(
            List.of(
                Run.play("", "").exit(),
                Run.play("", "", "--board", "0", puzzle).exit(),
                Run.play("", "", "-h").exit()))
        .containsExactly(2, 2, 0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"easy", "medium", "hard"})
  void eachShippedPuzzleHasExactlyOneSolution(String level) throws IOException {
    assertThat(
            solutions(
                Sudoku.parse(Files.readString(Path.of("samples/game-" + level + ".csv")))
                    .toArray()))
        .isEqualTo(1);
  }

  @Test
  void theCounterOfSolutionsSeesASecondOne() {
    assertThat(solutions(grid(SOLUTION.replaceAll("[12]", ".")).toArray())).isGreaterThan(1);
  }

  /** Counts by trying every digit in the first blank. The product itself has no solver. */
  private static int solutions(int[][] rows) {
    int blank = 0;
    while (blank < 81 && rows[blank / 9][blank % 9] != 0) {
      blank++;
    }
    if (blank == 81) {
      return 1;
    }
    int row = blank / 9;
    int column = blank % 9;
    int count = 0;
    for (int digit = 1; digit <= 9; digit++) {
      boolean free = true;
      for (int i = 0; i < 9; i++) {
        free &=
            rows[row][i] != digit
                && rows[i][column] != digit
                && rows[row / 3 * 3 + i / 3][column / 3 * 3 + i % 3] != digit;
      }
      rows[row][column] = digit;
      count += free ? solutions(rows) : 0;
      rows[row][column] = 0;
    }
    return count;
  }

  @Test
  void undoAndRedoSayWhatTheCellHoldsNow() {
    assertThat(Run.play("", "A1 5\nundo\nredo\n", "samples/game-easy.csv").out())
        .containsSubsequence("A1 is now 5. 37 to go.", "A1 is now empty. 38 to go.", "A1 is now 5.")
        .doesNotContain("Nothing to");
  }
}
