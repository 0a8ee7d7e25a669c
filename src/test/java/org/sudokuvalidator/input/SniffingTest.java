package org.sudokuvalidator.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.CLASH;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.SOLUTION;
import static org.sudokuvalidator.Boards.rows;
import static org.sudokuvalidator.Boards.text;
import static org.sudokuvalidator.cli.Run.validateText;
import static org.sudokuvalidator.input.Reading.passedOver;
import static org.sudokuvalidator.input.Reading.read;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Guesses that, if they went the other way, would let a board or a part of one pass unseen. */
class SniffingTest {
  private static final List<String> P = rows(PUZZLE, " ", "0");

  private static String answer(String field) {
    return text("puzzle,answer", PUZZLE + ",\"" + field + "\"");
  }

  @Test
  void anAnswerLateInTheHeadMakesOneRequiredOnEveryLine() {
    List<String> boards = read(text(PUZZLE).repeat(200) + text(PUZZLE + "," + SOLUTION));
    assertThat(boards).startsWith("board-length 1:82").endsWith(PUZZLE + ">" + SOLUTION);
  }

  @Test
  void theLastGridOfAReplyCountsInAnyLayout() {
    String grid = String.join("\\n", rows(CLASH, " ", "0"));
    assertThat(read(answer("It is " + SOLUTION + " or\\n" + grid)))
        .containsExactly(PUZZLE + ">" + CLASH);
  }

  @Test
  void starsInAFieldAreBlanksIfThereAreEnoughAndElseBold() {
    assertThat(read(answer("**" + SOLUTION + "**"))).containsExactly(PUZZLE + ">" + SOLUTION);
    assertThat(read(answer("`" + PUZZLE.replace('.', '*') + "`")))
        .containsExactly(PUZZLE + ">" + PUZZLE);
  }

  @Test
  void twoRowsOfCellsAreACutOffAnswerButFewerAreNot() {
    String table = "puzzle,model_answer\n" + PUZZLE + ",";
    assertThat(read(table + SOLUTION.substring(0, 18))).containsExactly("board-length 2:83");
    assertThat(read(table + SOLUTION.substring(0, 17))).containsExactly(PUZZLE);
  }

  @Test
  void rowsAsStringsAreABoardThoughSomeAreLost() {
    String rows = String.join("\", \"", rows(SOLUTION, "", "").subList(0, 6));
    assertThat(read("{\"a\": \"" + PUZZLE + "\", \"b\": [\"" + rows + "\"]}"))
        .hasSize(2)
        .last()
        .asString()
        .startsWith("row-count");
  }

  @ParameterizedTest
  @ValueSource(strings = {"# 179352486", "# 1 7 9 3 5 2 4 8 6", "// 1,,,,5,,,,6"})
  void aCommentThatHoldsARowIsReported(String comment) {
    assertThat(passedOver(text(P, comment, "# 2026", "# ........."))).containsExactly(comment);
  }

  @Test
  void matlabRowsOnOneLineMustHaveEqualLengths() {
    String even = "[" + String.join("; ", P) + "]";
    assertThat(read(even)).containsExactly(PUZZLE);
    assertThat(read(even.replaceFirst(" 6; ", "; 6 ")))
        .singleElement()
        .asString()
        .startsWith("row-length");
  }

  @Test
  void wordsBesideABoardInItsOwnFieldAreReported() {
    assertThat(passedOver(text("7,easy|" + PUZZLE + ",", "8,hard|" + PUZZLE + ",")))
        .containsExactly("column 2");
    assertThat(passedOver(text("7," + PUZZLE + ",", "8," + PUZZLE + ",", "9," + PUZZLE + "|hard,")))
        .containsExactly("column 2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1,unsolved", "#VALUE!", "7,x1"})
  void aFailedRecordAboveAListOfPuzzlesIsNoTitle(String line) {
    assertThat(read(text(line, "2," + PUZZLE, "3," + PUZZLE)))
        .startsWith("board-length 1:1")
        .hasSize(3);
  }

  @Test
  void aLineThatFollowsOnlySomeBoardsIsNoStatistic() {
    assertThat(read(text(SOLUTION, "Guesses: 3", SOLUTION, "Guesses: 4"))).hasSize(2);
    assertThat(read(text(SOLUTION, "Stuck: yes", SOLUTION))).hasSize(3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"53007", "53o070", "5 3 0 7"})
  void aPartialRowAbovePackedRowsIsNotATitle(String stump) {
    assertThat(validateText(text(stump, rows(PUZZLE, "", "0"))).exit()).isEqualTo(3);
  }

  @Test
  void aTerseLineIsATitleOnlyIfItStandsAboveEveryBoard() {
    assertThat(read(text("S1", P, "S2", P, "", P, "S4", P)))
        .isNotEqualTo(List.of(PUZZLE, PUZZLE, PUZZLE, PUZZLE));
  }

  @Test
  void aRangeFindsItsDelimiterAndItsSymbols() {
    assertThat(validateText(text("a;b,c", rows(PUZZLE, ";", "")), "--range", "A2:I10").exit())
        .isZero();
    String letters = text("a,b,c,d", "c,d,a,b", "b,a,d,c", "d,c,b,a");
    assertThat(validateText(letters, "--size", "auto", "--range", "A1:D4").exit()).isZero();
  }

  @Test
  void aFaultInAQuotedFieldIsPlacedPastItsDoubledQuotes() {
    assertThat(read(answer("\"\"Done\"\" at last: " + SOLUTION.replaceFirst("1", "q"))))
        .containsExactly("bad-cell 2:102");
  }

  @Test
  void twoStrayQuotesDoNotHideTheRecordBetweenThem() {
    String table = text("puzzle,note", PUZZLE + ",\"big", CLASH + ",small\"", PUZZLE + ",ok");
    assertThat(read(table)).contains(CLASH);
  }

  @Test
  void aQuotedFieldOfSeveralLinesMayHoldQuotesAndNumbers() {
    String table =
        text(
            "puzzle,note", PUZZLE + ",\"a \"\"big\"\"", "one, 12,\"\"", "\"", PUZZLE + ",5\" tall");
    assertThat(read(table)).containsExactly(PUZZLE, PUZZLE);
  }

  @Test
  void aQuoteThatIsStillOpenAtTheEndJoinsNoLines() {
    assertThat(read(text("puzzle,note", PUZZLE + ",\"a", "b\"", PUZZLE + ",\"c", "d")))
        .containsExactly(PUZZLE, "bad-cell 4:83", "board-length 5:1");
  }

  @Test
  void aRangeMayLiePastColumnZ() {
    List<String> far = rows(CLASH).stream().map(row -> ",".repeat(26) + row).toList();
    assertThat(validateText(text(far), "--range", "AA1:AI9").out())
        .contains("see AF2 on the sheet");
  }
}
