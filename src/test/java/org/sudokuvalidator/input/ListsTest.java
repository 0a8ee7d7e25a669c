package org.sudokuvalidator.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.CLASH;
import static org.sudokuvalidator.Boards.EMPTY;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.SOLUTION;
import static org.sudokuvalidator.Boards.grid;
import static org.sudokuvalidator.Boards.rows;
import static org.sudokuvalidator.Boards.text;
import static org.sudokuvalidator.input.Reading.messages;
import static org.sudokuvalidator.input.Reading.options;
import static org.sudokuvalidator.input.Reading.read;

import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.words.Failures;

class ListsTest {
  private static final String PAIR = PUZZLE + "," + SOLUTION;
  private static final String SOLVED = PUZZLE + ">" + SOLUTION;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "  @ ",
        "00015097e633 @  7.2",
        "5e80;@",
        "a:1|@\t9",
        "7,\"Monday, \"\"easy\"\"\",\"@\"",
        "@ # hard",
        "@ // @",
        "#12,@",
        "1,Set #2,@",
        "\"a # b\",@",
        "['@',",
        "\"@\"]",
        "http://a/b,@",
        "1.5e3,@"
      })
  void otherFieldsAreIgnored(String line) {
    assertThat(read(text(line, line).replace("@", PUZZLE))).containsExactly(PUZZLE, PUZZLE);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        " ",
        "# " + CLASH,
        "#" + CLASH + "," + CLASH,
        "-----",
        ",,",
        "```",
        "[",
        "PUZZLE",
        "#B 27/08/2009"
      })
  void decorationAndTheHeaderAreSkipped(String line) {
    assertThat(read(text("puzzle", PUZZLE, line, SOLUTION))).containsExactly(PUZZLE, SOLUTION);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "No solution",
        "-",
        "0",
        "#N/A",
        "1.79352E+80",
        "1,2,3,4,5,6,7,8,9",
        SOLUTION + "1",
        "solution"
      })
  void everyOtherLineIsABoardAndKeepsItsPlace(String line) {
    assertThat(read(text(PUZZLE, line, SOLUTION)))
        .containsExactly(PUZZLE, "board-length 2:1", SOLUTION);
  }

  @Test
  void aBoardBrokenInTwoSpoilsOnlyItself() {
    String broken = SOLUTION.substring(0, 40) + " " + SOLUTION.substring(40);
    assertThat(read(text(PUZZLE, broken, SOLUTION)))
        .containsExactly(PUZZLE, "board-length 2:42", SOLUTION);
    assertThat(read(text(PUZZLE, "\"" + PUZZLE + " 5\"", "\"" + PUZZLE)))
        .containsExactly(PUZZLE, "board-length 2:2", "bad-cell 3:1");
  }

  @Test
  void aLineWithADashForEachCellIsABoard() {
    assertThat(
            read(
                text(
                    PUZZLE, "-".repeat(81), "-".repeat(80), "=".repeat(81), "7 " + "-".repeat(81))))
        .containsExactly(PUZZLE, EMPTY, EMPTY);
  }

  @Test
  void messagesSayWhatASpreadsheetDid() {
    assertThat(messages(text(PUZZLE, PUZZLE.replace('.', '0').substring(1))))
        .contains("80 characters, not 81; add", "leading zeros");
    assertThat(messages(text(PUZZLE, PUZZLE.substring(1)))).doesNotContain("zeros", "--skip-lines");
    assertThat(messages(text(PUZZLE, SOLUTION + "1")))
        .endsWith("82 characters, not 81; remove what is extra");
    for (String rounded : List.of("1.79E+80", "2E+80", "1.8e80", "1.E+40")) {
      assertThat(messages(text(PUZZLE, rounded)))
          .contains("turned this board into the number '" + rounded);
    }
    assertThat(messages(text("1234341221434321".repeat(16)))).endsWith("or --size 16");
  }

  @Test
  void aCountTitlesAndOneHeaderMayStandAbove() {
    assertThat(read(text("2", PUZZLE, SOLUTION))).containsExactly(PUZZLE, SOLUTION);
    assertThat(read(text("Training set,", "Made,today", ",", "Quizzes,Solutions", PAIR)))
        .containsExactly(SOLVED);
    assertThat(read(text("??", "a,b", "c,d", PAIR)))
        .containsExactly("board-length 1:1", "board-length 3:1, board-length 3:3", SOLVED);
    assertThat(read(text(",puzzle,solution", "0," + PAIR))).containsExactly(SOLVED);
    assertThat(read(text("hash cells rating", "a1 " + PUZZLE + " 2"))).containsExactly(PUZZLE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      My puzzles|@
      No solution, sorry|@
      No solution|@ @
      No solution|@,3
      1,unsolved|2,@
      NaN,NaN|@,@
      '#N/A,#N/A'|@,@
      id,,puzzle|1,2,@
      puzzle|@,@
      """)
  void aFirstLineThatMayBeDataIsNoHeader(String first, String second) {
    String text = text(first, second.replace("@", SOLUTION));
    assertThat(read(text)).hasSize(2).startsWith("board-length 1:1");
    // Advice must be no way to hide a failure.
    assertThat(messages(text).contains("--skip-lines 1")).isEqualTo(!Failures.isNonAnswer(first));
  }

  @Test
  void theHeaderSaysWhichColumnIsThePuzzle() {
    assertThat(read(text("answer;start", SOLUTION + ";" + PUZZLE))).containsExactly(SOLVED);
    assertThat(read(text("guess|solution|quiz", CLASH + "|" + SOLUTION + "|" + PUZZLE)))
        .containsExactly(PUZZLE + ">" + CLASH + ">" + SOLUTION);
    assertThat(read(text("start\tgrid", PUZZLE + "\t" + SOLUTION))).containsExactly(SOLVED);
    assertThat(
            read(
                text("solution,puzzle", SOLUTION + "," + PUZZLE),
                ReadOptions.standard().forGivens()))
        .containsExactly(PUZZLE);
    assertThat(read(text(PAIR, PUZZLE + ",lost"), ReadOptions.standard().forGivens()))
        .containsExactly(PUZZLE, PUZZLE);
  }

  @Test
  void onceThereIsASolutionColumnEveryLineNeedsOne() {
    assertThat(read(text(PUZZLE, PUZZLE, PAIR)))
        .containsExactly("board-length 1:82", "board-length 2:82", SOLVED);
    assertThat(read(text("puzzle,solution", PUZZLE + ","))).containsExactly("board-length 2:83");
    assertThat(messages(text("puzzle,solution", "," + SOLUTION))).contains("a board is missing");
    assertThat(messages(text(PAIR, SOLUTION))).contains("1 of the 2 boards");
    assertThat(read(text(PAIR, PAIR, PAIR + "," + CLASH))).endsWith(SOLVED + ">" + CLASH);
  }

  @Test
  void aSecondBoardThatTheHeadDidNotShowIsAFault() {
    String text = text(Collections.nCopies(900, PUZZLE), PAIR);
    assertThat(read(text)).endsWith(PUZZLE, "board-length 901:83");
    assertThat(messages(text)).contains("more board fields");
    assertThat(read(text(PAIR, PAIR, PUZZLE + ("," + SOLUTION).repeat(200))))
        .endsWith("board-length 3:83");
  }

  @Test
  void aPuzzleWithUnknownBlanksIsNotTakenForAnId() {
    assertThat(read(PAIR.replace('.', 'o'))).singleElement().asString().startsWith("bad-cell 1:1,");
    assertThat(read("abc".repeat(27) + "," + SOLUTION)).containsExactly(SOLUTION);
  }

  @Test
  void columnsThatTheUserNamesOverrideTheInferredOnes() {
    String text =
        text(
            "Results",
            "Key,start,2nd try",
            SOLUTION + "," + PUZZLE + "," + CLASH,
            "x," + PUZZLE,
            SOLUTION);
    assertThat(read(text, options(0, "START", "1")))
        .containsExactly(SOLVED, "board-length 4:1", "board-length 5:82");
    assertThat(read(text, options(0, "2nd try"))).startsWith(CLASH);
    assertThat(read(text("a\t 1  " + PUZZLE + " " + CLASH), options(0, "3")))
        .containsExactly(PUZZLE);
    assertThat(read(text("\"a," + PUZZLE), options(0, "2"))).containsExactly("bad-cell 1:1");
    assertThat(read(text("puzzle,solution", PAIR), options(0, "key")))
        .containsExactly("no-board 1:1");
    assertThat(messages(text(PAIR), options(0, "key"))).contains("'key'", "'column 2'");
  }

  @Test
  void aWholeLineOfCellsIsABoard() {
    String flat = String.join(",", rows(PUZZLE));
    String names = IntStream.range(0, 81).mapToObj(i -> "c" + i).collect(Collectors.joining(","));
    assertThat(read(text(names, flat, ",,", ",".repeat(80), "-----", "-,".repeat(80) + "-", names)))
        .containsExactly(PUZZLE, EMPTY, EMPTY);
    assertThat(read(text(flat, flat + ",1", "none", "\"" + flat, PUZZLE)))
        .containsExactly(
            PUZZLE, "board-length 2:1", "board-length 3:1", "bad-cell 4:1", "board-length 5:1");
    assertThat(messages(text(flat, flat + ",1", "none")))
        .contains("82 cells, not 81", "1 cell, not 81");
    assertThat(read(text(flat, "1,".repeat(40_000)))).endsWith("board-length 2:1");
  }

  @Test
  void aLineOfCellsMayEndInADelimiterIfAllDo() {
    String full = String.join(",", rows(SOLUTION));
    assertThat(read(text(full + ",", full + ","))).containsExactly(SOLUTION, SOLUTION);
    assertThat(read(text(full + ",", full))).containsExactly("board-length 1:1", SOLUTION);
    assertThat(read(text(String.join(",", rows(PUZZLE)) + ",")))
        .containsExactly("board-length 1:1");
  }

  @Test
  void eachRowOfANestedArrayHasNineCells() {
    List<String> uneven = rows(SOLUTION, "", "");
    uneven.set(0, uneven.get(0) + uneven.get(1).charAt(0));
    uneven.set(1, uneven.get(1).substring(1));
    assertThat(read(Writing.NESTED.writer.apply(uneven))).containsExactly("row-length 1:3");
    assertThat(messages(Writing.NESTED.writer.apply(uneven))).contains("does not hold 9 cells");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Puzzle 1: unknown\nPuzzle 2: @",
        "a.txt,timeout\nb.txt,@",
        "No solution found\n@ 12ms",
        "row1: 550070000\npuzzle\n@"
      })
  void aFailedFirstAnswerKeepsItsPlace(String text) {
    assertThat(read(text.replace("@", SOLUTION)))
        .map(result -> result.replaceAll(":\\d+", ""))
        .containsExactly("board-length 1", SOLUTION);
  }

  @Test
  void aListIsStillReadWhenSpreadsheetErrorsOutnumberItsBoards() {
    assertThat(read(text(PUZZLE, "#N/A", "#N/A", "#YOK")))
        .containsExactly(PUZZLE, "board-length 2:1", "board-length 3:1", "board-length 4:1");
  }

  @Test
  void anAnswerIsNotPassedOverHoweverItIsWritten() {
    assertThat(read(PUZZLE + ";1,79352E+80")).containsExactly("board-length 1:85");
    assertThat(read(PUZZLE + ",Times #A12," + CLASH)).containsExactly(PUZZLE + ">" + CLASH);
    assertThat(read(text(PUZZLE, "#2. " + CLASH))).containsExactly(PUZZLE, CLASH);
    assertThat(read(PUZZLE + ",7," + String.join(" ", rows(SOLUTION, "", ""))))
        .containsExactly(SOLVED);
    assertThat(read(PUZZLE + ",\"[" + String.join(", ", rows(SOLUTION, ", ", "")) + "]\""))
        .containsExactly(SOLVED);
    assertThat(messages(PUZZLE + "," + String.join(",", rows(SOLUTION)))).contains("another board");
    assertThat(read(PUZZLE + ",1".repeat(80))).containsExactly(PUZZLE);
  }

  @Test
  void flatBoardsAreNotPassedOver() {
    String flat = String.join("\t", rows(SOLUTION, "\t", ""));
    assertThat(read(text(flat, "\t".repeat(80), "#12 " + flat)))
        .containsExactly(SOLUTION, EMPTY, "bad-cell 3:1");
    assertThat(read(text(flat), options(0, "key"))).containsExactly("no-board");
    assertThat(messages(text(PAIR), options(0, "9"))).contains("the label '9'");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"board = @", "array(@, dtype=int8)", "int[][] b = @;", "int g[9][9] = @;"})
  void codeAroundAOneLineArrayIsIgnored(String code) {
    assertThat(read(code.replace("@", grid(PUZZLE).toString()))).containsExactly(PUZZLE);
    assertThat(read("5, " + grid(PUZZLE))).containsExactly("board-length 1:1");
  }

  @Test
  void dashesAreABoardInATable() {
    String dashes = "-".repeat(81);
    assertThat(read(text(PAIR, dashes + "," + dashes, "-".repeat(40) + "+" + "-".repeat(40))))
        .containsExactly(SOLVED, EMPTY + ">" + EMPTY);
    assertThat(read(text("-".repeat(60) + " " + PUZZLE))).containsExactly(PUZZLE);
  }

  @Test
  void halfABoardOfCellsIsADamagedBoardAndLessIsAnId() {
    assertThat(read(text(PUZZLE, PUZZLE, "id" + "1".repeat(39) + "," + SOLUTION)))
        .endsWith(SOLUTION);
    assertThat(read(text(PUZZLE, PUZZLE, "id" + "1".repeat(40) + "," + SOLUTION)))
        .endsWith("board-length 3:44");
    assertThat(read(PAIR.replaceFirst("\\.", "b").replace('.', 'o')))
        .singleElement()
        .asString()
        .startsWith("bad-cell 1:1,");
  }

  @Test
  void aLongNumberOnTheFirstLineIsNoCount() {
    assertThat(read(text("1".repeat(17), PUZZLE))).containsExactly(PUZZLE);
    assertThat(read(text("1".repeat(18), PUZZLE))).containsExactly("board-length 1:1", PUZZLE);
  }

  @Test
  void columnsAreNamedWhereverTheyStand() {
    assertThat(read(text("start,end", PAIR), options(0, "start"))).containsExactly(PUZZLE);
    assertThat(read(text("puzzle,solution,grid", PAIR + "," + CLASH)))
        .containsExactly(SOLVED + ">" + CLASH);
    assertThat(read(text("a b c", " \"" + PUZZLE + "\" 1 2"), options(0, "a")))
        .containsExactly(PUZZLE);
  }

  @Test
  void theMessageForADamagedFlatBoardSuggestsAFix() {
    String flat = String.join(",", rows(SOLUTION));
    assertThat(messages(text(flat, "1,2"))).endsWith("write one whole board on it");
    assertThat(messages(text(flat, "1,".repeat(40_000)))).contains("has 40001 cells");
    assertThat(messages("1,".repeat(255) + "1")).endsWith("or --size 16");
    assertThat(read("[" + flat + "] 5")).containsExactly("bad-cell 1:162");
  }

  @ParameterizedTest
  @ValueSource(strings = {"$0", "$0.0", "$0.0e+00"})
  void aFlatBoardMayBeSpaced(String cell) {
    assertThat(read(SOLUTION.replaceAll("[1-9]", cell + " "))).containsExactly(SOLUTION);
  }
}
