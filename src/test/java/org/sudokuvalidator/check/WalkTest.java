package org.sudokuvalidator.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.CLASH;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.SOLUTION;
import static org.sudokuvalidator.Boards.csv;
import static org.sudokuvalidator.Boards.gzip;
import static org.sudokuvalidator.Boards.rows;
import static org.sudokuvalidator.Boards.text;
import static org.sudokuvalidator.cli.Run.validate;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sudokuvalidator.Boards;
import org.sudokuvalidator.Folder;
import org.sudokuvalidator.check.board.Progress;
import org.sudokuvalidator.check.board.Settings;
import org.sudokuvalidator.cli.Run;
import org.sudokuvalidator.game.ChosenPuzzle;
import org.sudokuvalidator.result.Listener;
import org.sudokuvalidator.result.Problem;
import org.sudokuvalidator.result.Status;
import org.sudokuvalidator.result.Summary;

class WalkTest {
  @TempDir Path root;
  private Folder folder;

  @BeforeEach
  void writeTree() throws IOException {
    folder = new Folder(root);
    for (String name :
        List.of(
            "b.csv",
            "a.TXT",
            "old/c.sdk",
            "old/deep/d.ss",
            "z.dat",
            "gz",
            ".hidden.csv",
            ".git/e.csv")) {
      folder.write(name, csv(PUZZLE));
    }
    folder.write("f.sdm.GZ", gzip(PUZZLE.getBytes(UTF_8)));
  }

  private List<String> walked(String... options) {
    Object[] arguments = Stream.concat(Stream.of(options), Stream.of("-v", root)).toArray();
    return folder
        .relative(validate(arguments).out())
        .lines()
        .filter(line -> line.contains(": valid: "))
        .map(line -> line.substring(0, line.indexOf(':')))
        .toList();
  }

