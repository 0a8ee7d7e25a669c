package org.sudokuvalidator.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.OTHER_PUZZLE;
import static org.sudokuvalidator.Boards.OTHER_SOLUTION;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.SOLUTION;
import static org.sudokuvalidator.Boards.put;
import static org.sudokuvalidator.Boards.text;
import static org.sudokuvalidator.cli.Run.validate;
import static org.sudokuvalidator.cli.Run.validateText;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sudokuvalidator.Folder;
import org.sudokuvalidator.cli.Run;
import org.sudokuvalidator.input.Formats;

/** --score and --key. The puzzle has 52 blanks. */
class ScoreTest {
  private static final String SLIP = put(SOLUTION, "A1", '9');

  @TempDir Path root;

  /** Each row of the CSV report as its status, puzzle, blanks and correct. */
  private static List<String> marks(String text, String... options) {
    Run run =
        validateText(
            text,
            Stream.concat(Stream.of("--score", "-f", "csv"), Stream.of(options))
                .toArray(String[]::new));
    return run.out()
        .lines()
        .skip(1)
        .map(row -> row.split(",", -1))
        .map(
            row ->
                String.join(
                        " ", row[4], row[row.length - 3], row[row.length - 2], row[row.length - 1])
                    .strip())
        .toList();
  }

  private static String attempts(String header, String key) {
    return text(
        header,
        PUZZLE + "," + key + "," + SOLUTION,
        PUZZLE + "," + key + "," + SLIP,
        PUZZLE + "," + key + ",I give up");
  }

  @Test
  void eachAttemptGetsItsShareOfTheBlanks() {
    String table = attempts("question,ground_truth,generation", SOLUTION);
    assertThat(marks(table)).containsExactly("valid 1 52 52", "invalid 2 52 51", "malformed 3 52");
    assertThat(validateText(table, "--score").out())
        .contains("Score: solved 1 of 3 (33.3%); 103 of 156 blanks right (66.0%)");
    assertThat(validateText(table, "--score", "-f", "json").out().replaceAll("\\s", ""))
        .contains("\"score\":{\"attempts\":3,\"solved\":1,\"blanks\":156,\"correct\":103}");
    assertThat(validateText(table, "--score", "-f", "html").out())
        .contains("<h2>Marks</h2>", "51 of 52", "solved 1 of 3");
  }

