package org.sudokuvalidator.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.OTHER_PUZZLE;
import static org.sudokuvalidator.Boards.OTHER_SOLUTION;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.SOLUTION;
import static org.sudokuvalidator.Boards.csv;
import static org.sudokuvalidator.Boards.rows;
import static org.sudokuvalidator.Boards.text;
import static org.sudokuvalidator.cli.Run.validateText;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What only a long file shows: the limits of the first lines, and of what is held. */
class LongFilesTest {
  private static String lastLine(String text, String... options) {
    return validateText(text, options).lastLine();
  }

  @Test
  void eachBoardMayHaveItsOwnLayoutHoweverLate() {
    assertThat(Reading.read(csv(PUZZLE).repeat(2000) + text(rows(OTHER_PUZZLE, ";", ""))))
        .hasSize(2001)
        .endsWith(PUZZLE, OTHER_PUZZLE);
  }

  @ParameterizedTest
  @CsvSource({"0,1", "2,3", "12,0", "0,18", "1,1000", "1000,1"})
  void emptyRowsAroundABoardAreDropped(int above, int below) {
    String bare = ",,,,,,,,\n";
    assertThat(Reading.read(bare.repeat(above) + csv(PUZZLE) + bare.repeat(below)))
        .containsExactly(PUZZLE);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2})
  void theGapBetweenBoardsHoldsInASheetTooLongToKeep(int between) {
    String topBlank = ".".repeat(9) + OTHER_PUZZLE.substring(9);
    String gap = ",,,,,,,,\n".repeat(between);
    assertThat(Reading.read((csv(topBlank) + gap + csv(PUZZLE) + gap).repeat(40)))
        .hasSize(80)
        .containsOnly(topBlank, PUZZLE);
  }

  @Test
  void emptyColumnsAreDroppedUnlessEitherSideWouldDo() {
    assertThat(Reading.read(csv(PUZZLE).replace("\n", ",".repeat(1000) + "\n")))
        .containsExactly(PUZZLE);
    assertThat(Reading.messages(csv(SOLUTION.replaceAll(".(.{8})", ".$1")).replace("\n", ",\n")))
        .contains("left and right");
  }

  @Test
  void aPlainListOfAThousandPuzzlesHasNoPairs() {
    assertThat(lastLine(text(PUZZLE).repeat(999) + text(SOLUTION))).contains("998 malformed");
    assertThat(lastLine(text(PUZZLE).repeat(1000) + text(SOLUTION))).startsWith("VALID");
  }

  @Test
  void aScorePairsALongListAndRoundsNoFailureAway() {
    String book = text(PUZZLE).repeat(3000) + text(SOLUTION).repeat(2999) + text(OTHER_SOLUTION);
    assertThat(validateText(book, "--score").out()).contains("solved 2999 of 3000 (99.9%)");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", PUZZLE + "," + SOLUTION + ",fi"})
  void zeroBytesInPlaceOfTheLastLinesAreAFault(String lastWritten) {
    String rows = "puzzle,solution,note\n" + text(PUZZLE + "," + SOLUTION + ",fine").repeat(3000);
    String crashed = rows + lastWritten + "\0".repeat(4096);
    assertThat(validateText(crashed).out())
        .contains("-:3002:" + (lastWritten.length() + 1) + ": unsupported-file: zero bytes");
    assertThat(validateText(crashed, "--answer", "solution", "--score").out())
        .contains("Score: none");
  }

  @Test
  void aPuzzleInAFieldThatComesLateGivesTheClues() {
    String lone = text("{\"result\": \"" + SOLUTION + "\"}").repeat(200);
    String pair = "{\"task\": \"" + PUZZLE + "\", \"result\": \"%s\"}\n";
    assertThat(lastLine(lone + pair.formatted(SOLUTION))).contains("all valid (1 solved");
    assertThat(lastLine(lone + pair.formatted(OTHER_SOLUTION))).endsWith("200 valid, 1 invalid");
  }

  @Test
  void aCountAboveALongListIsCompared() {
    assertThat(lastLine("5000\n" + text(PUZZLE).repeat(5000), "--strict")).startsWith("VALID");
    assertThat(validateText("5001\n" + text(PUZZLE).repeat(5000)).out())
        .contains("not the number of boards");
  }

  @Test
  void aThickBookStillPairsItsLastAnswer() {
    String book =
        text("Puzzle: " + PUZZLE).repeat(3000) + text("Solution: " + SOLUTION).repeat(2999);
    assertThat(lastLine(book + "Solution: " + OTHER_SOLUTION)).endsWith("5999 valid, 1 invalid");
  }

  @ParameterizedTest
  @CsvSource({
    "Puzzle: " + PUZZLE + ",Solution: " + SOLUTION,
    "Solution: " + SOLUTION + ",Puzzle: " + PUZZLE
  })
  void pastAHundredThousandWaitingBoardsTheFileNamesGivens(String many, String late) {
    assertThat(validateText(text(many).repeat(100_001) + late).problems())
        .singleElement()
        .asString()
        .contains("board-count", "--givens");
  }

  @Test
  void aFailureIsFoundAmongThousandsOfOtherLines() {
    String noise = "searching deeper\n".repeat(5000);
    assertThat(lastLine(csv(PUZZLE) + noise + "Timed out\n" + noise))
        .endsWith("1 valid, 1 malformed");
    assertThat(lastLine(text(SOLUTION) + "No solution\n".repeat(5000)))
        .endsWith("1 valid, 5000 malformed");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {'name': 'a', 'all': [|{'puzzle': '$P', 'gpt': '$S'},|{'puzzle': '$P', 'gpt': '$T'}]}
          [|['$P', '$S'],|['$P', '$T']]
          <all><name>a</name>|<r><puzzle>$P</puzzle><gpt>$S</gpt></r>|<r><puzzle>$P</puzzle><gpt>$T</gpt></r></all>
          """)
  void aLongDocumentIsWalkedInParts(String start, String record, String end) {
    for (int records : new int[] {700, 1500, 4000}) {
      assertThat(lastLine(TreesTest.json(start + record.repeat(records) + end)))
          .endsWith(records + " valid, 1 invalid");
    }
  }

  @Test
  void aRecordWithAVeryLongListIsStillOneRecord() {
    String record =
        "{'log': [%s], 'puzzle': '$P', 'steps': [%<s], 'gpt': '$T'}"
            .formatted("'step', ".repeat(60_000));
    assertThat(lastLine(TreesTest.json(record))).endsWith("1 board checked, 1 invalid");
  }

  @Test
  void aBoardIsFoundBelowMoreNotesThanAreHeld() {
    String document =
        TreesTest.json(
            "{'log': [" + "{'step': [1, 2]}, ".repeat(50_000) + "{'puzzle': '$P', 'gpt': '$T'}]}");
    assertThat(lastLine(document)).contains("1 invalid");
    assertThat(validateText(document, "--score").out()).contains("board-count", "were not counted");
  }

  @Test
  void rulesAfterALongListAreNotPassedOver() {
    assertThat(
            validateText(
                    TreesTest.json(
                        "{'puzzles': [" + "'$P', ".repeat(4000) + "'$P'], 'variant': 'diagonal'}"))
                .out())
        .contains("bad-rules", "put them before it");
  }

  @Test
  void aHeaderHoldsBelowAnyLengthOfComments() {
    String comments = ("# " + "words ".repeat(1000) + "\n").repeat(1000);
    assertThat(lastLine("id,solution\n" + comments + "a," + PUZZLE + "\n")).startsWith("INVALID");
  }
}
