package org.sudokuvalidator.input.text.sniff;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.PUZZLE;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.table.Schema;
import org.sudokuvalidator.input.text.TextLines;

class UniformHeadTest {
  private static List<Span> head(IntFunction<String> line) {
    return IntStream.rangeClosed(1, 500)
        .mapToObj(number -> TextLines.line(number, line.apply(number)))
        .toList();
  }

  @Test
  void aTableOfLikeRowsIsCutButKeepsItsHeaderAndASampleOfRecords() {
    List<Span> head = head(number -> number == 1 ? "id,puzzle" : "q" + number + "," + PUZZLE);
    assertThat(UniformHead.shortened(head))
        .startsWith(head.get(0))
        .hasSizeBetween(Schema.SAMPLE + 1, head.size() / 2);
  }

  @Test
  void oneLateTitleKeepsTheWholeHead() {
    List<Span> head = head(number -> number == 400 ? "Solutions:" : PUZZLE);
    assertThat(UniformHead.shortened(head)).isEqualTo(head);
  }

  @Test
  void oneLateShortBoardKeepsTheWholeHead() {
    List<Span> head = head(number -> PUZZLE.substring(number == 400 ? 1 : 0));
    assertThat(UniformHead.shortened(head)).isEqualTo(head);
  }
}
