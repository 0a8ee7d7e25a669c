package org.sudokuvalidator.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.text;
import static org.sudokuvalidator.cli.Run.validate;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Map;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sudokuvalidator.check.board.Workers;
import org.sudokuvalidator.cli.Run;

/** Failures of the machine or of the validator itself. */
class FailuresTest {
  private static InputStream failingAfter(String text, Throwable failure) {
    InputStream failing =
        new InputStream() {
          @Override
          public int read() throws IOException {
            return read(new byte[1], 0, 1);
          }

          @Override
          public int read(byte[] buffer, int offset, int length) throws IOException {
            if (failure instanceof IOException e) {
              throw e;
            }
            if (failure instanceof Error e) {
              throw e;
            }
            throw (RuntimeException) failure;
          }
        };
    return new SequenceInputStream(new ByteArrayInputStream(text.getBytes(UTF_8)), failing);
  }

  @Test
  void aReadErrorKeepsTheBoardsBeforeIt() {
    Run run =
        validate(
            failingAfter(text(PUZZLE).repeat(9000) + "123", new IOException("Input/output error")),
            "-",
            "samples/valid.csv");
    assertThat(run.exit()).isEqualTo(4);
    assertThat(run.out())
        .contains("-: unreadable: input/output error", "9001 boards checked, 9001 valid");
  }

  @Test
  void aCrashIsExitFiveAndTheOtherFilesAreStillChecked() {
    Map.of(
            new OutOfMemoryError(),
            "ran out of memory",
            new IllegalStateException("odd"),
            "this is a bug")
        .forEach(
            (failure, message) -> {
              Run run =
                  validate(
                      failingAfter(text(PUZZLE).repeat(9000), failure),
                      "-f",
                      "json",
                      "-",
                      "samples/invalid.csv");
              assertThat(run.exit()).isEqualTo(5);
              assertThat(run.out())
                  .contains(message, "duplicate-in-row", "\"exitCode\": 5")
                  .doesNotContain("\tat ");
            });
  }

  @Test
  void aCrashOutsideAnyFileIsExitFive() {
    Run run = validate(failingAfter("", new AssertionError("odd")), "-");
    assertThat(run.exit()).isEqualTo(5);
    assertThat(run.err()).contains("this is a bug").hasLineCount(1);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void whatAWorkerThrowsReachesTheConsumer(int jobs) throws IOException {
    try (Workers workers = new Workers(jobs)) {
      Future<String> first = workers.read(() -> "first");
      Future<String> failed =
          workers.read(
              () -> {
                throw new ArithmeticException("odd");
              });
      Future<String> starved =
          workers.read(
              () -> {
                throw new OutOfMemoryError();
              });
      assertThat(Workers.await(first)).isEqualTo("first");
      assertThatThrownBy(() -> Workers.await(failed)).hasMessageContaining("odd");
      assertThatThrownBy(() -> Workers.await(starved)).isInstanceOf(OutOfMemoryError.class);
    }
  }
}
