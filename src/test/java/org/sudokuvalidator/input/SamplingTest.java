package org.sudokuvalidator.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.lines.Line;
import org.sudokuvalidator.input.lines.Lines;

/** Looking ahead in a text changes nothing about its lines. */
class SamplingTest {
  private static Lines linesOf(String bytes) throws FileFault, IOException {
    return BoardSources.linesOf(
        new ByteArrayInputStream(bytes.getBytes(ISO_8859_1)), ReadOptions.standard());
  }

  private static List<String> restOf(Lines lines) throws FileFault, IOException {
    List<String> rest = new ArrayList<>();
    for (Line line = lines.next(); line != null; line = lines.next()) {
      rest.add(line.number() + " " + line.written() + " " + line.text().text());
    }
    return rest;
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void linesThatArePutBackComeAgainWithTheirNumbers(String end) throws FileFault, IOException {
    // A full-width 5 in UTF-8, an empty line, and a byte that is no UTF-8; over several blocks.
    String text =
        String.join(end, "53..7....", "\357\274\225", "", "caf\351", "").repeat(10_000) + "last";
    List<String> all = restOf(linesOf(text));
    for (int distance : new int[] {0, 3, 20_000, all.size()}) {
      Lines lines = linesOf(text);
      lines.peek(distance);
      lines.next();
      lines.putBack();
      assertThat(lines.isCaughtUp()).isTrue();
      assertThat(restOf(lines)).isEqualTo(all.subList(1, all.size()));
    }
  }
}
