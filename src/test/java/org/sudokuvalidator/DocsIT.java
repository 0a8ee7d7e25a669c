package org.sudokuvalidator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.sudokuvalidator.cli.Run.validateText;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the examples in the manual. */
@DisabledOnOs(OS.WINDOWS)
class DocsIT {
  @TempDir Path root;

  private static List<String> blocks(String page, String language) throws IOException {
    return Pattern.compile("(?ms)^```" + language + "\n(.*?)^```$")
        .matcher(Files.readString(Path.of(page)))
        .results()
        .map(block -> block.group(1))
        .toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "README.md",
        "docs/jobs.md",
        "docs/game.md",
        "docs/reports.md",
        "docs/variants.md"
      })
  void commandsPrintWhatThePageShows(String page) throws Exception {
    Files.createSymbolicLink(root.resolve("run"), Shell.PROJECT.resolve("run"));
    Files.createSymbolicLink(root.resolve("samples"), Shell.PROJECT.resolve("samples"));
    assertThat(blocks(page, "console")).isNotEmpty();
    for (String block : blocks(page, "console")) {
      String script =
          block
              .lines()
              .filter(line -> line.startsWith("$ "))
              .map(line -> line.substring(2) + "\n")
              .collect(Collectors.joining());
      assertThat(Shell.run(root, script).out()).isEqualTo(block.replaceAll("(?m)^\\$ .*\n", ""));
    }
  }

  @Test
  void theRewardFunctionPrintsWhatThePageShows() throws Exception {
    assumeTrue(Shell.run(root, "command -v python3").exit() == 0, "needs Python 3");
    String code = blocks("docs/jobs.md", "python").get(0);
    Files.createSymbolicLink(root.resolve("run"), Shell.PROJECT.resolve("run"));
    new Folder(root).write("reward.py", code);
    Shell shell = Shell.run(root, "python3 reward.py");
    assertThat(shell.out()).as(shell.err()).isEqualTo(printedBy(code)).isNotEmpty();
  }

  private static String printedBy(String code) {
    return Pattern.compile("(?://|#) prints (.*)")
        .matcher(code)
        .results()
        .map(line -> line.group(1) + "\n")
        .collect(Collectors.joining());
  }

  @Test
  void everyLayoutShownIsTheSameBoard() throws Exception {
    List<String> examples = blocks("docs/formats.md", "text");
    assertThat(examples).hasSizeGreaterThan(10);
    String clues = new Folder(root).write("clues", "1..4.4....4.4..1").toString();
    for (String example : examples) {
      assertThat(
              validateText(example, "--size", "4", "--mode", "partial", "--givens", clues)
                  .lastLine())
          .as(example)
          .matches("VALID: (1 board checked, (6|7|16) of|2 boards).*");
    }
  }

  @Test
  void theLibraryExamplesRunOnTheClassPathAndTheModulePath() throws Exception {
    String code = String.join("", blocks("docs/library.md", "java"));
    String imports =
        code.lines().filter(line -> line.startsWith("import ")).collect(Collectors.joining("\n"));
    String printed = printedBy(code);
    Folder folder = new Folder(root);
    folder.write(
        "app/Main.java",
        "package app;"
            + imports
            + "public class Main { public static void main(String[] a) {"
            + code.replaceAll("(?m)^import .*", "")
            + "}}");
    folder.write("module-info.java", "module app { requires org.sudokuvalidator; }");
    folder.write(
        "Hidden.java",
        "package app; class Hidden { org.sudokuvalidator.input.BoardSources door; }");
    Shell shell =
        Shell.run(
            root,
            """
        PATH=$JAVA_HOME/bin:$PATH jar=$P/target/$RELEASE.jar
        javac -cp "$jar" -d plain app/Main.java && java -cp "$jar:plain" app.Main
        javac -p "$jar:$P/target/libs" -d mod module-info.java app/Main.java && java -p "$jar:$P/target/libs:mod" -m app/app.Main
        javac -p "$jar:$P/target/libs" -d hidden module-info.java Hidden.java""");
    assertThat(shell.out()).as(shell.err()).isNotEmpty().isEqualTo(printed.repeat(2));
    assertThat(shell.err()).contains("does not export it");
  }
}
