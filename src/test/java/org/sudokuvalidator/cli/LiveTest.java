package org.sudokuvalidator.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.OTHER_SOLUTION;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.SOLUTION;
import static org.sudokuvalidator.Boards.text;
import static org.sudokuvalidator.cli.Run.validateText;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.Test;

/** With both fields named, each record on standard input is answered before the next is read. */
class LiveTest {
  @Test
  void eachLineGetsItsRowBeforeTheNextIsAskedFor() {
    String record = "{\"prompt\": \"Solve " + PUZZLE + "\", \"reply\": \"%s\"}";
    List<String> lines =
        List.of(
            "{\"prompt\": \"cut",
            "{\"other\": 1}",
            record.formatted("I give up"),
            record.formatted(SOLUTION),
            "7",
            record.formatted(OTHER_SOLUTION));
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    List<Long> rowsWhenAsked = new ArrayList<>();
    Iterator<String> next = lines.iterator();
    InputStream in =
        new InputStream() {
          @Override
          public int read() {
            throw new AssertionError("lines are read whole");
          }

          @Override
          public int read(byte[] buffer, int offset, int length) {
            rowsWhenAsked.add(out.toString(UTF_8).lines().count());
            return next.hasNext()
                ? new ByteArrayInputStream((next.next() + "\n").getBytes(UTF_8))
                    .read(buffer, offset, length)
                : -1;
          }
        };
    int exit =
        new ValidateCommand(new Terminal(in, out, new ByteArrayOutputStream(), "", false))
            .run("--score", "--puzzle", "prompt", "--answer", "reply", "-f", "jsonl", "-");
    assertThat(rowsWhenAsked).containsExactly(0L, 1L, 2L, 3L, 4L, 5L, 6L);
    assertThat(
            out.toString(UTF_8).lines().map(row -> row.replaceAll(".*\"status\":\"(\\w+).*", "$1")))
        .containsExactly("malformed", "malformed", "malformed", "valid", "malformed", "invalid");
    assertThat(exit).isEqualTo(3);
  }

  @Test
  void otherInputIsStillReadAsUsual() {
    String[] options = {"--puzzle", "p", "--answer", "a", "-f", "jsonl"};
    String record = "{\"p\": \"" + PUZZLE + "\", \"a\": \"" + SOLUTION + "\"}";
    for (String input :
        List.of(
            text("p,a") + text(PUZZLE + "," + SOLUTION).repeat(2),
            text("[", record + ",", record, "]"),
            text("{\"runs\": [" + record + ", " + record + "]}"))) {
      assertThat(validateText(input, options).out().lines())
          .hasSize(2)
          .allMatch(row -> row.contains("\"status\":\"valid\",\"rules\":[],\"filled\":81}"));
    }
  }
}
