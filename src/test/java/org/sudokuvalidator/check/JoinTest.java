package org.sudokuvalidator.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.OTHER_PUZZLE;
import static org.sudokuvalidator.Boards.OTHER_SOLUTION;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.SOLUTION;
import static org.sudokuvalidator.Boards.gzip;
import static org.sudokuvalidator.Boards.put;
import static org.sudokuvalidator.Boards.rows;
import static org.sudokuvalidator.Boards.text;
import static org.sudokuvalidator.cli.Run.validate;
import static org.sudokuvalidator.cli.Run.validateText;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sudokuvalidator.Folder;
import org.sudokuvalidator.cli.Run;

/** Answers go to their puzzles by id, and a score counts every puzzle once. */
class JoinTest {
  @TempDir Path root;

  private static final List<String> PUZZLES =
      List.of("a," + PUZZLE, "b," + OTHER_PUZZLE, "c," + PUZZLE);

  private Run score(List<String> answers, String... more) throws IOException {
    Path givens = new Folder(root).write("p.csv", text("id,puzzle", PUZZLES));
    return validateText(
        text(answers),
        Stream.concat(Stream.of("--score", "-g", givens.toString()), Stream.of(more))
            .toArray(String[]::new));
  }

  private static String reply(String id, String board) {
    return "{\"id\": \"batch_1\", \"custom_id\": \"%s\", \"response\": \"%s\"}"
        .formatted(id, board);
  }

  @ParameterizedTest
  @CsvSource({
    "a b c,3 of 3",
    "c b a,3 of 3",
    "a c b,3 of 3",
    "a a b c,4 of 4",
    "a b c a,4 of 4",
    "a b,2 of 3",
    "c a,2 of 3",
    "a ! c,2 of 3",
    "! c a,2 of 3",
    "c ! a,2 of 3",
    "a ! b,2 of 3",
    "c a b z,3 of 4"
  })
  void eachPuzzleCountsWhateverTheOrder(String ids, String solved) throws IOException {
    List<String> answers =
        Stream.of(ids.split(" ", -1))
            .map(
                id ->
                    id.equals("!")
                        ? "{\"cut\": 1"
                        : reply(id, id.equals("b") ? OTHER_SOLUTION : SOLUTION))
            .toList();
    assertThat(score(answers).out()).contains("solved " + solved);
  }

  @Test
  void aPuzzleWithNoAnswerHasItsOwnRow() throws IOException {
    assertThat(score(List.of(reply("c", SOLUTION), reply("a", SOLUTION)), "-f", "csv").lastLine())
        .contains(",3,,b,malformed,missing-board,")
        .contains("p.csv:3");
  }

  @Test
  void anUnknownIdIsNotGivenSomeOtherPuzzle() throws IOException {
    assertThat(
            score(List.of(reply("a", SOLUTION), reply("x", OTHER_SOLUTION), reply("c", SOLUTION)))
                .problems())
        .hasSize(2)
        .anyMatch(line -> line.contains("no-puzzle: 'x'"))
        .anyMatch(line -> line.contains("missing-board: 'b'"));
  }

  @Test
  void otherIdsPairInOrderAndAWrongCountLeavesNoScore() throws IOException {
    List<String> answers =
        List.of(reply("x", SOLUTION), reply("y", OTHER_SOLUTION), reply("z", SOLUTION));
    assertThat(score(answers).exit()).isZero();
    assertThat(score(answers.subList(0, 2)).out()).contains("Score: none", "board-count");
    assertThat(score(answers.subList(0, 2), "-f", "json").out())
        .contains("\"noScore\": \"board-count\"")
        .doesNotContain("\"score\"");
  }

  private Path writeShuffledKeys() throws IOException {
    return new Folder(root)
        .write(
            "k.csv", text("id,solution", "b," + OTHER_SOLUTION, "c," + SOLUTION, "a," + SOLUTION));
  }

  @Test
  void keysJoinByIdToo() throws IOException {
    Path keys = writeShuffledKeys();
    List<String> answers =
        List.of(
            reply("c", SOLUTION), reply("a", put(SOLUTION, "A1", '9')), reply("b", OTHER_SOLUTION));
    assertThat(score(answers, "--key", keys.toString()).out())
        .contains("solved 2 of 3 (66.7%); 155 of 156")
        .doesNotContain("bad-key");
  }

  @Test
  void puzzlesThatShareAnIdPairInOrder() throws IOException {
    Path givens = new Folder(root).write("p.txt", text("easy " + PUZZLE, "easy " + OTHER_PUZZLE));
    assertThat(
            validateText(
                    text("easy " + SOLUTION, "easy " + OTHER_SOLUTION), "-g", givens.toString())
                .exit())
        .isZero();
  }

  @Test
  void everySubmissionIsAnAttemptWhateverItHolds() throws IOException {
    Folder folder = new Folder(root);
    folder.write("class/a.md", text("Mine:", rows(SOLUTION)));
    folder.write("class/b.pdf", "%PDF-1.4\n\1");
    folder.write("class/c.json", "{\"solution\": [");
    folder.write("class/d", "");
    folder.write("class/.hidden", "");
    Run run = validate("--score", "-g", folder.write("p", PUZZLE), root.resolve("class"));
    assertThat(run.out()).contains("solved 1 of 4", "b.pdf: unsupported-file");
    folder.write("class/e.gz", Arrays.copyOf(gzip(SOLUTION.getBytes(UTF_8)), 30));
    assertThat(validate("--score", "-g", root.resolve("p"), root.resolve("class")).out())
        .contains("Score: none");
  }

  @Test
  void aFileWithNoBoardFailsAtEveryPuzzle() throws IOException {
    assertThat(score(List.of(reply("a", "No idea"), reply("b", "No idea"))).out())
        .contains("solved 0 of 3", "0 of 156 blanks");
  }

  @Test
  void aKeyGoesWithThePuzzleWhateverTheAnswerIsCalled() throws IOException {
    Path keys = writeShuffledKeys();
    assertThat(score(List.of(SOLUTION, OTHER_SOLUTION, SOLUTION), "--key", keys.toString()).exit())
        .isZero();
  }
}
