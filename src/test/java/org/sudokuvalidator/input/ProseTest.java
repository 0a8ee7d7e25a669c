package org.sudokuvalidator.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.CLASH;
import static org.sudokuvalidator.Boards.OTHER_PUZZLE;
import static org.sudokuvalidator.Boards.OTHER_SOLUTION;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.SOLUTION;
import static org.sudokuvalidator.Boards.put;
import static org.sudokuvalidator.Boards.rows;
import static org.sudokuvalidator.Boards.text;
import static org.sudokuvalidator.cli.Run.validateText;
import static org.sudokuvalidator.input.Reading.messages;
import static org.sudokuvalidator.input.Reading.read;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.sudokuvalidator.Boards;

/** The puzzle in a prompt, and the final answer in a reply. */
class ProseTest {
  private static final String SLIP = put(SOLUTION, "A1", '9');

  private static String grid(String board) {
    return text(rows(board, " ", "_"));
  }

  private static String ask(String puzzle) {
    return "Solve this Sudoku:\n"
        + grid(puzzle)
        + "Put your answer between <answer> and </answer>.";
  }

  private static String record(String prompt, String reply) {
    return "{\"prompt\": "
        + Formats.quoted(prompt)
        + ", \"reply\": "
        + Formats.quoted(reply)
        + "}\n";
  }

  private static String eachRow(String form, String joint) {
    List<String> rows = rows(SOLUTION, joint, "");
    return text(
        IntStream.range(0, 9).mapToObj(row -> form.formatted(row + 1, rows.get(row))).toList());
  }

  static Stream<String> rightReplies() {
    List<String> rows = rows(SOLUTION, " ", "");
    return Stream.of(
        "The puzzle is\n" + grid(PUZZLE) + "\n" + grid(SOLUTION) + "Done.",
        "First try:\n" + grid(SLIP) + "That repeats a 9. Again:\n" + grid(SOLUTION),
        "<answer>" + SLIP + "</answer><answer>" + SOLUTION + "</answer><|end|>",
        "<ANSWER>\n" + grid(SOLUTION),
        "It is " + SOLUTION + ".",
        "Here it is:\n" + eachRow("%2$s \\\\\n\\hline", " & "),
        "Here it is:\n"
            + Boards.grid(SOLUTION)
                .toString()
                .replace("[", "[\n")
                .replace("]", "\n]")
                .replace(", ", ",\n")
            + "\n",
        "Here it is:\n```json\n{\"grid\": " + Boards.grid(SOLUTION) + "}\n```",
        "The rows are " + String.join(" / ", rows) + ", I think",
        "The answer is: " + grid(SOLUTION).strip() + "<|eot_id|>",
        "Here it is:\n" + eachRow("- Row %d: **%s**", " "),
        "Here it is:\n" + eachRow("%d. %s", ", "),
        "Here it is:\n    1 2 3 4 5 6 7 8 9\n" + eachRow("%d | %s", " "),
        "Here it is:\n| | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n|---|---|\n"
            + eachRow("| **R%d** | %s |", " | "),
        "Here it is:\ngrid = [\n"
            + eachRow("  [%2$s],", ", ")
            + "]\nI checked:\n"
            + eachRow("Column %d: 1 2 3 4 5 6 7 8 9", " "),
        text(
            "Here it is:",
            rows.subList(0, 3),
            "------+------",
            rows.subList(3, 6),
            "",
            rows.subList(6, 9),
            "",
            "1 2 3 4 5 6 7 8 9"));
  }

  @ParameterizedTest
  @MethodSource("rightReplies")
  void theAnswerIsTheLastWholeGrid(String reply) throws IOException {
    List<String> record = List.of(ask(PUZZLE), reply);
    assertThat(Formats.verdict(List.of("prompt", "reply"), List.of(record, record)))
        .endsWith("(2 solved)");
  }

  static Stream<String> repliesWithNoGrid() {
    return Stream.of(
        "<think>\n" + grid(SOLUTION) + "</think>\n<answer>see above</answer>",
        "The solution is:\n" + grid(SLIP).substring(0, 18) + grid(SOLUTION),
        text("The solution is:", rows(SOLUTION, " ", "").subList(0, 6)),
        "The solution is:\n" + grid(SOLUTION).replaceFirst("1 ", ""),
        "The solution is " + Boards.grid(SOLUTION).toString().replaceFirst(", 6], \\[", "], [6, "),
        "I have tried every digit in the first row, and now I give up.");
  }

