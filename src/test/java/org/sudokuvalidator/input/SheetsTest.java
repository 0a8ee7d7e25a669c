package org.sudokuvalidator.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.COUNTING;
import static org.sudokuvalidator.Boards.EMPTY;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.SOLUTION;
import static org.sudokuvalidator.Boards.rows;
import static org.sudokuvalidator.Boards.text;
import static org.sudokuvalidator.input.Reading.messages;
import static org.sudokuvalidator.input.Reading.passedOver;
import static org.sudokuvalidator.input.Reading.read;

import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Padding and labels, as spreadsheets and data frames write them. */
class SheetsTest {
  private static final String BARE = ",,,,,,,,";
  private static final String TOP_BLANK = ".".repeat(9) + SOLUTION.substring(9);
  private static final String BOTTOM_BLANK = SOLUTION.substring(0, 72) + ".".repeat(9);
  private static final List<String> A = rows(PUZZLE);
  private static final List<String> B = rows(SOLUTION);

  private static List<String> bare(int count) {
    return Collections.nCopies(count, BARE);
  }

  private static List<String> framed(String left, List<String> rows, String right) {
    return rows.stream().map(row -> left + row + right).collect(Collectors.toList());
  }

  private static List<String> labelled(String labels, List<String> rows) {
    return IntStream.range(0, rows.size())
        .mapToObj(i -> labels.charAt(i) + "," + rows.get(i))
        .collect(Collectors.toList());
  }

  @ParameterizedTest
  @CsvSource({"0,1", "1,0", "2,3", "8,9", "12,0", "0,18", "1,1000"})
  void emptyRowsAroundABoardAreDropped(int above, int below) {
    assertThat(read(text(bare(above), A, bare(below), ""))).containsExactly(PUZZLE);
  }

  @Test
  void aBlankRowAtTheEdgeIsKeptWhereOnlyOneReadingFits() {
    assertThat(read(text(bare(3), rows(TOP_BLANK)))).containsExactly(TOP_BLANK);
    assertThat(read(text(rows(BOTTOM_BLANK), bare(3)))).containsExactly(BOTTOM_BLANK);
    assertThat(messages(text(rows(TOP_BLANK), BARE))).contains("could each be padding");
  }