  @Test
  void aWrongAttemptWithNoKeyLeavesTheShareOfBlanksOut() {
    String table = attempts("puzzle,note,answer", "x");
    assertThat(marks(table)).containsExactly("valid 1 52 52", "invalid 2 52", "malformed 3 52");
    assertThat(validateText(table, "--score", "-f", "json").out()).doesNotContain("\"correct\"");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "input,expected_output,actual",
        "puzzle,answer,gpt",
        "puzzle,solution,model_answer"
      })
  void theKeyIsNeverScored(String header) {
    assertThat(marks(attempts(header, SOLUTION))).contains("invalid 2 52 51").hasSize(3);
  }

  @Test
  void anotherSolutionThanTheKeysIsRightAndEachPuzzleSetsItsSize() throws IOException {
    List<List<String>> records =
        List.of(
            List.of("1234............", "1234341221434321", "It is 1234341223414123"),
            List.of(PUZZLE, SOLUTION, SOLUTION));
    assertThat(Formats.verdict(List.of("puzzle", "target", "prediction"), records, "--score"))
        .endsWith("(2 solved)");
  }

  @Test
  void theUserIsAskedToNameTheAttemptWhenItIsUnclear() {
    assertThat(validateText(attempts("puzzle,reply,output", SOLUTION), "--score").problems())
        .singleElement()
        .asString()
        .contains("ambiguous-answer", "--answer with one of 'reply', 'output'");
    assertThat(validateText(text("puzzle,solution", PUZZLE + "," + SOLUTION), "--score").lastLine())
        .startsWith("MALFORMED: 0 boards");
    assertThat(marks(attempts("puzzle,reply,output", SOLUTION), "--answer", "reply"))
        .containsExactly("valid 1 52 52", "valid 2 52 52", "valid 3 52 52");
  }

  @Test
  void eachSampleInAListIsAnAttemptAtTheSamePuzzle() {
    String record = "{\"question\": \"%s\", \"samples\": [{\"reply\": \"%s\"}, {\"reply\": null}]}";
    assertThat(
            marks(
                text(record.formatted(PUZZLE, SOLUTION), record.formatted(OTHER_PUZZLE, SOLUTION))))
        .map(mark -> mark.replaceAll("(\\w+ \\d).*", "$1"))
        .containsExactly("valid 1", "malformed 1", "invalid 2", "malformed 2");
  }

  @Test
  void aWrongKeyIsAFaultOfTheFileAndIsNotUsed() {
    assertThat(marks(attempts("puzzle,solution,prediction", OTHER_SOLUTION)))
        .contains("valid 1 52 52", "invalid 2 52");
    assertThat(validateText(attempts("puzzle,solution,prediction", SLIP), "--score").out())
        .contains("the key does not solve its puzzle", "bad-key: 3");
  }

  @Test
  void inALogEachPuzzleNeedsAnAnswerAndEachAnswerAPuzzle() {
    assertThat(marks(text("Input: " + PUZZLE, "Output: " + SOLUTION, "Input: " + PUZZLE)))
        .containsExactly("valid 1 52 52", "malformed 2 52");
    assertThat(marks(text(PUZZLE, SLIP))).containsExactly("invalid 1 52");
    assertThat(validateText(text(SOLUTION, OTHER_SOLUTION), "--score").out())
        .contains("no-puzzle: 2");
  }

  @Test
  void keysInAFilePairAsGivensDo() throws IOException {
    Folder folder = new Folder(root);
    String book =
        folder
            .write(
                "book.csv",
                text(
                    "puzzle,solution",
                    OTHER_PUZZLE + "," + OTHER_SOLUTION,
                    PUZZLE + "," + SOLUTION))
            .toString();
    assertThat(marks(text(OTHER_SOLUTION, SLIP), "-g", book, "--key", book))
        .endsWith("invalid 2 52 51");
  }

  @Test
  void oneWrongKeyIsReportedOnceOnItsOwnFile() throws IOException {
    Folder folder = new Folder(root);
    Run run =
        validateText(
            text(SOLUTION, SOLUTION),
            "-g",
            folder.write("p.txt", PUZZLE).toString(),
            "--key",
            folder.write("k.txt", OTHER_SOLUTION).toString());
    assertThat(run.problems()).singleElement().asString().contains("k.txt:1:", "bad-key");
    assertThat(run.out()).contains("solved 2 of 2");
  }

  @Test
  void aChosenFieldIsTheId() {
    String form = text("Timestamp,Email Address,Your answer", "9:00,a@example.org," + SOLUTION);
    assertThat(validateText(form, "--id", "email address", "-f", "csv").out())
        .contains(",a@example.org,valid");
    assertThat(validateText(form, "--id", "mail").out())
        .contains("nothing here has the label 'mail'");
  }

  @ParameterizedTest
  @CsvSource({"generated_text,It is " + OTHER_SOLUTION, "llm_resps,I cannot solve this"})
  void aLoneAnswerIsTheKeyWhileAnotherFieldHasReplies(String label, String reply) {
    assertThat(
            validateText(
                    text("puzzle,answer," + label, PUZZLE + "," + SOLUTION + "," + reply),
                    "--score")
                .out())
        .contains("solved 0 of 1");
  }

  @Test
  void aFailedRequestSpoilsOnlyItsOwnRecord() {
    String record = "{\"puzzle\": \"" + PUZZLE + "\", \"response\": %s}";
    String batch =
        text(
            record.formatted("{\"body\": {\"content\": \"It is " + SOLUTION + "\"}}"),
            record.formatted("null"));
    assertThat(marks(batch)).containsExactly("valid 1 52 52", "malformed 2 52");
    assertThat(marks(batch, "--answer", "response")).isEqualTo(marks(batch));
  }

  @Test
  void inALogAKeyIsTheAttemptOnlyIfThereIsNoOther() {
    assertThat(
            marks(
                text(
                    "Input: " + PUZZLE,
                    "Expected: " + SOLUTION,
                    "Output: " + SLIP,
                    "Input: " + PUZZLE,
                    "Expected: " + SOLUTION)))
        .containsExactly("invalid 1 52 51", "malformed 2 52");
    assertThat(marks(text("Puzzle: " + PUZZLE, "Solution: " + SOLUTION).repeat(2)))
        .containsExactly("valid 1 52 52", "valid 2 52 52");
  }

  @Test
  void underGivensTheRepliesOfOneRecordShareItsPuzzle() throws IOException {
    String record = "{\"responses\": [\"%1$s\", \"%1$s\"]}";
    assertThat(
            marks(
                text(record.formatted(SOLUTION), record.formatted(OTHER_SOLUTION)),
                "-g",
                new Folder(root).write("p.txt", text(PUZZLE, OTHER_PUZZLE)).toString()))
        .hasSize(4)
        .allMatch(mark -> mark.startsWith("valid"));
  }

  @Test
  void theScoreSaysHowManyFilesHadNoAttempt() throws IOException {
    Folder folder = new Folder(root);
    assertThat(
            validate(
                    "--score",
                    folder.write("a.txt", text(PUZZLE, SOLUTION)),
                    folder.write("b.txt", ""))
                .out())
        .contains("solved 1 of 1", "1 file with no attempt");
  }

  private static final String TWO_RUNS =
      "{\"idx\": 0, \"question\": \"Solve %s\", \"run_a\": \"It is %s\", \"run_b\": \"So it is %s\", \"ground_truth\": \"%s\"}"
          .formatted(PUZZLE, OTHER_SOLUTION, SLIP, SOLUTION);

  @Test
  void onlyFieldsWithRepliesAreOfferedAsTheAttempt() {
    assertThat(validateText(TWO_RUNS, "--score").out())
        .contains("pass --answer with one of 'run_a', 'run_b'\n");
  }

  @Test
  void aMistypedAnswerLabelListsTheReplyFieldsAndNotOnlyTheKey() {
    assertThat(validateText(TWO_RUNS, "--score", "--answer", "runa").out())
        .contains("nothing here has the label 'runa'", "'run_a', 'run_b', 'ground_truth'");
  }

  @Test
  void aListOfRepliesInOneCsvFieldIsRefusedAndNotReducedToItsLast() {
    String table = "puzzle,responses\n" + PUZZLE + ",\"[%s'It is " + SOLUTION + "']\"\n";
    assertThat(validateText(table.formatted("'It is " + SLIP + "', "), "--score").out())
        .contains("a list of replies written as text", "solved 0 of 1");
    assertThat(validateText(table.formatted("None, "), "--score").exit()).isEqualTo(3);
    assertThat(validateText(table.formatted(""), "--score").exit()).isZero();
  }

  @Test
  void twoFieldsThatStopAgreeingLeaveNoScore() {
    String row = PUZZLE + "," + SOLUTION + ",";
    String table = text("puzzle,response_a,response_b") + text(row + SOLUTION).repeat(100);
    assertThat(validateText(table, "--score").out()).contains("solved 100 of 100");
    assertThat(validateText(table + row + SLIP, "--score").out())
        .contains("ambiguous-answer", "Score: none");
  }
}
