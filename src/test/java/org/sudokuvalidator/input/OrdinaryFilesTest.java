package org.sudokuvalidator.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.SOLUTION;
import static org.sudokuvalidator.Boards.put;
import static org.sudokuvalidator.Boards.rows;
import static org.sudokuvalidator.Boards.text;
import static org.sudokuvalidator.cli.Run.validate;
import static org.sudokuvalidator.cli.Run.validateText;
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
import org.sudokuvalidator.BoardFormatException;
import org.sudokuvalidator.Boards;
import org.sudokuvalidator.Sudoku;

/** Text files as people save them. The layouts themselves are in {@link Writing}. */
class OrdinaryFilesTest {

  static String solved(int height, int width, IntFunction<String> symbol, String gap) {
    int[] values = Boards.solved(height, width);
    return IntStream.range(0, values.length)
        .mapToObj(i -> symbol.apply(values[i]) + ((i + 1) % (height * width) == 0 ? "\n" : gap))
        .collect(Collectors.joining());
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
            validateText(
                    text(
                        IntStream.range(0, 200_000)
                            .mapToObj(column -> ",a" + column % 1000)
                            .collect(Collectors.joining("", "puzzle", "")),
                        PUZZLE + ",bus".repeat(200_000)))
                .out())
        .contains("Passed over: 1000 columns", "VALID");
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
}
