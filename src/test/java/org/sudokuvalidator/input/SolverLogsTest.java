package org.sudokuvalidator.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.OTHER_SOLUTION;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.SOLUTION;
import static org.sudokuvalidator.Boards.rows;
import static org.sudokuvalidator.Boards.text;
import static org.sudokuvalidator.cli.Run.validateText;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Logs with packed rows, among which a counter or a time in a title looks like cells. */
class SolverLogsTest {
  private static final String ONE_WRONG = "2 boards checked, 1 valid, 1 invalid";

  private static String log(String... titlesAndBoards) {
    return text(
        Stream.of(titlesAndBoards)
            .map(part -> part.length() == 81 ? rows(part, "", "0") : part)
            .toArray());
  }

  /** A right answer, and then more lines. */
  private static String solvedThen(String... rest) {
    return log("Input:", PUZZLE, "Output:", SOLUTION) + log(rest);
  }

  private static String withBothNamed(String log) {
    return validateText(log, "--puzzle", "Input", "--answer", "Output").lastLine();
  }

  private static String withAnswerNamed(String log) {
    return validateText(log, "--answer", "Output").lastLine();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "%s 1999/2000:",
        "[1999/2000] %s:",
        "%s 10,000:",
        "10:00:01 INFO %s #3:",
        "2026/03/02 10:00:01,123 INFO %s",
        "10:00:01.123 [main] INFO Solver - %s:"
      })
  void aCounterOrATimeDoesNotMakeATitleARow(String title) {
    String log =
        solvedThen(title.formatted("Input"), PUZZLE, title.formatted("Output"), OTHER_SOLUTION);
    assertThat(withBothNamed(log)).endsWith(ONE_WRONG);
    assertThat(validateText(log).lastLine()).endsWith("4 boards checked, 3 valid, 1 invalid");
  }

  @Test
  void onceALabelIsNamedAHeadingNeedsNoColonToBeATitle() {
    String log = solvedThen("Input 1999/2000", PUZZLE, "Output 1999/2000", OTHER_SOLUTION);
    assertThat(withBothNamed(log)).endsWith(ONE_WRONG);
    assertThat(withAnswerNamed(log)).endsWith(ONE_WRONG);
  }

  @Test
  void aTimedMessageUnderAGridIsNoTenthRowButATimedRowIs() {
    assertThat(withBothNamed(solvedThen("10:00:02 INFO solved in 3 ms"))).endsWith("(solved)");
    assertThat(withBothNamed(solvedThen("10:00:02 INFO 534 678 912"))).startsWith("MALFORMED");
  }

  @Test
  void aSecondGridUnderTheNamedAnswerIsCheckedToo() {
    assertThat(withBothNamed(solvedThen("", OTHER_SOLUTION))).endsWith(ONE_WRONG);
    assertThat(withAnswerNamed(solvedThen("", OTHER_SOLUTION))).endsWith(ONE_WRONG);
  }

  @Test
  void aGridUnderAnotherTitleAndAStrayFigureAreNoAnswers() {
    assertThat(withBothNamed(solvedThen("Reference:", OTHER_SOLUTION))).endsWith("(solved)");
    assertThat(withBothNamed(solvedThen("", "0.0023"))).endsWith("(solved)");
  }

  @Test
  void anUnfinishedGridAfterAnAnswerIsTheNextPuzzleIfPuzzlesAreNotNamed() {
    assertThat(withAnswerNamed(solvedThen("", PUZZLE, "Output:", SOLUTION))).endsWith("(2 solved)");
  }
}
