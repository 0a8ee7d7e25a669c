package org.sudokuvalidator.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sudokuvalidator.Boards.CLASH;
import static org.sudokuvalidator.Boards.EMPTY;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.SOLUTION;
import static org.sudokuvalidator.Boards.csv;
import static org.sudokuvalidator.Boards.put;
import static org.sudokuvalidator.Boards.rows;
import static org.sudokuvalidator.Boards.text;
import static org.sudokuvalidator.cli.Run.validate;
import static org.sudokuvalidator.cli.Run.validateText;
import static org.sudokuvalidator.input.Reading.messages;
import static org.sudokuvalidator.input.Reading.passedOver;
import static org.sudokuvalidator.input.Reading.read;

import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sudokuvalidator.BoardFormatException;
import org.sudokuvalidator.Boards;
import org.sudokuvalidator.Sudoku;
import org.sudokuvalidator.core.Grid;

/** Text files as people save them. The layouts themselves are in {@link Writing}. */
class OrdinaryFilesTest {
  private static final List<String> P = rows(PUZZLE, " ", "0");

  static String solved(int height, int width, IntFunction<String> symbol, String gap) {
    int[] values = Boards.solved(height, width);
    return IntStream.range(0, values.length)
        .mapToObj(i -> symbol.apply(values[i]) + ((i + 1) % (height * width) == 0 ? "\n" : gap))
        .collect(Collectors.joining());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Jo Wu",
        "数独",
        "3/12/24",
        "Name:,Zoé,Class,7,,,,,",
        "Puzzle 1 of 5, page 2 of 3, level 4",
        "Took 0.00237298011779 s",
        "9 3 3",
        "PAR1 puzzles",
        "Jo Wu,,,,,,,,"
      })
  void aLineThatCannotBeARowIsATitleAtTheTop(String title) {
    assertThat(read(text(title, rows(PUZZLE)))).containsExactly(PUZZLE);
    assertThat(passedOver(text(title, rows(PUZZLE)))).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"0,2,0,0", ",,10,,,,,,", ",,a,,,,,,", "TODO,5,,,,,,,"})
  void aLineThatMayBeARowIsNoTitleEvenAtTheTop(String row) {
    assertThat(validateText(text(row, rows(PUZZLE).subList(1, 9), ",,,,,,,,")).exit()).isEqualTo(3);
  }

  @Test
  void aTerseLineIsATitleOnlyWhereTheFileRepeatsIt() {
    assertThat(read(text("S1", P, "S2", P))).containsExactly(PUZZLE, PUZZLE);
    assertThat(read(text(P, "-", P, "-", P))).containsExactly(PUZZLE, PUZZLE, PUZZLE);
    assertThat(read(text(P, "", "4 1", "", P))).hasSize(3);
    assertThat(read(text(P, "0123456789abcdef".repeat(2)))).containsExactly(PUZZLE);
  }

  @Test
  void statisticsAfterEachBoardOfAListAreTitlesButAFailedAnswerIsNot() {
    assertThat(read(text(SOLUTION, "Guesses: 3", "No solution", "Guesses: 9")))
        .containsExactly(SOLUTION, "board-length 3:1");
    assertThat(read(text("ana: " + SOLUTION, "ben: stuck"))).hasSize(2);
    assertThat(read(text("Puzzle: " + PUZZLE, "Solution: none"))).hasSize(2);
    assertThat(read(text("Hard ones", PUZZLE))).containsExactly(PUZZLE);
    assertThat(read(text("I am stuck", SOLUTION))).containsExactly("board-length 1:1", SOLUTION);
  }

  @Test
  void spacesAndWordsAreBlanksOnlyWhereTheyAreMany() {
    assertThat(read(text(rows(PUZZLE, "", " ")))).containsExactly(PUZZLE);
    assertThat(read(text(rows(put(SOLUTION, "C3", '.'), "", " "))))
        .containsExactly("row-length 3:10");
    assertThat(read(text(rows(PUZZLE, ", ", "None")))).containsExactly(PUZZLE);
    assertThat(read(text(rows(put(SOLUTION, "C3", '.'), ",", "NA"))))
        .containsExactly("bad-cell 3:5");
    assertThat(read(text(rows(EMPTY, ",", "NaN"))).get(0)).startsWith("bad-cell 1:1");
    assertThat(read(text(PUZZLE.replace('.', '*'), put(SOLUTION, "A1", '*'))))
        .containsExactly(PUZZLE, put(SOLUTION, "A1", '.'));
  }

  @Test
  void rowLabelsMustBeInOrder() {
    String labelled = Writing.ROW_LABELS.writer.apply(rows(PUZZLE, "", "."));
    assertThat(messages(labelled.replace("Row 4", "Row 3"))).contains("label should be 4");
  }

  @ParameterizedTest
  @ValueSource(strings = {"/", "\\n", "<br>", " ", "\n", ";"})
  void aFieldMayHoldABoardAsRowsWithSeparators(String joint) {
    String answer = "\"" + String.join(joint, rows(SOLUTION, "", "")) + "\"";
    assertThat(read(text("id,puzzle,gpt", "1," + PUZZLE + "," + answer)))
        .containsExactly(PUZZLE + ">" + SOLUTION);
  }

  @Test
  void proseCountsUnderABoardsNameAndIsReportedUnderAnother() {
    String table =
        text(
            "prompt,puzzle,response",
            "\"Solve this, please: " + CLASH + "\"," + PUZZLE + ",The answer is " + SOLUTION + ".");
    assertThat(read(table)).containsExactly(PUZZLE + ">" + SOLUTION);
    assertThat(passedOver(table)).containsExactly("prompt");
    assertThat(messages(text("id,text", "1,\"First\n" + text(P) + "Then\n" + text(P) + "\"")))
        .contains("holds several grids", "--answer");
  }

  @Test
  void aPlaceInAFieldOfSeveralLinesIsExact() {
    assertThat(
            read(
                text(
                    "id,puzzle",
                    "1,\"" + text(P).strip() + "\"",
                    "2,\"" + text(rows(put(PUZZLE, "C2", 'a'), " ", "0")).strip() + "\"")))
        .containsExactly(PUZZLE, "bad-cell 12:5");
    assertThat(read(text("id,puzzle", "1,\"=\"\"" + put(PUZZLE, "B1", 'a') + "\"\"\"")))
        .containsExactly("bad-cell 2:8");
  }

  @Test
  void aQuoteThatIsNeverClosedSwallowsNoRecord() {
    String table =
        text("puzzle,notes", PUZZLE + ",\"a\nb\"")
            + text(PUZZLE + ",c").repeat(1000)
            + text(PUZZLE + ",\"d")
            + text(PUZZLE + ",e").repeat(20_000);
    assertThat(read(table)).hasSize(21_002).contains("bad-cell 1004:83");
  }

  @Test
  @Timeout(120)
  @Tag("slow")
  void aTableMayHaveHundredsOfThousandsOfColumns() {
    assertThat(
            validateText(text("puzzle" + ",a".repeat(200_000), PUZZLE + ",b".repeat(200_000)))
                .out())
        .contains("Passed over: 200000 columns", "VALID");
  }

  @ParameterizedTest
  @CsvSource({"2,2", "2,3", "3,4", "4,4", "5,5"})
  void theSizeIsFoundOnRequestAndElseSuggested(int height, int width) {
    String board = solved(height, width, Integer::toString, " ");
    assertThat(validateText(board, "--size", "auto", "-m", "complete").exit()).isZero();
    assertThat(validateText(board).out()).contains("pass --size auto or --size " + height * width);
    assertThat(validateText(board.replaceFirst("1", "Z"), "--size", "auto").problems())
        .singleElement()
        .asString()
        .contains("bad-cell");
  }

  @Test
  void theSymbolsAreFoundWithTheSize() {
    assertThat(
            validateText(
                    solved(4, 4, value -> Integer.toHexString(value - 1), ""),
                    "--size",
                    "auto",
                    "-m",
                    "complete")
                .exit())
        .isZero();
    assertThat(
            validateText(
                    solved(4, 4, value -> Character.toString('@' + value), " "),
                    "--size",
                    "auto",
                    "-m",
                    "complete")
                .exit())
        .isZero();
    assertThat(validateText(solved(3, 2, Integer::toString, ","), "--size", "auto").out())
        .contains("pass --box 3x2");
  }

  @Test
  void aRangeLeavesOutSumsAndIsSuggestedForThem() {
    String sheet =
        text(",Mine,,,,,,,,,", rows(CLASH).stream().map(row -> "," + row + ",45").toList());
    assertThat(validateText(sheet).out()).contains("pass --range B2:J10");
    assertThat(validateText(sheet, "--range", "b2:j10").problems())
        .first()
        .asString()
        .startsWith("-:3:9: duplicate-in-row")
        .endsWith("see G3 on the sheet");
    assertThat(validateText(sheet, "--range", "B3:J11").out()).contains("row-count");
    assertThat(validateText(sheet, "--range", "D2:L10").out()).contains("ends before L2");
    assertThat(validateText(csv(SOLUTION) + rows(SOLUTION).get(0)).out()).doesNotContain("--range");
  }

  @Test
  void anEncodingIsNamedAndNeverGuessed() {
    byte[] japanese =
        text("数独の問題", rows(PUZZLE)).replace('5', '５').getBytes(Charset.forName("Shift_JIS"));
    assertThat(validate(new ByteArrayInputStream(japanese), "-").out()).contains("--encoding");
    assertThat(validate(new ByteArrayInputStream(japanese), "--encoding", "Shift_JIS", "-").exit())
        .isZero();
  }

  @Test
  void theLibraryReadsEveryLayoutAndNamesNoOption() {
    for (Writing writing : Writing.values()) {
      assertThat(Sudoku.parse(writing.writer.apply(rows(PUZZLE, "", "."))))
          .isEqualTo(Boards.grid(PUZZLE));
    }
    for (String bad :
        List.of(
            put(PUZZLE, "A1", 'x'),
            "12..\n".repeat(4),
            text("1,2,3,4,5,6,7,8,9", rows(PUZZLE)),
            text("Hello", SOLUTION),
            "\0")) {
      assertThatThrownBy(() -> Sudoku.parse(bad))
          .isInstanceOf(BoardFormatException.class)
          .hasMessageNotContaining("--");
    }
  }

  @ParameterizedTest
  @CsvSource({"2,5", "3,4"})
  void theSizeOfANestedArrayInAFieldIsFound(int height, int width) {
    Grid grid = Grid.of(height, width, Boards.solved(height, width));
    assertThat(read(text("id,board", "7,\"" + grid + "\""), Reading.autoSize()))
        .containsExactly(Boards.line(grid));
  }
}
