package org.sudokuvalidator.input.lexer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.Shape;
import org.sudokuvalidator.input.lines.Line;
import org.sudokuvalidator.input.places.Span;

/** The shortcut for plain rows must never be a grammar of its own. */
class PlainRowsTest {
  private static final List<String> JOINTS = List.of("", ",", ";", "\t", " ");
  private static final String ODD_CELLS = "0._ -*?+x,;|#/\"";

  @ParameterizedTest
  @ValueSource(ints = {4, 6, 9, 16})
  void anyRowThatItGivesIsTheOneThatTheCutsGive(int size) {
    Shape shape = Shape.squarest(new Alphabet(size, null, null));
    Random random = new Random(size);
    int taken = 0;
    for (int turn = 0; turn < 20_000; turn++) {
      Span line = Line.of(1, randomRow(size, random)).text();
      Row quick = PlainRows.of(line, shape.alphabet());
      if (quick != null) {
        taken++;
        assertThat(describe(quick))
            .as(line.text())
            .isEqualTo(describe(new Cuts(shape).rowOf(line)));
      }
    }
    assertThat(taken).isGreaterThan(5000);
  }

  /** Digits with one kind of blank, and now and then a stray character. */
  private static String randomRow(int size, Random random) {
    StringJoiner row = new StringJoiner(JOINTS.get(random.nextInt(JOINTS.size())));
    char blank = oddCell(random);
    for (int cell = 0; cell < size; cell++) {
      char digit = (char) ('1' + random.nextInt(Math.min(size, 9)));
      char usual = random.nextBoolean() ? digit : blank;
      row.add(String.valueOf(random.nextInt(4 * size) == 0 ? oddCell(random) : usual));
    }
    return row.toString();
  }

  private static char oddCell(Random random) {
    return ODD_CELLS.charAt(random.nextInt(ODD_CELLS.length()));
  }

  private static String describe(Row row) {
    if (row == null) {
      return "no row";
    }
    StringJoiner cells = new StringJoiner(" ", row.delimited ? "delimited " : "", "");
    for (int index = 0; index < row.width(); index++) {
      cells.add(row.codes[index] + "'" + row.cell(index).text() + "'@" + row.cell(index).offset());
    }
    return cells.toString();
  }
}
