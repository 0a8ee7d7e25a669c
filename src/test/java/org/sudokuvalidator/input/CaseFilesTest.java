package org.sudokuvalidator.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.CLASH;
import static org.sudokuvalidator.Boards.OTHER_PUZZLE;
import static org.sudokuvalidator.Boards.OTHER_SOLUTION;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.SOLUTION;
import static org.sudokuvalidator.cli.Run.validateText;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.sudokuvalidator.cli.Run;

/**
 * Runs the files in {@code src/test/resources/cases}. Each has one or more cases: a line {@code ===
 * OPTIONS}, the input, a line {@code ===>}, and then the boards that are read and the report.
 * {@code mvn test -Dgolden.update} writes what comes out as what is expected.
 */
class CaseFilesTest {
  private static final Path CASES = Path.of("src/test/resources/cases");
  private static final String RESULT = "===>\n";

  static List<Path> files() throws IOException {
    try (Stream<Path> all = Files.walk(CASES)) {
      return all.filter(Files::isRegularFile).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("files")
  void eachInputGivesItsResult(Path file) throws IOException {
    String expected = Files.readString(file);
    StringBuilder actual = new StringBuilder();
    for (String one : expected.split("(?m)^(?====( |$))", -1)) {
      String given = one.substring(0, one.indexOf(RESULT));
      String[] parts = given.split("\n", 2);
      List<String> options = Stream.of(parts[0].split(" ", -1)).skip(1).toList();
      actual.append(given).append(RESULT).append(resultOf(parts[1], options));
    }
    if (System.getProperty("golden.update") != null) {
      Files.writeString(file, actual);
    }
    assertThat(actual.toString()).isEqualTo(Files.readString(file));
  }

  private static String resultOf(String input, List<String> options) {
    List<String> arguments = Stream.concat(options.stream(), Stream.of("-")).toList();
    Run run = validateText(input, options.toArray(String[]::new));
    return Stream.concat(
            Reading.read(input, Run.settings(arguments).read()).stream()
                .map(board -> "read " + named(board)),
            run.out().lines().filter(line -> line.matches("(-:|Passed over|Score|[A-Z]+:).*")))
        .collect(Collectors.joining("\n", "", "\nexit " + run.exit() + "\n"));
  }

  private static String named(String boards) {
    return boards
        .replace(PUZZLE, "PUZZLE")
        .replace(SOLUTION, "SOLUTION")
        .replace(OTHER_PUZZLE, "OTHER_PUZZLE")
        .replace(OTHER_SOLUTION, "OTHER_SOLUTION")
        .replace(CLASH, "CLASH");
  }
}
