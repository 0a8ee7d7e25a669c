package org.sudokuvalidator.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.OTHER_PUZZLE;
import static org.sudokuvalidator.Boards.OTHER_SOLUTION;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.SOLUTION;
import static org.sudokuvalidator.Boards.rows;
import static org.sudokuvalidator.cli.Run.validate;
import static org.sudokuvalidator.cli.Run.validateText;
import static org.sudokuvalidator.input.Reading.messages;
import static org.sudokuvalidator.input.Reading.read;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sudokuvalidator.Boards;
import org.sudokuvalidator.Folder;
import org.sudokuvalidator.input.board.ReadOptions;

/**
 * JSON, JSON Lines and XML. In the templates, ' is a double quote and $P, $S and so on are boards.
 */
class TreesTest {

  static String json(String template) {
    return template
        .replace('\'', '"')
        .replace("$P", PUZZLE)
        .replace("$S", SOLUTION)
        .replace("$Q", OTHER_PUZZLE)
        .replace("$T", OTHER_SOLUTION)
        .replace("$R", Boards.grid(PUZZLE).toString())
        .replace("$F", "[" + String.join(",", rows(PUZZLE, ",", "0")) + "]");
  }

  @Test
  void brokenSyntaxEndsADocumentAfterTheBoardsAboveIt() {
    assertThat(read(json("[{'puzzle': '$P'},\n{'puzzle': ?")))
        .startsWith(PUZZLE)
        .last()
        .asString()
        .startsWith("bad-syntax 2:");
    assertThat(messages("{\"a\":".repeat(1000))).contains("100 levels");
    assertThat(messages("<?xml version='1.0'?>" + "<a>".repeat(1000))).contains("100 levels");
    assertThat(messages(json("{'a': '" + "b".repeat(17 << 20) + "'}"))).contains("16 MiB");
    assertThat(messages("<?xml version='1.0'?><a b='" + "c".repeat(4 << 20) + "'/>"))
        .contains("1 MiB");
  }

  @Test
  void noEntityIsEverLoaded(@TempDir Path root) throws IOException {
    Path board = new Folder(root).write("b.txt", PUZZLE);
    assertThat(
            read(
                "<!DOCTYPE a [<!ENTITY b SYSTEM '"
                    + board.toUri()
                    + "'>]><a><board>&b;</board></a>"))
        .singleElement()
        .asString()
        .startsWith("bad-syntax");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "{'all': [|{'puzzle': '$P', 'answer': '$S'},|{'puzzle': '$P'}]}",
        "<all>|<r><puzzle>$P</puzzle><answer>$S</answer></r>|<r><puzzle>$P</puzzle></r></all>"
      })
  @Tag("slow")
  void aLargeDocumentIsStreamedAndItsFirstRecordsHoldForAll(String start, String record, String end)
      throws Exception {
    byte[] document = json(start + record.repeat(250_000) + end).getBytes(UTF_8);
    ByteArrayInputStream in = new ByteArrayInputStream(document);
    assertThat(BoardSources.open(in, ReadOptions.standard()).nextBoard()).isNotNull();
    assertThat(in.available()).isGreaterThan(document.length / 2);
    assertThat(validate(new ByteArrayInputStream(document), "-").lastLine())
        .endsWith("250000 valid, 1 malformed");
  }

  @Test
  @Tag("slow")
  void aRecordMayHaveAnyNumberOfValues() {
    assertThat(
            validateText(
                    json(
                        "{'puzzle': '$P', 'log': ["
                            + "'step',".repeat(500_000)
                            + "], 'answer': '$T'}"))
                .out())
        .contains("given-changed");
  }
}
