package org.sudokuvalidator.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.SOLUTION;
import static org.sudokuvalidator.Boards.csv;
import static org.sudokuvalidator.Boards.put;
import static org.sudokuvalidator.Boards.rows;
import static org.sudokuvalidator.Boards.text;
import static org.sudokuvalidator.input.Reading.messages;
import static org.sudokuvalidator.input.Reading.options;
import static org.sudokuvalidator.input.Reading.read;

import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sudokuvalidator.Boards;
import org.sudokuvalidator.core.Grid;
import org.sudokuvalidator.input.board.ReadOptions;

class CellsTest {
  /** A solved board, with semicolons, whose A4 (a 5) is written another way. */
  private static String withCell(String written) {
    return text(rows(put(SOLUTION, "A4", '@'), ";", "")).replace("@", written);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        " 5 ",
        "\"5\"",
        " \" 5\" ",
        "'5'",
        "5.0",
        "5.",
        "05",
        "5.000e+00",
        "5,0",
        "５",
        "\u00a05",
        "0.5E+01"
      })
  void aValueMayBeWrittenManyWays(String five) {
    assertThat(read(withCell(five))).containsExactly(SOLUTION);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " ", "0", "0.0", "00", ".", "_", "\"\""})
  void aBlankMayBeWrittenManyWays(String blank) {
    assertThat(read(withCell(blank))).containsExactly(put(SOLUTION, "A4", '.'));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "10", "-1", "+5", "2.5", "NaN", "#N/A", "#WERT!", "#NAME?", "#NV", "###", "a", "x", "-",
        "55", "5 5", "5e0", "261", "1e+999", "5..", "'", "😀"
      })
  void whatIsNoValueOrBlankIsABadCell(String written) {
    assertThat(read(withCell(written))).containsExactly("bad-cell 4:1");
  }

  @ParameterizedTest
  @ValueSource(chars = {'-', '*', '?', '+', 'x', 'X'})
  void aWeakMarkIsABlankOnlyWhenUsedOften(char mark) {
    String nine = ".".repeat(8) + SOLUTION.substring(8, 80) + ".";
    assertThat(read(nine.replace('.', mark))).containsExactly(nine);
    assertThat(read(put(nine, "A1", '1').replace('.', mark)).get(0))
        .startsWith("bad-cell 1:2, bad-cell 1:3")
        .endsWith("1:81");
  }

  @Test
  void theRarerKindOfBlankIsReportedOrOnATieTheLaterOne() {
    assertThat(read(csv(put(PUZZLE, "A1", '0')))).containsExactly("bad-cell 1:1");
    assertThat(read(put(put(SOLUTION, "B1", '0'), "C1", '.'))).containsExactly("bad-cell 1:3");
    assertThat(read(put(put(put(SOLUTION, "B1", '0'), "C1", '.'), "D1", '.')))
        .containsExactly("bad-cell 1:2");
  }

  @Test
  void messagesNameTheCellAndTheFix() {
    assertThat(messages(csv(put(PUZZLE, "C2", '0'))))
        .isEqualTo(
            "C2 holds '0', but this board's other blanks are empty; use one kind, or allow both with --blank '0'");
    assertThat(messages(csv(put(PUZZLE.replace('.', '0'), "C2", '.'))))
        .isEqualTo(
            "C2 is empty, but this board's other blanks are '0'; use one kind, or allow both with --blank '0'");
    assertThat(messages(put(PUZZLE, "C2", '_'))).endsWith("--blank '_' --blank '.'");
    assertThat(messages(put(PUZZLE, "C2", 'x')))
        .isEqualTo(
            "C2 holds 'x', which marks a blank only on a board that has 9 or more of it; correct it, or pass --blank 'x' --blank '.'");
    assertThat(messages(csv(put(PUZZLE, "C2", '-')))).endsWith("or pass --blank '-'");
    assertThat(messages(withCell("n".repeat(25))))
        .contains("'" + "n".repeat(24) + "...'", "not a number from 1 to 9 or a blank");
    assertThat(messages(withCell("n".repeat(24)))).contains("'" + "n".repeat(24) + "'");
  }

  @Test
  void namedBlanksReplaceTheUsualOnesAndMayBeMixed() {
    ReadOptions named = options(3, 3, null, List.of("X", "0", "NaN", "#"));
    String board = put(put(put(put(SOLUTION, "A1", '#'), "B1", 'x'), "C1", '0'), "D1", '@');
    assertThat(read(csv(board).replace("@", "nan"), named))
        .containsExactly("...." + SOLUTION.substring(4));
    assertThat(messages(put(SOLUTION, "A1", '.'), named))
        .contains("A1 holds '.'", "given with --blank");
    assertThat(read(csv(PUZZLE), options(3, 3, null, List.of("")))).containsExactly(PUZZLE);
  }

  @Test
  void largeBoardsTakeNumbersOrLetters() {
    int[] values = Boards.solved(3, 4);
    List<String> expected = List.of(Boards.line(Grid.of(3, 4, values)));
    for (IntFunction<String> symbol :
        List.<IntFunction<String>>of(
            Integer::toString,
            value -> Integer.toString(value, 36),
            value -> String.format(Locale.ROOT, "%.18e", (double) value))) {
      String text =
          IntStream.range(0, 144)
              .mapToObj(i -> symbol.apply(values[i]) + (i % 12 == 11 ? "\n" : " "))
              .collect(Collectors.joining());
      assertThat(read(text, options(3, 4, null, null))).isEqualTo(expected);
    }
    assertThat(messages(expected.get(0).replace('c', 'd'), options(3, 4, null, null)))
        .contains("a number from 1 to 12, a letter up to C");
  }

  @Test
  void aSymbolIsNeverABlank() {
    assertThat(read("0123\n23..\n....\n....\n", options(2, 2, "0123", null)))
        .containsExactly("123434..........");
    assertThat(read("wxyz\nYZ..\n....\n....\n", options(2, 2, "WXYZ", null)))
        .containsExactly("123434..........");
    assertThat(messages("wxy1" + ".".repeat(12), options(2, 2, "WXYZ", null)))
        .contains("not one of WXYZ");
  }

  @Test
  void columnsCountCodePoints() {
    assertThat(read(text("😀 " + put(PUZZLE, "B1", 'a')))).containsExactly("bad-cell 1:4");
  }

  @Test
  void aCellIsPlacedPastQuotesAndSpaces() {
    List<String> lines = rows(SOLUTION);
    lines.set(0, "\"a\"\"b\" ,  c,\"d,e\",f,5,2,4,8,6");
    assertThat(read(text(lines)))
        .containsExactly("bad-cell 1:2, bad-cell 1:11, bad-cell 1:14, bad-cell 1:19");
  }
}
