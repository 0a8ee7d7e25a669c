package org.sudokuvalidator.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.OTHER_PUZZLE;
import static org.sudokuvalidator.Boards.OTHER_SOLUTION;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.SOLUTION;
import static org.sudokuvalidator.Boards.text;
import static org.sudokuvalidator.input.Reading.messages;
import static org.sudokuvalidator.input.Reading.passedOver;
import static org.sudokuvalidator.input.Reading.read;
import static org.sudokuvalidator.input.TreesTest.json;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.sudokuvalidator.Boards;

/** In JSON and XML too, whatever is no board is a fault or is said. See {@link TreesTest#json}. */
class UnseenInTreesTest {
  private static final String MASK = "1.".repeat(40) + "1";

  @Test
  void aValueOutsideAnyRecordIsReportedOnceByItsKey() {
    assertThat(
            passedOver(json("{'easy': '$P', 'hard': '$Q', 'by': 'Jo', 'none': null, 'tags': []}")))
        .containsExactly("by");
    assertThat(passedOver(json("{'all': [['$P', '$Q', '$P'], 7, 8, 9]}"))).containsExactly("all");
  }

  @Test
  void aBoardInACommentOfJsonLinesIsReported() {
    assertThat(passedOver(json("{'puzzle': '$P'}\n// $Q\n// nothing\n{'puzzle': '$P'}\n")))
        .containsExactly("// " + OTHER_PUZZLE);
  }

  @Test
  void eachAnswerInAListWithNoPuzzlesIsItsOwnBoard() {
    assertThat(passedOver(json("{'answers': ['$T', '$S']}"))).isEmpty();
    assertThat(read(json("{'answers': ['$T', '$S']}"))).containsExactly(OTHER_SOLUTION, SOLUTION);
  }

  @Test
  void aMaskIsPassedOverOnlyBesideARealBoard() {
    assertThat(read(json("{'a': '$P', 'b': '" + MASK + "'}"))).containsExactly(PUZZLE);
    assertThat(passedOver(json("{'a': '$P', 'b': '" + MASK + "'}"))).containsExactly("b");
    assertThat(read(json("{'a': '" + MASK + "', 'b': '" + MASK + "'}")))
        .containsExactly(MASK, MASK);
    assertThat(read(json("{'a': '" + MASK + "'}\n").repeat(2))).containsExactly(MASK, MASK);
  }

  @Test
  void proseIsABoardOnlyUnderABoardsName() {
    assertThat(read(json("{'easy': '$P', 'note': 'Compare this one: $Q'}")))
        .containsExactly(PUZZLE);
    assertThat(read(json("{'answer': 'Here it is: $S'}"))).containsExactly(SOLUTION);
  }

  @Test
  void inAListThatIsHalfBoardsEveryValueMustBeOne() {
    assertThat(read(json("{'all': ['$P', 'soon']}"))).containsExactly(PUZZLE, "board-length 1:96");
    assertThat(read(json("{'all': ['$P', 'soon', 'later']}"))).containsExactly(PUZZLE);
    assertThat(read(json("{'all': ['$P', 'timeout', 'soon', 'later']}"))).hasSize(4);
  }

  @Test
  void aBoardUnderAKeyThatTheFirstRecordsLackIsCheckedToo() {
    String first = json("{'puzzle': '$P', 'note': '" + " ".repeat(40_000) + "'}\n").repeat(2);
    assertThat(read(first + json("{'puzzle': '$P', 'late': '$T'}\n")))
        .last()
        .isEqualTo(PUZZLE + ">" + OTHER_SOLUTION);
  }

  @Test
  void aListOfCellsThatIsCutOffIsAFailedAnswer() {
    String record = "{'puzzle': '$P', 'model_answer': [%s1]}";
    assertThat(read(json(record.formatted("1,".repeat(17)))))
        .singleElement()
        .asString()
        .startsWith("board-length");
    assertThat(read(json(record.formatted("1,".repeat(16))))).containsExactly(PUZZLE);
  }

  @Test
  void onlyANamedKeyIsAnId() {
    assertThat(Reading.ids(json("{'level': 'easy', 'puzzle': '$P'}"))).containsExactly("");
    assertThat(Reading.ids(json("{'name': 'Jo', 'puzzle': '$P'}"))).containsExactly("Jo");
  }

  @Test
  void skippedLinesKeepTheirNumbersInADocument() {
    assertThat(read(json("Made today\nby hand\n{'a': '$P',\n'b' 1}"), Reading.options(2)))
        .last()
        .isEqualTo("bad-syntax 4:5");
  }

  @Test
  void aKeyThatTheUserNamedMustBeInEveryRecord() {
    assertThat(messages(json("{'x': {'p': '$P'}}"), Reading.options(0, "p", "s")))
        .contains("the label 's'");
  }

  @Test
  void aShortValueIsABoardOfAnotherSizeOnlyIfItIsAGoodOne() {
    assertThat(read(json("{'at': '2026122521000000', 'a': '$P'}"), Reading.autoSize()))
        .containsExactly(PUZZLE);
    assertThat(read(json("{'all': ['1234341221434321', '1..4.4....4.4..1']}"), Reading.autoSize()))
        .hasSize(2);
  }

  @Test
  void aFaultInAnXmlTextOfSeveralLinesHasItsPlace() {
    List<String> rows = new ArrayList<>(Boards.rows(PUZZLE, "", "."));
    rows.set(2, "46..q....");
    assertThat(read("<all>\n<!-- a\nb -->\n<grid>" + text(rows) + "</grid></all>"))
        .containsExactly("bad-cell 6:5");
    assertThat(read("<all><s:grid>" + PUZZLE + "</s:grid></all>")).containsExactly(PUZZLE);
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

  @Test
  void aRowWithAnIdNeedsItsAnswerAsTheOtherRowsHaveOne() {
    assertThat(read(json("[[0, '$P', '$S'], [1, '$P', '$S'], [2, '$P', null]]")))
        .hasSize(3)
        .last()
        .asString()
        .startsWith("board-length");
  }
}