  @ParameterizedTest
  @CsvSource({"0,0,0", "0,1,0", "1,1,12", "2,2,0", "0,8,3", "0,0,12", "1,0,0"})
  void theGapBetweenTheFirstBoardsIsExpectedBetweenAllBoards(int above, int between, int below) {
    assertThat(
            read(
                text(
                    bare(above),
                    A,
                    bare(between),
                    B,
                    bare(between),
                    rows(TOP_BLANK),
                    bare(between),
                    A,
                    bare(below))))
        .containsExactly(PUZZLE, SOLUTION, TOP_BLANK, PUZZLE);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2})
  void theGapBetweenBoardsHoldsInASheetTooLongToKeep(int between) {
    String pair = text(rows(TOP_BLANK), bare(between), A, bare(between));
    assertThat(read(pair.repeat(40)))
        .hasSize(80)
        .startsWith(TOP_BLANK, PUZZLE)
        .endsWith(TOP_BLANK, PUZZLE)
        .containsOnly(TOP_BLANK, PUZZLE);
  }

  @Test
  void aDamagedBoardInASpacedSheetDoesNotAffectTheOthers() {
    assertThat(read(text(A, BARE, B, BARE, B.subList(0, 7), BARE, A)))
        .containsExactly(PUZZLE, SOLUTION, "row-count 27:1", PUZZLE);
    assertThat(read(text(A, BARE, B, BARE, B, B.subList(0, 2), BARE, A)))
        .containsExactly(PUZZLE, SOLUTION, "row-count 30:1", PUZZLE);
    assertThat(read(text(A, BARE, B, BARE, B.subList(0, 7))))
        .containsExactly(PUZZLE, SOLUTION, "row-count 27:1");
    assertThat(read(text(A, BARE, B, BARE, B, B.get(0))))
        .containsExactly(PUZZLE, SOLUTION, "row-count 30:1");
  }

  @Test
  void paddingDoesNotMakeABoardOfLeftoverRows() {
    assertThat(read(text(A, B.subList(0, 4), bare(12)))).containsExactly("row-count 10:1");
    assertThat(read(text(A, rows(BOTTOM_BLANK), bare(12)))).containsExactly(PUZZLE, BOTTOM_BLANK);
  }

  @Test
  void blankBoardsAreNotPassedOver() {
    assertThat(read(text(bare(30)))).containsExactly(EMPTY);
    assertThat(read(text("Answer 1", B, "Answer 2", bare(10)))).containsExactly(SOLUTION, EMPTY);
    assertThat(read(text(bare(9), A, bare(9), B))).containsExactly(EMPTY, PUZZLE, EMPTY, SOLUTION);
    assertThat(read(text(A, BARE, B, BARE, bare(9), "Next", A)))
        .containsExactly(PUZZLE, SOLUTION, EMPTY, PUZZLE);
    assertThat(read(text(A, bare(9), "Next", bare(2), "Last", B, bare(2), "Notes")))
        .containsExactly(PUZZLE, EMPTY, SOLUTION);
  }

  @Test
  void aGapTooLongToMeasureStillSeparatesBoards() {
    assertThat(read(text(A, bare(100), B))).containsExactly(PUZZLE, SOLUTION);
  }

  @Test
  void emptyColumnsAreDroppedUnlessEitherSideWouldDo() {
    assertThat(read(text(framed(",,", A, ",,,")))).containsExactly(PUZZLE);
    assertThat(read(text(framed("", A, ",".repeat(1000))))).containsExactly(PUZZLE);
    assertThat(read(text(framed("", bare(9), ",")))).containsExactly(EMPTY);
    String leftBlank = SOLUTION.replaceAll(".(.{8})", ".$1");
    assertThat(read(text(framed(",", rows(leftBlank), "")))).containsExactly(leftBlank);
    assertThat(messages(text(framed("", rows(leftBlank), ",")))).contains("left and right");
  }

  @Test
  void aPaddedRowMustStillHaveItsCells() {
    List<String> lines = framed(",", B, ",");
    lines.set(8, "," + B.get(8));
    assertThat(read(text(lines))).containsExactly(SOLUTION);
    lines.set(1, "," + B.get(1).substring(2) + ",");
    lines.set(2, "," + B.get(2) + ",5");
    assertThat(messages(text(lines))).matches("row 2 has 8 cells.*, row 3 has 10 cells.*");
  }

  @Test
  void whatMayBeLabelsNeverBecomesCells() {
    assertThat(messages(text("1,2,3,4,5,6,7,8,9", A))).contains("10 rows", "--skip-lines 1");
    assertThat(read(text("Title", "1,2,3,4,5,6,7,8,9", A))).containsExactly("row-count 2:1");
    assertThat(messages(text("1,2,3,4,5,6,7,8,9", rows(BOTTOM_BLANK))))
        .contains("could be column labels", "--skip-lines 1");
    assertThat(read(text(BARE, rows(COUNTING)))).containsExactly(COUNTING);
    for (String labels : List.of("012345678", "123456789")) {
      assertThat(messages(text(labelled(labels, rows(PUZZLE.replaceAll("(.{8}).", "$1."))))))
          .contains("counts up");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      A,B,C,D,E,F,G,H,I|
      0,1,2,3,4,5,6,7,8|
      ,a,b,c,d,e,f,g,h,i|
      ,A,B,C,D,E,F,G,H,I|123456789
      A,B,C,D,E,F,G,H,I|123456789
      row,0,1,2,3,4,5,6,7,8|012345678
      ,1,2,3,4,5,6,7,8,9|ABCDEFGHI
      """)
  void labelsAreSkippedAboveEachBoard(String header, String labels) {
    UnaryOperator<List<String>> label = rows -> labels == null ? rows : labelled(labels, rows);
    assertThat(
            read(
                text(
                    header,
                    label.apply(rows(TOP_BLANK)),
                    header,
                    label.apply(rows(COUNTING)),
                    "Next",
                    header,
                    label.apply(A))))
        .containsExactly(TOP_BLANK, COUNTING, PUZZLE);
  }

  @Test
  void aHeaderDecidesWhichEmptyColumnsArePadding() {
    String leftBlank = SOLUTION.replaceAll(".(.{8})", ".$1");
    assertThat(read(text(",A,B,C,D,E,F,G,H,I,", framed(",", rows(leftBlank), ","))))
        .containsExactly(leftBlank);
    assertThat(read(text(",,A,B,C,D,E,F,G,H,I", framed(",", labelled("123456789", A), ""))))
        .containsExactly(PUZZLE);
  }

  @Test
  void aRowThatRepeatsTheHeaderInsideABoardIsARow() {
    String board = EMPTY.substring(0, 18) + "123456789" + EMPTY.substring(28) + "1";
    assertThat(read(text(",1,2,3,4,5,6,7,8,9", framed(",", rows(board), ""))))
        .containsExactly(board);
  }

  @Test
  void rowLabelsMustBeConsecutiveAndLeaveNineCells() {
    String header = ",A,B,C,D,E,F,G,H,I";
    assertThat(read(text(header, labelled("123456780", A)))).containsExactly("bad-cell 10:1");
    assertThat(messages(text(header, labelled("123456780", A)))).contains("label should be 9");
    List<String> shortRows =
        labelled("123456789", B.stream().map(row -> row.substring(2)).toList());
    assertThat(messages(text(header, shortRows))).startsWith("row 1 has 8 cells");
    assertThat(messages(text(header, labelled("555555555", B)))).startsWith("row 1 has 10 cells");
  }

  @Test
  void aMarkdownHeaderIsARowUnlessItIsEmptyOrLabels() {
    String rule = "|---".repeat(9) + "|";
    List<String> table = framed("| ", rows(PUZZLE, " | ", " "), " |");
    assertThat(read(text(table.get(0), rule, table.subList(1, 9)))).containsExactly(PUZZLE);
    assertThat(read(text("|1|2|3|4|5|6|7|8|9|", rule, table))).containsExactly(PUZZLE);
    assertThat(read(text("| ".repeat(9) + "|", rule, table.subList(1, 9))))
        .containsExactly("row-count 10:1");
  }

  @Test
  void aDamagedSecondBoardOrAMissingGapAffectsOnlyOneBoard() {
    assertThat(read(text(A, BARE, B.subList(0, 8), BARE, B, BARE, A)))
        .containsExactly(PUZZLE, "row-count 18:1", SOLUTION, PUZZLE);
    assertThat(read(text(A, BARE, B, BARE, B, A)))
        .containsExactly(PUZZLE, SOLUTION, "row-count 21:1", PUZZLE);
    assertThat(messages(text(A, BARE, B, BARE, B, A))).contains("put as many between all boards");
  }

  @Test
  void aLongRunOfBlankBoardsIsCounted() {
    assertThat(read(text(A, bare(9 * 7), B)))
        .hasSize(9)
        .startsWith(PUZZLE, EMPTY)
        .endsWith(EMPTY, SOLUTION);
  }

  @Test
  void aBlankBoardMayComeFirstInASpacedSheet() {
    assertThat(read(text(bare(10), A, BARE, B, BARE, A)))
        .containsExactly(EMPTY, PUZZLE, SOLUTION, PUZZLE);
  }

  @Test
  void aHeaderIsFoundBelowPaddingAndAgainAfterAGap() {
    String header = ",0,1,2,3,4,5,6,7,8";
    List<String> frame = labelled("012345678", A);
    assertThat(read(text(BARE + ",", header, frame))).containsExactly(PUZZLE);
    assertThat(read(text(header, frame, frame.get(0), "", header, frame)))
        .containsExactly("row-count 11:1", PUZZLE);
  }

  @Test
  void aSymbolInTheCornerMakesNoHeader() {
    assertThat(read(text("5,1,2,3,4,5,6,7,8,9", labelled("123456789", A))))
        .containsExactly("row-count 10:1");
  }

  @Test
  void aRefusedSheetHasOneFault() {
    String leftBlank = SOLUTION.replaceAll(".(.{8})", ".$1");
    assertThat(read(text(framed("", rows(leftBlank), ",")))).containsExactly("row-length 1:1");
  }

  @Test
  void aPartialBoardAboveAPaddedBoardIsReported() {
    assertThat(read(text(A.subList(0, 4), "", B, bare(2))))
        .containsExactly("row-count 4:1", SOLUTION);
  }

  @Test
  void emptyRowsAboveALaterBoardAreBlankBoardsOrElseAreReported() {
    assertThat(read(text(A, "", bare(18), B))).containsExactly(PUZZLE, EMPTY, EMPTY, SOLUTION);
    assertThat(read(text(A, "", bare(11), B))).containsExactly(PUZZLE, SOLUTION);
    assertThat(passedOver(text(A, "", bare(11), B))).containsExactly("11 empty rows");
    assertThat(passedOver(text(A, "", bare(8), B))).isEmpty();
    assertThat(passedOver(text(A, bare(40), "", B))).containsExactly("40 empty rows");
  }

  @Test
  void blankBoardsBeyondAThousandAreReported() {
    assertThat(passedOver(text(A, bare(9 * 1002), "", B))).containsExactly("18 empty rows");
  }

  @Test
  void underALabelledRowALabelOutOfOrderIsAFaultEvenIfMostAre() {
    List<String> rows =
        IntStream.range(0, 9)
            .mapToObj(row -> "Row " + (9 - row) + ": " + rows(SOLUTION, " ", "0").get(row))
            .toList();
    assertThat(messages(text(rows))).contains("label should be 1");
  }

  @Test
  void aRangeIsSuggestedForABoardWithSumsButNotForOneLongRow() {
    assertThat(messages(text(framed("", B, ",45")))).contains("--range A1:I9");
    assertThat(messages(text(framed("45,", B, "")))).contains("--range B1:J9");

    assertThat(messages(text(B.get(0) + ",4", B.subList(1, 9)))).doesNotContain("--range");
    assertThat(messages(text(B, B.get(0)))).doesNotContain("--range");
  }
}
