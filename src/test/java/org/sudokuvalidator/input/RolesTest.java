package org.sudokuvalidator.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.OTHER_PUZZLE;
import static org.sudokuvalidator.Boards.OTHER_SOLUTION;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.SOLUTION;
import static org.sudokuvalidator.Boards.put;
import static org.sudokuvalidator.Boards.text;
import static org.sudokuvalidator.cli.Run.validateText;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Which field of a record is the puzzle, and which are answers. Each case runs in all five formats.
 */
class RolesTest {
  private static final Map<String, String> BOARDS =
      Map.of(
          "P",
          PUZZLE,
          "S",
          SOLUTION,
          "Q",
          OTHER_PUZZLE,
          "T",
          OTHER_SOLUTION,
          "begun",
          put(PUZZLE, "A1", '1'),
          "erased",
          put(PUZZLE, "B1", '.'),
          "mask",
          PUZZLE.replaceAll("\\d", "1"),
          "nearly",
          put(SOLUTION, "A1", '.'));

  private static String verdict(String labels, String records, String... options)
      throws IOException {
    return Formats.verdict(
        List.of(labels.split(" ")),
        Stream.of(records.split(" / "))
            .map(
                record ->
                    Stream.of(record.split(" "))
                        .map(
                            value ->
                                value.equals("-")
                                    ? null
                                    : BOARDS.getOrDefault(value, value.replace('_', ' ')))
                        .toList())
            .toList(),
        options);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      puzzle completed_board       | Q T / P T           | 1
      x y                          | Q T / P T           | 1
      gpt puzzle                   | T Q / S P           | 0
      unsolved solved              | Q T / P S           | 0
      solution response            | T T / S P           | 1
      puzzle student_grid          | Q T / P nearly      | 1
      puzzle student_grid          | Q T / P -           | 3
      puzzle result_grid           | Q Q / P P           | 1
      puzzle mask solution         | P mask S / P mask S | 0
      givens board                 | P begun / P begun   | 0
      board givens                 | begun P / begun P   | 0
      givens board                 | P begun / P erased  | 1
      puzzle puzzle_compact answer | P P S / Q Q T       | 0
      solution gpt                 | S nearly / S nearly | 1
      current_board board          | begun P / begun P   | 0
      question solution            | Why? S / How? T     | 0
      easy hard                    | P Q / Q P           | 0
      puzzle1 puzzle2              | P Q / Q P           | 0
      puzzle response              | P I_give_up / Q no  | 3
      puzzle answer                | P I_give_up / Q no  | 3
      puzzle answer                | P yes / Q no        | 0
      puzzle solutions             | P 1 / Q 2           | 0
      puzzle solution              | lost S / lost T     | 3
      """)
  void labelsAndValuesDecideTheRoles(String labels, String records, String exit)
      throws IOException {
    assertThat(verdict(labels, records)).startsWith(exit);
  }

  @Test
  void namedFieldsAreTheOnlyOnesCheckedOrMentioned() throws IOException {
    assertThat(
            verdict(
                "nachher vorher solution",
                "T Q to_do / S P T",
                "--puzzle",
                "vorher",
                "--answer",
                "nachher",
                "--strict"))
        .startsWith("0")
        .endsWith("(2 solved)");
    assertThat(verdict("a b", "P S / P nearly", "--answer", "b")).startsWith("1");
    assertThat(verdict("a b", "P T / P T", "--puzzle", "1")).endsWith("(2 unfinished)");
    assertThat(verdict("a b", "P S / P S", "--answer", "c")).startsWith("3");
  }

  @Test
  void anAttemptWithNoPuzzleMustEqualItsKeyEvenIfBlanksAreAllowed() throws IOException {
    assertThat(verdict("prediction target", "begun P / P P", "--mode", "partial"))
        .endsWith("1 valid, 1 invalid");
  }

  @Test
  void completeModeLeavesNoRecordUnfinished() throws IOException {
    assertThat(verdict("givens board", "P begun / P begun", "--mode", "complete"))
        .endsWith("2 invalid");
  }

  @Test
  void aFieldThatComesLateIsCheckedToo() {
    String record = "{'puzzle': '$P'%s}\n";
    String late =
        record.formatted("").repeat(150) + record.formatted(", 'gpt': '$T'") + record.formatted("");

    assertThat(validateText(TreesTest.json(late)).lastLine()).endsWith("151 valid, 1 invalid");
  }

  @Test
  void aBoardLateInAColumnOfNotesIsCheckedInThatRecordAlone() {
    String fine = text(PUZZLE + ",fine").repeat(150);
    assertThat(
            validateText("puzzle,note\n" + fine + text(PUZZLE + "," + OTHER_SOLUTION) + fine)
                .lastLine())
        .endsWith("300 valid, 1 invalid");
  }

  @Test
  void aGeneratorsOutputMayHoldBothBoards() {
    assertThat(
            Reading.read(
                TreesTest.json("{'output': {'board': '$P', 'solution': '$S'}}\n").repeat(2)))
        .containsOnly(PUZZLE + ">" + SOLUTION);
  }
}
