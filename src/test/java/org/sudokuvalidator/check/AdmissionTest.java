package org.sudokuvalidator.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.OTHER_PUZZLE;
import static org.sudokuvalidator.Boards.OTHER_SOLUTION;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.SOLUTION;
import static org.sudokuvalidator.cli.Run.validate;
import static org.sudokuvalidator.cli.Run.validateText;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.sudokuvalidator.Folder;
import org.sudokuvalidator.cli.Run;

/** A walk passes a file over only if it is sure to hold no board. */
class AdmissionTest {
  @TempDir Path root;

  private void write(String name, String text) throws IOException {
    new Folder(root).write(name, text);
  }

  /**
   * Files that a walk checks only if they hold a board, each with the puzzle where no reader gets
   * to it.
   */
  static Stream<Arguments> filesThatHideAPuzzle() {
    String record = "{\"puzzle\": \"" + PUZZLE + "\"}\n";
    String notes = "\"some words\",\n".repeat(10_000);
    return Stream.of(
        Arguments.of("broken.json", "{\"a\": oops, \"notes\": [\n" + notes + "]}\n" + record),
        Arguments.of("conflict.jsonl", "<<<<<<< HEAD\n" + record),
        Arguments.of("utf-16.jsonl", record.replaceAll("(?s).", "$0\0")));
  }

  @ParameterizedTest
  @MethodSource("filesThatHideAPuzzle")
  void aFileThatMayHideAPuzzleIsNotPassedOver(String name, String content) throws IOException {
    write("set/good.txt", OTHER_PUZZLE);
    write("set/" + name, content);
    assertThat(validate(root.resolve("set")).exit()).isEqualTo(3);
    assertThat(validateText(PUZZLE, "--not-in", root.resolve("set").toString()).exit())
        .isEqualTo(3);
  }

  @Test
  void brokenJsonWithNoGridIsPassedOver() throws IOException {
    write("set/good.txt", OTHER_PUZZLE);
    write("set/package.json", "{\"a\": oops, \"notes\": [\n" + "\"some words\",\n".repeat(10_000));
    assertThat(validate(root.resolve("set")).exit()).isZero();
    assertThat(validateText(PUZZLE, "--not-in", root.resolve("set").toString()).exit()).isZero();
  }

  @Test
  void aFileWhoseAttemptIsUnclearLeavesNoScore() throws IOException {
    String start = "{\"puzzle\": \"" + PUZZLE + "\", \"prediction\": \"" + SOLUTION + "\"";
    write("runs/clear.json", start + "}");
    write("runs/unclear.json", start + ", \"response\": \"" + OTHER_SOLUTION + "\"}");
    Run run = validate("--score", root.resolve("runs"));
    assertThat(run.exit()).isEqualTo(3);
    assertThat(run.out()).contains("ambiguous-answer", "Score: none");
  }
}