  @ParameterizedTest
  @MethodSource("repliesWithNoGrid")
  void aDamagedAnswerIsNotRepairedOrReplacedByAGridOutsideItsTag(String reply) {
    assertThat(messages(record(ask(PUZZLE), reply)))
        .contains(
            reply.contains("<answer>")
                ? "the last <answer> tag holds no whole grid"
                : "holds no whole grid");
  }

  @Test
  void aNegativeCellIsNotReadAsItsValue() {
    assertThat(
            messages(record(ask(PUZZLE), "Here it is:\n" + grid(SOLUTION).replaceFirst("7", "-7"))))
        .contains("'-7'");
  }

  @ParameterizedTest
  @CsvSource({"' ',_", "' ',*", "'',.", "',',''", "' ',-", "'',0"})
  void thePuzzleIsThePromptsLastUnfinishedGrid(String joint, String blank) {
    String prompt =
        "An example:\n"
            + grid(OTHER_PUZZLE)
            + "Now solve this:\n"
            + text(rows(PUZZLE, joint, blank))
            + "Like this:\n"
            + grid(OTHER_SOLUTION);
    assertThat(read(record(prompt, SOLUTION))).containsExactly(PUZZLE + ">" + SOLUTION);
  }

  @Test
  void aFaultInAReplyHasItsPlaceDespiteEscapes() {
    String line =
        record(ask(PUZZLE), "Let me \"think\" @:\n" + grid(SOLUTION).replaceFirst("7", "77"))
            .replace("@", "\\u2192");
    assertThat(read(line)).containsExactly("bad-cell 1:" + (line.indexOf("77") + 1));
    assertThat(read(line + line)).endsWith("bad-cell 2:" + (line.indexOf("77") + 1));
  }

  private static String chat(String... speakersAndTexts) {
    StringJoiner messages = new StringJoiner(", ", "[", "]");
    for (int at = 0; at < speakersAndTexts.length; at += 2) {
      messages.add(
          "{\"role\": \"%s\", \"content\": %s}"
              .formatted(speakersAndTexts[at], Formats.quoted(speakersAndTexts[at + 1])));
    }
    return messages.toString();
  }

  @Test
  void inAChatTheLastReplyAnswersTheLastPuzzle() {
    String again =
        chat(
            "system",
            grid(CLASH),
            "user",
            ask(PUZZLE),
            "assistant",
            grid(SLIP),
            "user",
            "Row 1 repeats a 9.",
            "assistant",
            grid(SOLUTION));
    assertThat(read("{\"messages\": " + again + "}")).containsExactly(PUZZLE + ">" + SOLUTION);
    String example =
        chat("user", ask(OTHER_PUZZLE), "assistant", grid(OTHER_SOLUTION), "user", ask(PUZZLE));
    assertThat(read("{\"input\": " + example + ", \"ideal\": \"" + SOLUTION + "\"}"))
        .containsExactly(PUZZLE + ">" + SOLUTION);
  }

  @Test
  void aLongReplyMayStandAnywhere() throws IOException {
    List<String> brief = List.of(PUZZLE, "It is " + SOLUTION);
    List<String> lengthy =
        List.of(PUZZLE, "Row 3 needs a \"7\", so:\n".repeat(60_000) + grid(SLIP));
    List<List<String>> records = new ArrayList<>(Collections.nCopies(900, brief));
    records.add(0, lengthy);
    records.add(lengthy);
    Map<String, byte[]> files = Formats.of(List.of("puzzle", "reply"), records);
    for (String format : List.of("csv", "jsonl", "json")) {
      assertThat(validateText(new String(files.get(format), UTF_8)).lastLine())
          .as(format)
          .endsWith("900 valid, 2 invalid");
    }
  }

  @Test
  @Tag("slow")
  void aRecordOverTheLimitSpoilsOnlyItselfInJsonLinesAndEndsACsvFile() {
    String endless = "Let me think. ".repeat(1_300_000);
    String good = record(ask(PUZZLE), SOLUTION);
    assertThat(read(good + record(ask(PUZZLE), endless) + good))
        .containsExactly(PUZZLE + ">" + SOLUTION, "line-too-long 2:1", PUZZLE + ">" + SOLUTION);
    assertThat(
            read(
                text(
                    "puzzle,reply",
                    PUZZLE + "," + SOLUTION,
                    PUZZLE + ",\"" + endless.replace(". ", ".\n"))))
        .containsExactly(PUZZLE + ">" + SOLUTION, "line-too-long 3:1");
  }
}
