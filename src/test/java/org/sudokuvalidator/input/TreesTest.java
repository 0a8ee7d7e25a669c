package org.sudokuvalidator.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.OTHER_PUZZLE;
import static org.sudokuvalidator.Boards.OTHER_SOLUTION;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.SOLUTION;
import static org.sudokuvalidator.Boards.put;
import static org.sudokuvalidator.Boards.rows;
import static org.sudokuvalidator.Boards.text;
import static org.sudokuvalidator.cli.Run.validate;
import static org.sudokuvalidator.cli.Run.validateText;
import static org.sudokuvalidator.input.Reading.messages;
import static org.sudokuvalidator.input.Reading.options;
import static org.sudokuvalidator.input.Reading.passedOver;
import static org.sudokuvalidator.input.Reading.read;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sudokuvalidator.Boards;
import org.sudokuvalidator.Folder;
import org.sudokuvalidator.input.board.ReadOptions;

/**
 * JSON, JSON Lines and XML. In the templates, ' is a double quote and $P, $S and so on are boards.
 */
class TreesTest {
  private static final String PAIR = PUZZLE + ">" + SOLUTION;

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

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'board': $R}",
        "{'monday': $F}",
        "[$R]",
        "{'a': {'b': [{'value': $R, 'level': 3}]}}",
        "// one\n{'puzzle': '$P',}",
        "<a><game data='$P'/></a>",
        "<board id='1'>\n $P\n</board>"
      })
  void aBoardIsAValueOfItsShapeAtAnyDepth(String template) {
    assertThat(read(json(template))).containsExactly(PUZZLE);
  }

  @Test
  void indexesBooleansCoordinatesAndMasksAreNoBoardsButAreReported() {
    String others =
        "{'board': $R, 'index': "
            + IntStream.range(0, 81).boxed().toList()
            + ", 'fixed': "
            + Collections.nCopies(9, Collections.nCopies(9, true))
            + ", 'givens': "
            + Collections.nCopies(9, List.of(1, 2))
            + ", 'shade': '"
            + PUZZLE.replaceAll("\\d", "1")
            + "'}";
    assertThat(read(json(others))).containsExactly(PUZZLE);
    assertThat(passedOver(json(others))).containsExactly("index", "fixed", "givens", "shade");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'solution': '$S', 'board': $R}",
        "{'puzzle': '$P', 'model_b': '$S'}",
        "{'input': {'grid': '$P'}, 'output': {'grid': '$S'}}",
        "{'value': $R, 'solutions': ['$S']}",
        "{'prompt': 'Solve this one: $Q', 'puzzle': '$P', 'response': 'It is $S.'}",
        "<s><sudoku><problem>$P</problem><solved>$S</solved></sudoku></s>"
      })
  void aRecordPairsItsPuzzleWithItsAnswers(String template) {
    assertThat(read(json(template))).containsExactly(PAIR);
  }

  @Test
  void boardsOutsideARecordStandAloneUnderTheirKeys() {
    assertThat(read(json("{'puzzles': ['$P', '$Q'], 'solutions': ['$S', '$T']}")))
        .containsExactly(PUZZLE, OTHER_PUZZLE, PAIR, OTHER_PUZZLE + ">" + OTHER_SOLUTION);
    assertThat(Reading.ids(json("{'easy': '$P', 'hard': {'puzzle': '$Q', 'solution': '$T'}}")))
        .containsExactly("easy", "hard");
    assertThat(read(json("{'q1': '$S', 'q2': 'timeout'}")))
        .containsExactly(SOLUTION, "board-length 1:100");
    assertThat(read(json("['$S', null, '$T']")))
        .containsExactly(SOLUTION, "board-length 1:87", OTHER_SOLUTION);
    assertThat(read(json("<a>\n<game data='$P'/>\n<game data='lost'/>\n</a>")))
        .containsExactly(PUZZLE, "board-length 3:13");
  }

  @Test
  void aKeyThatHoldsABoardInOneRecordIsRequiredInAll() {
    assertThat(
            read(
                json(
                    text(
                        "{'puzzle': '$P', 'guess': '$S'}",
                        "{'puzzle': '$P'}",
                        "{'puzzle': '$P', 'guess': null}",
                        "'oops'",
                        "{'puzzle': '..",
                        "",
                        "{'guess': '$S', 'puzzle': '$P'}"))))
        .map(result -> result.replaceAll(":\\d+.*", ""))
        .containsExactly(
            PAIR, "board-length 2", "board-length 3", "board-length 4", "bad-syntax 5", PAIR);
  }

  @Test
  void bothValuesOfARepeatedKeyAreChecked() {
    assertThat(validateText(json("{'puzzle': '$P', 'answer': '$T', 'answer': '$S'}")).exit())
        .isEqualTo(1);
  }

  @Test
  void columnsNameKeysAndNestedOnesWithDots() {
    String record = json("{'in': {'grid': '$P'}, 'out': {'grid': '$S'}, 'guess': '$T'}");
    assertThat(read(record, options(0, "in.grid", "OUT.grid"))).containsExactly(PAIR);
    assertThat(messages(record, options(0, "key"))).contains("nothing here has the label 'key'");
  }

  @Test
  void aProblemPointsAtItsCell() {
    String bad = put(PUZZLE, "C1", 'a');
    assertThat(read(json("{'x': 1,\n 'board': '" + bad + "'}"))).containsExactly("bad-cell 2:14");
    assertThat(
            read(
                json(
                    "{'board': '"
                        + String.join("\\n", rows(put(PUZZLE, "C2", 'a'), "", "."))
                        + "'}")))
        .containsExactly("bad-cell 1:25");
    assertThat(read(json("{'board':\n$R}").replace("[[0, 7,", "[[0, 10,")))
        .containsExactly("bad-cell 2:6");
    assertThat(read(json("<!-- <game -->\n<a>\n  <game id='1' data='" + bad + "'\n/></a>")))
        .containsExactly("bad-cell 3:24");
    assertThat(read(json("{'board': 'junk'}\n{'board': '$P'}\n"), options(1)))
        .containsExactly(PUZZLE);
  }

  @Test
  void aDamagedBoardIsStillABoard() {
    assertThat(messages(json("{'a': $R}").replaceFirst("\\[0, 7, 0, 3, 5, 0, 0, 8, 6], ", "")))
        .contains("has 8 rows");
    assertThat(messages(json("{'a': $R}").replaceFirst("0, 7, ", "7, ")))
        .contains("row 1 has 8 cells");
    assertThat(messages(json("{'a': $F}").replaceFirst("0,7,", "7,"))).contains("has 80 cells");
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
  void aRecordTooLargeToPairIsRefused() {
    assertThat(
            validateText(
                    json(
                        "{'puzzle': '$P', 'log': ["
                            + "'step',".repeat(500_000)
                            + "], 'answer': '$T'}"))
                .out())
        .contains("over 16 MiB");
  }

  @Test
  void eachValueHasItsOwnSizeOnRequest() {
    String sizes = json("[{'board': [[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]]}, {'board': $R}]");
    assertThat(read(sizes, Reading.autoSize())).containsExactly("1234341221434321", PUZZLE);
    assertThat(messages(json("{'board': '1234341221434321'}"))).contains("--size auto");
    assertThat(
            validateText(json("{'puzzle': '12..............', 'answer': '$S'}"), "--size", "auto")
                .out())
        .contains("4 rows of 4 cells");
  }

  @Test
  void linesOfAPuzzleWithItsAnswerAreStillPairs() {
    assertThat(read(json("['$P', '$S']"))).containsExactly(PAIR);
    assertThat(read(json("[['$P', '$S'],\n['$P', '$S']]"))).containsExactly(PAIR, PAIR);
  }

  @Test
  void aMapOfAnswersOrOfRecordsLosesNoEntry() {
    assertThat(
            validateText(
                    json("{'puzzle': '$P', 'answers': {'ana': '$S', 'ben': null, 'cy': '$S'}}"))
                .exit())
        .isEqualTo(3);
    assertThat(validateText(json("{'ana': '$S', 'ben': '', 'cy': '$S'}")).lastLine())
        .endsWith("2 valid, 1 malformed");
    assertThat(
            validateText(json("{'a': {'puzzle': '$P', 'answer': '$S'}, 'b': {'puzzle': '$P'}}"))
                .lastLine())
        .endsWith("1 valid, 1 malformed");
    assertThat(
            validateText(json("{'solutions': [{'id': 1, 'grid': '$S'}, {'id': 2, 'grid': '$P'}]}"))
                .out())
        .contains("incomplete");
    assertThat(
            validateText(json("{'puzzle': {'grid': '$P', 'solution': '$S'}, 'answer': '$T'}"))
                .out())
        .contains("given-changed");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<answer>$S</answer>",
        "So: **$S**",
        "`$S`",
        "Row 1 is missing 1, 2, 4, 6, 8, 9.\\n@"
      })
  void anAnswerIsFoundInsideMarkupOrProse(String response) {
    assertThat(
            read(
                json("{'puzzle': '$P', 'response': '" + response + "'}")
                    .replace("@", String.join("\\n", rows(SOLUTION, " ", "")))))
        .containsExactly(PAIR);
  }

  @Test
  void aTimestampIsNotReadAsASmallBoard() {
    assertThat(read(json("{'puzzle': '$P', 'at': 1712345678123412}"), Reading.autoSize()))
        .containsExactly(PUZZLE);
  }

  @Test
  void aDocumentInACodeFenceKeepsItsLines() {
    assertThat(read(json("```json\n{'puzzle': '$P', 'solution': '$S'}\n```\n")))
        .containsExactly(PAIR);
    assertThat(read(json("\n```\n{'a': '$P',\n'b' 1}\n```"))).last().isEqualTo("bad-syntax 4:5");
  }

  @Test
  void jsonInAFenceAmongProseIsRefusedWithItsCause() {
    assertThat(Reading.messages(json("Here it is:\n```json\n{'a': $R}\n```\n")))
        .contains("code fence");
  }

  @Test
  void aFailedAnswerBesideANestedPuzzleIsNotScoredByTheKey() {
    String record = "{'task': {'puzzle': '$P', 'solution': '$S'}, 'prediction': '%s'}\n";
    assertThat(read(json(record.formatted("timeout").repeat(2))))
        .hasSize(2)
        .allMatch(board -> board.startsWith("board-length"));
    assertThat(read(json(record.formatted("$S") + record.formatted("Sorry"))))
        .last()
        .asString()
        .startsWith("board-length 2:");
  }

  @Test
  void proseIsSearchedAtAnyDepthUnderABoardKey() {
    assertThat(
            read(json("{'puzzle': '$P', 'response': {'choices': [{'text': 'Here it is: $T'}]}}")))
        .containsExactly(PUZZLE + ">" + OTHER_SOLUTION);
  }
}
