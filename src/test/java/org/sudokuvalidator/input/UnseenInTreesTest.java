package org.sudokuvalidator.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.OTHER_SOLUTION;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.input.Reading.messages;
import static org.sudokuvalidator.input.Reading.read;
import static org.sudokuvalidator.input.TreesTest.json;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.sudokuvalidator.Boards;

/** In JSON and XML too, whatever is no board is a fault or is said. See {@link TreesTest#json}. */
class UnseenInTreesTest {

  @Test
  void aBoardUnderAKeyThatTheFirstRecordsLackIsCheckedToo() {
    String first = json("{'puzzle': '$P', 'note': '" + " ".repeat(40_000) + "'}\n").repeat(2);
    assertThat(read(first + json("{'puzzle': '$P', 'late': '$T'}\n")))
        .last()
        .isEqualTo(PUZZLE + ">" + OTHER_SOLUTION);
  }

  @Test
  void onlyANamedKeyIsAnId() {
    assertThat(Reading.ids(json("{'level': 'easy', 'puzzle': '$P'}"))).containsExactly("");
    assertThat(Reading.ids(json("{'name': 'Jo', 'puzzle': '$P'}"))).containsExactly("Jo");
  }

  @Test
  void anXmlTextOverTheLimitIsRefused() {
    assertThat(messages("<a><b/>" + "c".repeat(3 << 20) + "</a>")).contains("over 1 MiB");
  }

  @Test
  void anXmlFileThatIsCutOffInItsArchiveIsUnreadable() {
    String document =
        "<all>" + ("<a b='" + PUZZLE + "'/>").repeat(2) + " ".repeat(200_000) + "</all>";
    byte[] zipped = Boards.gzip(document.getBytes(UTF_8));
    assertThat(read(Arrays.copyOf(zipped, zipped.length - 20))).last().isEqualTo("unreadable");
  }
}
