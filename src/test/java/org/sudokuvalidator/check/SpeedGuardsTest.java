package org.sudokuvalidator.check;

import static java.lang.management.ManagementFactory.getThreadMXBean;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.CLASH;
import static org.sudokuvalidator.Boards.EMPTY;
import static org.sudokuvalidator.Boards.OTHER_SOLUTION;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.SOLUTION;
import static org.sudokuvalidator.Boards.csv;
import static org.sudokuvalidator.Boards.put;
import static org.sudokuvalidator.Boards.rows;
import static org.sudokuvalidator.Boards.text;
import static org.sudokuvalidator.cli.Run.validate;

import com.sun.management.ThreadMXBean;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.sudokuvalidator.Folder;
import org.sudokuvalidator.check.fast.FastSource;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.bytes.Content;
import org.sudokuvalidator.result.FileResult;
import org.sudokuvalidator.result.Listener;

/** Fails if something that is there only for speed silently stops being used. Nothing is timed. */
class SpeedGuardsTest {
  private static final int BOARDS = 100_000;

  @TempDir Path root;

  static Stream<String> records() {
    return Stream.of(
        text(PUZZLE),
        text(PUZZLE + "," + SOLUTION),
        "17,\"" + PUZZLE + "\",Easy,2.5\r\n",
        text(rows(PUZZLE), ""),
        text(rows(PUZZLE, " ", "0"), ""),
        text(CLASH),
        text(PUZZLE + "," + OTHER_SOLUTION),
        text("{\"id\": 7, \"puzzle\": \"" + PUZZLE + "\"}"));
  }

  /** The careful reader makes thousands of bytes of objects for a board, and the fast path none. */
  static long bytesAllocatedBy(Object... arguments) {
    ThreadMXBean threads = (ThreadMXBean) getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    assertThat(validate(arguments).lastLine()).contains(" checked").doesNotContain("malformed");
    return threads.getCurrentThreadAllocatedBytes() - before;
  }

  @ParameterizedTest
  @MethodSource("records")
  void theFastPathTakesALongFileInEachLayout(String record) throws IOException {
    Path file = new Folder(root).write("a.txt", record.repeat(BOARDS));
    assertThat(bytesAllocatedBy("-j", "1", file) / BOARDS).isLessThan(500);
  }

  @Test
  void theFastPathTakesGivensAndVariants() throws IOException {
    Path puzzles = new Folder(root).write("p.txt", text(put(EMPTY, "A1", '1')).repeat(BOARDS));
    Path answers = new Folder(root).write("a.txt", text(SOLUTION).repeat(BOARDS));
    assertThat(
            bytesAllocatedBy("-j", "1", "-g", puzzles, "--variant", "diagonal", answers) / BOARDS)
        .isLessThan(500);
  }

  @Test
  void theFastPathTakesAPlainCsvFile() throws IOException, FileFault {
    for (String text :
        List.of(
            csv(SOLUTION),
            "\ufeff" + String.join("\r\n", rows(PUZZLE, " ; ", "0")),
            text(rows(PUZZLE, ",", " "), ""))) {
      Content content = new Content(new ByteArrayInputStream(text.getBytes(UTF_8)));
      assertThat(FastSource.open(content, ReadOptions.standard()).next().getClass().getSimpleName())
          .isEqualTo("BoardBatch");
    }
  }

  @Test
  void otherThreadsCheckALongFileAndReadADirectory() throws IOException {
    Folder folder = new Folder(root);
    Path file = folder.write("a.txt", text(PUZZLE).repeat(5000));
    folder.write("b.txt", text(PUZZLE).repeat(5000));
    assertThat(threadsStartedFor(file)).contains("sudoku-checker");
    assertThat(threadsStartedFor(root)).contains("sudoku-reader");
  }

  private static List<String> threadsStartedFor(Path path) throws IOException {
    Set<Thread> before = Thread.getAllStackTraces().keySet();
    List<String> started = new ArrayList<>();
    Listener spy =
        new Listener() {
          @Override
          public void fileFinished(FileResult result) {
            Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> !before.contains(thread))
                .map(Thread::getName)
                .forEach(started::add);
          }
        };
    Settings twoJobs = Comparison.settings(ReadOptions.standard(), null, 100, 2, true);
    new Validator(twoJobs, InputStream.nullInputStream(), spy, new Progress())
        .run(List.of(path.toString()));
    return started;
  }

  static Stream<String> filesReadInFull() {
    String record = "{\"at\": \"10:%1$d\", \"puzzle\": \"" + PUZZLE + "\", \"answer\": \"%2$s\"}";
    IntFunction<String> answer =
        index -> index % 9000 == 1 ? OTHER_SOLUTION : index % 9000 == 2 ? "lost" : SOLUTION;
    return Stream.of(
        IntStream.range(0, 12_000)
            .mapToObj(index -> record.formatted(index, answer.apply(index)))
            .collect(Collectors.joining("\n", "", "\n{")),
        IntStream.range(0, 70_000)
            .mapToObj(index -> record.formatted(index, answer.apply(index)))
            .collect(Collectors.joining(",\n", "[", ",{")));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("filesReadInFull")
  void aLongJsonFileGivesTheSameResultOnAnyNumberOfThreads(String text) throws IOException {
    Path file = new Folder(root).write("a.txt", text);
    assertThat(validate("-j", "1", file).lastLine()).contains("invalid", "malformed");
    assertThat(validate("-j", "2", file)).isEqualTo(validate("-j", "1", file));
  }
}
