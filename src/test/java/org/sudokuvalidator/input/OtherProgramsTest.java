package org.sudokuvalidator.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.CLASH;
import static org.sudokuvalidator.Boards.EMPTY;
import static org.sudokuvalidator.Boards.OTHER_PUZZLE;
import static org.sudokuvalidator.Boards.OTHER_SOLUTION;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.SOLUTION;
import static org.sudokuvalidator.Boards.put;
import static org.sudokuvalidator.Boards.rows;
import static org.sudokuvalidator.Boards.text;
import static org.sudokuvalidator.cli.Run.validateText;
import static org.sudokuvalidator.input.Reading.messages;
import static org.sudokuvalidator.input.Reading.passedOver;
import static org.sudokuvalidator.input.Reading.read;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sudokuvalidator.Boards;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.ReadOptions;

/** Text files as other programs write them, and refusals that name their true cause. */
class OtherProgramsTest {
  private static final List<String> P = rows(PUZZLE, " ", "0");

  @Test
  void anEmptyLineThatIsReadAsTheFirstRowIsReportedWithItsTitle() {
    assertThat(
            validateText(
                    text("Monday,,,,,,,,", ",,,,,,,,", rows(put(EMPTY, "A1", '5')).subList(0, 8)))
                .out())
        .contains("'Monday'; the empty line 2 under it is read as the board's first row");
  }

  @Test
  void titlesNumberedWithAHashAreASeries() {
    assertThat(read(text("Case #1", P, "Case #2", "Case #3", P)))
        .containsExactly(PUZZLE, "missing-board 11:1", PUZZLE);
  }

  @Test
  void theMessageExplainsABoardThatLostAnEmptyEdge() {
    assertThat(messages(text(rows(PUZZLE).subList(0, 8))))
        .contains("a spreadsheet leaves out")
        .doesNotContain("--size");
    String narrow =
        text(rows(PUZZLE).stream().map(row -> row.substring(0, row.lastIndexOf(','))).toList());
    assertThat(messages(narrow)).contains("a spreadsheet leaves out").doesNotContain("--size");
    assertThat(passedOver(narrow)).isEmpty();
  }

  @Test
  void aTableMayHaveAnIndexAndAColumnForEachCell() {
    String table =
        text(
            IntStream.range(0, 81).mapToObj(cell -> "," + cell).collect(Collectors.joining()),
            "0," + String.join(",", rows(PUZZLE, ",", "0")),
            "1," + String.join(",", rows(CLASH)));
    assertThat(read(table)).containsExactly(PUZZLE, CLASH);
    assertThat(Reading.ids(table)).containsExactly("0", "1");
  }

  @Test
  void aLineRepeatedWithEachPairIsNotABoard() {
    String unique = "The solution to the puzzle is unique.";
    assertThat(
            validateText(text(PUZZLE, SOLUTION, unique, OTHER_PUZZLE, OTHER_SOLUTION, unique))
                .lastLine())
        .endsWith("(2 solved, 2 unfinished)");
    String pair = text("s001", "2", rows(PUZZLE, "", "0"), rows(SOLUTION, "", ""));
    assertThat(validateText(pair.repeat(3)).lastLine()).endsWith("(3 solved, 3 unfinished)");
  }

  @Test
  void aSentenceAmongAnswersIsAFailedOneHoweverRegularlyItComes() {
    assertThat(validateText(text(SOLUTION, "I am stuck here").repeat(3)).lastLine())
        .endsWith("3 valid, 3 malformed");
  }

  @ParameterizedTest
  @ValueSource(strings = {"12.03.2024", "2024.03.12", "Monday 12.03.2024"})
  void aDateWithFullStopsIsATitleAboveSpacedRows(String date) {
    assertThat(read(text(date, P))).containsExactly(PUZZLE);
  }

  @Test
  void theMessageForAnOversizedBoardGivesTheLimit() {
    int[] values = Boards.solved(6, 6);
    List<String> rows =
        IntStream.range(0, 36)
            .mapToObj(row -> Arrays.toString(Arrays.copyOfRange(values, row * 36, row * 36 + 36)))
            .toList();
    assertThat(messages(text(rows), Reading.autoSize()))
        .contains("36x36 board, and 25x25 is the largest");
    assertThat(messages("{\"board\": " + rows + "}")).contains("36x36 board");
  }

  @Test
  void pencilMarksAreNotOfferedAsABlank() {
    assertThat(messages(text(P).replaceFirst("0", "16")))
        .contains("pencil marks")
        .doesNotContain("--blank");
  }

  @Test
  void aLongNumberInJsonIsNotCalledNesting() {
    assertThat(messages("{\"a\": " + "1".repeat(2000) + "}"))
        .contains("a number over 1000 digits")
        .doesNotContain("nests");
  }

  @Test
  void anXmlNamespaceIsNoColumn() {
    assertThat(passedOver("<r xmlns='urn:x' xmlns:y='urn:y'><puzzle>" + PUZZLE + "</puzzle></r>"))
        .isEmpty();
  }

  @Test
  void anXmlDeclarationNamesTheEncoding() {
    String xml =
        "<?xml version='1.0' encoding='%s'?><game><name>Zoé</name><puzzle>"
            + PUZZLE
            + "</puzzle></game>";
    for (byte[] bytes :
        List.of(
            xml.formatted("ISO-8859-1").getBytes(ISO_8859_1),
            xml.formatted("utf-16").getBytes(UTF_8))) {
      assertThat(Board.among(Reading.entries(bytes, ReadOptions.standard())))
          .extracting(Board::id)
          .containsExactly("Zoé");
    }
  }

  @Test
  void aFieldOfTheCsvReportWithASemicolonIsQuoted() {
    assertThat(
            validateText("{\"id\": \"x;=1+1;\", \"puzzle\": \"" + PUZZLE + "\"}", "-f", "csv")
                .out())
        .contains(",\"x;=1+1;\",");
  }
}