  @Test
  void takesBoardFilesInOrderOfName() {
    assertThat(walked())
        .containsExactly("a.TXT", "b.csv", "f.sdm.GZ", "old/c.sdk", "old/deep/d.ss");
    assertThat(validate(root.resolve("z.dat"), root.resolve(".hidden.csv")).exit()).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "--include,*.dat,z.dat",
    "--include,d.*,old/deep/d.ss",
    "--include,old/*,old/c.sdk",
    "--include,**/old/**/deep/**/*.ss,old/deep/d.ss",
    "--include,[^a-y].*,z.dat",
    "--include,**/b.csv,b.csv",
    "--include,./b.*,b.csv",
    "--include,/*.?s?,b.csv",
    "--include,**/deep/*,old/deep/d.ss",
    "--exclude,old,a.TXT b.csv f.sdm.GZ",
    "--exclude,old/,a.TXT b.csv f.sdm.GZ",
    "--exclude,[a-d].*,f.sdm.GZ"
  })
  void globsChooseTheFilesOfAWalk(String option, String glob, String expected) {
    assertThat(String.join(" ", walked(option, glob))).isEqualTo(expected);
  }

  @Test
  void aDirectoryWithNothingToCheckFailsBesideGoodOnes() throws IOException {
    Path empty = folder.write("notes/deep/todo.md", "").getParent().getParent();
    Run run = validate(root.resolve("old"), empty, root.resolve("b.csv"));
    assertThat(run.problems())
        .singleElement()
        .asString()
        .startsWith(empty + ": unreadable: nothing to check")
        .contains(".csv .tsv");
    assertThat(run.lastLine())
        .isEqualTo("UNREADABLE: 3 boards checked, 3 valid; 4 files, 3 valid, 1 unreadable");
    assertThat(validate("--include", "none", root).out()).contains("matches --include");
  }

  @Test
  void excludeIsSuggestedOnlyForAWalkedFileWithoutABoard() throws IOException {
    for (String content : List.of("Puzzles go here.", "%PDF-")) {
      Path readme = folder.write("README.txt", content);
      assertThat(validate(root).problems()).singleElement().asString().endsWith("pass --exclude");
      assertThat(validate(readme).out()).doesNotContain("--exclude");
    }
  }

  @ParameterizedTest
  @CsvSource({"'',the path is empty", "nowhere.csv,no such file"})
  void aPathThatLeadsNowhereIsUnreadable(String path, String message) {
    Run run = validate(path, root.resolve("b.csv"));
    assertThat(run.exit()).isEqualTo(4);
    assertThat(run.out()).contains(message, "1 board checked");
    assertThat(validate("nul\0").out()).contains("cannot use that path");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  @Timeout(60)
  void linksAndPipesNeitherHangAWalkNorHideFiles() throws Exception {
    Files.createSymbolicLink(root.resolve("link.csv"), root.resolve("b.csv"));
    Files.createSymbolicLink(root.resolve("up.csv"), root);
    Files.createSymbolicLink(root.resolve("other"), root.resolve("gone"));
    assertThat(validate(root).lastLine())
        .isEqualTo("VALID: 6 boards checked, all valid (6 unfinished); 6 files");
    Files.createSymbolicLink(root.resolve("broken.csv"), root.resolve("gone"));
    Files.createSymbolicLink(root.resolve("loop.csv"), root.resolve("loop.csv"));
    new ProcessBuilder("mkfifo", root + "/pipe.csv").start().waitFor();
    Run run = validate(root);
    assertThat(run.out())
        .contains(
            "broken.csv: unreadable: no such file",
            "loop.csv: unreadable: too many levels",
            "pipe.csv: unreadable: this is a pipe");
    assertThat(run.lastLine())
        .isEqualTo("UNREADABLE: 6 boards checked, 6 valid; 9 files, 6 valid, 3 unreadable");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void filesWithUndecodableNamesAreStillOpened() throws Exception {
    Path odd = folder.write("odd/\ufffd.csv", csv(PUZZLE)).getParent();
    String script = "for b in 351 352; do echo \"$0\" > \"$(printf \"\\\\$b.csv\")\"; done";
    new ProcessBuilder("sh", "-c", script, CLASH).directory(odd.toFile()).start().waitFor();
    assertThat(validate(odd).lastLine()).endsWith("3 files, 1 valid, 2 invalid");
  }

  @Test
  void aFileThatVanishesMidWalkIsUnreadable() throws IOException {
    List<String> problems = new ArrayList<>();
    Listener vandal =
        new Listener() {
          @Override
          public void fileStarted(String path) throws IOException {
            Files.deleteIfExists(root.resolve("b.csv"));
          }

          @Override
          public void problem(String path, Problem problem) {
            problems.add(folder.relative(path) + " " + problem.message());
          }
        };
    Progress progress = new Progress();
    Summary summary =
        new Validator(Settings.standard(), InputStream.nullInputStream(), vandal, progress)
            .run(List.of(root.toString()));
    assertThat(problems).singleElement().asString().startsWith("b.csv no such file");
    assertThat(List.of(summary.files().of(Status.VALID), progress.files())).containsExactly(4L, 7L);
    assertThat(progress.bytes())
        .isEqualTo(3L * csv(PUZZLE).length() + Files.size(root.resolve("f.sdm.GZ")));
  }

  @Test
  void manyFilesGiveTheSameReportOnAnyNumberOfThreads() throws IOException {
    List<String> kinds =
        List.of(
            csv(PUZZLE),
            text("Title", rows(SOLUTION, " ", "")),
            csv(CLASH),
            PUZZLE + "\n#",
            "",
            text(PUZZLE).repeat(900));
    for (int i = 0; i < 1200; i++) {
      folder.write("many/" + i + ".csv", kinds.get(i % 100 == 99 ? 5 : i % 5));
    }
    Run alone = validate("-v", "-j", "1", root.resolve("many"));
    assertThat(alone.lastLine()).endsWith("; 1200 files, 732 valid, 240 invalid, 228 malformed");
    assertThat(alone.problems())
        .filteredOn(line -> !line.contains(", read as ") && !line.contains("assed over"))
        .hasSize(2 * 240 + 228);
    assertThat(validate("-v", "-j", "3", root.resolve("many"))).isEqualTo(alone);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  @Timeout(60)
  void aPipeThatIsNamedIsReadOnceAndWhole() throws Exception {
    String pipe = root + "/pipe";
    new ProcessBuilder("mkfifo", pipe).start().waitFor();
    new ProcessBuilder(
            "sh", "-c", "printf %s \"$0\" > \"$1\"", text(CLASH) + text(PUZZLE).repeat(9), pipe)
        .start();
    assertThat(validate(pipe).lastLine())
        .isEqualTo("INVALID: 10 boards checked, 9 valid, 1 invalid");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void noFileIsLeftOpen() throws IOException {
    Path puzzles = folder.write("puzzles.dat", text(PUZZLE, PUZZLE));
    assertThat(validate("-g", puzzles, root).exit()).isEqualTo(3);
    assertThat(ChosenPuzzle.first(puzzles.toString()).exitCode()).isZero();
    try (Stream<Path> open = Files.list(Path.of("/proc/self/fd"))) {
      Path real = root.toRealPath();
      assertThat(open.map(WalkTest::target)).noneMatch(path -> path.startsWith(real));
    }
  }

  private static Path target(Path descriptor) {
    try {
      return Files.readSymbolicLink(descriptor);
    } catch (IOException closedMeanwhile) {
      return descriptor;
    }
  }

  @Test
  void aBoardThatIsPastedAsAnArgumentIsToldOfStandardInput() {
    for (String board : List.of(PUZZLE, Boards.csv(PUZZLE).repeat(3).replace('\n', ' '))) {
      assertThat(validate(board).out()).contains("unreadable", "standard input");
    }
    assertThat(validate("1.csv").out()).contains("no such file").doesNotContain("standard input");
  }
}
