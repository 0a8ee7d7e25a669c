package org.sudokuvalidator.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.CLASH;
import static org.sudokuvalidator.Boards.OTHER_PUZZLE;
import static org.sudokuvalidator.Boards.OTHER_SOLUTION;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.SOLUTION;
import static org.sudokuvalidator.Boards.rows;
import static org.sudokuvalidator.Boards.text;
import static org.sudokuvalidator.cli.Run.validate;
import static org.sudokuvalidator.cli.Run.validateText;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sudokuvalidator.cli.Run;
import org.sudokuvalidator.input.Formats;
import org.sudokuvalidator.input.words.Tokens;
import org.sudokuvalidator.input.workbook.Workbooks;

/** The fuzzer's targets for prose, for pairing and for zips. {@link ReaderFuzzer} calls them. */
final class AnswersFuzzer {
  /** What one byte of the input stands for in a log. */
  private static final List<String> LOG_LINES =
      List.of(
          "Input:",
          "Output:",
          "Puzzle 1",
          "Puzzle 2",
          "Solution 1",
          "Solution 2",
          "## Solution",
          "Expected:",
          "Solved in 3 ms",
          "No solution",
          "",
          "Monday",
          "[State]",
          "[Puzzle]",
          PUZZLE,
          OTHER_PUZZLE,
          SOLUTION,
          OTHER_SOLUTION,
          CLASH,
          PUZZLE.substring(1),
          "Input: " + PUZZLE,
          "Output: " + SOLUTION,
          "Output: " + OTHER_SOLUTION,
          "Output: none");

  private static final List<List<String>> OPTIONS =
      List.of(
          List.of(),
          List.of("--answer", "Output"),
          List.of("--puzzle", "Input", "--answer", "Output"),
          List.of("--score"),
          List.of("--puzzle", "Input"),
          List.of("--strict"));

  private AnswersFuzzer() {}

  private static Run checked(String text, List<String> options) {
    return requireNoCrash(validateText(text, options.toArray(String[]::new)));
  }

  private static Run requireNoCrash(Run run) {
    assertThat(run.exit()).as(run.out() + run.err()).isIn(0, 1, 3, 4);
    assertThat(run.exit() > 0 || !run.out().contains(" 0 boards checked")).as(run.out()).isTrue();
    return run;
  }

  /**
   * The input is a reply, with @ for the solution's next row. It passes only if it has all the
   * solution's digits in order.
   */
  static void prose(byte[] input) {
    Iterator<String> rows =
        Stream.generate(() -> rows(SOLUTION, " ", ""))
            .limit(input.length)
            .flatMap(List::stream)
            .iterator();
    String reply =
        Pattern.compile("@").matcher(new String(input, UTF_8)).replaceAll(found -> rows.next());
    String prompt = input.length % 3 == 0 ? reply + "\nSolve this: " + PUZZLE : PUZZLE;
    Run run =
        checked(
            "{\"prompt\": "
                + Formats.quoted(prompt)
                + ", \"reply\": "
                + Formats.quoted(reply)
                + "}",
            input.length % 2 == 0 ? List.of("--score") : List.of("--answer", "reply"));
    int matched = 0;
    for (char c : Tokens.plain(reply).toCharArray()) {
      matched += matched < SOLUTION.length() && c == SOLUTION.charAt(matched) ? 1 : 0;
    }
    assertThat(run.exit() != 0 || matched == SOLUTION.length()).as(run.out()).isTrue();
  }

  /** The input is a log. Unless labels are named, a clashing board in it must fail the run. */
  static void pairs(byte[] input) {
    boolean asGrids = input.length % 2 == 0;
    List<String> lines =
        IntStream.range(0, Math.min(input.length, 60))
            .mapToObj(at -> LOG_LINES.get((input[at] & 0xff) % LOG_LINES.size()))
            .toList();
    List<String> options = OPTIONS.get(input.length / 2 % OPTIONS.size());
    Run run =
        checked(
            text(
                lines.stream()
                    .map(line -> asGrids && line.length() == 81 ? rows(line, " ", ".") : line)
                    .toArray()),
            options);
    boolean named = options.contains("Input") || options.contains("Output");
    assertThat(run.exit() != 0 || named || !lines.contains(CLASH))
        .as("%s %s", options, lines)
        .isTrue();
  }

  /** Each three bytes of the input overwrite one byte of a zip that has a clashing board. */
  static void zip(byte[] input, Path file) throws IOException {
    byte[] zip =
        Workbooks.zip(
            new TreeMap<>(Map.of("a/good.txt", PUZZLE, "b/bad.txt", CLASH, "c.json", "{}")));
    for (int at = 0; at + 2 < Math.min(input.length, 30); at += 3) {
      zip[((input[at] & 0xff) * 256 + (input[at + 1] & 0xff)) % zip.length] = input[at + 2];
    }
    Run run = requireNoCrash(validate("-j", "1", "--exclude", "x*", Files.write(file, zip)));
    // An edit may rename the bad file to one that is hidden or excluded, but none may mend it.
    assertThat(run.exit() != 0 || !run.out().contains("2 boards checked")).as(run.out()).isTrue();
  }
}
