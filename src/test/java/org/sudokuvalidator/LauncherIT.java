package org.sudokuvalidator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.CLASH;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.csv;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@DisabledOnOs(OS.WINDOWS)
class LauncherIT {
  @TempDir Path root;

  private Shell sh(String script) throws IOException, InterruptedException {
    return Shell.run(root, script);
  }

  private static void assertFails(Shell shell, String message) {
    assertThat(List.of(shell.exit(), shell.out())).containsExactly(5, "");
    assertThat(shell.err()).contains(message);
  }

  @ParameterizedTest
  @CsvSource({"valid.csv,0", "invalid.csv,1", "malformed.csv,3", "missing.csv,4"})
  void passesTheExitCodeOn(String sample, int exit) throws Exception {
    Shell shell = sh("\"$V\" -f json \"$P/samples/" + sample + "\"");
    assertThat(List.of(shell.exit(), shell.err())).containsExactly(exit, "");
    assertThat(shell.out()).startsWith("{").contains("\"exitCode\": " + exit);
  }

  @Test
  void keepsTheDirectoryAndTheStreamsThroughLinksUnderTheCLocale() throws Exception {
    new Folder(root).write("é 数独/a b.csv", csv(PUZZLE));
    Shell shell =
        sh(
            """
        mkdir bin && ln -s "$V" first && ln -s ../first bin/check && cd 'é 数独'
        LC_ALL=C ../bin/check -v '../é 数独/a b.csv' - /dev/fd/3 <'a b.csv' 3<'a b.csv'""");
    assertThat(shell.out())
        .startsWith("../é 数独/a b.csv: valid")
        .endsWith("3 boards checked, all valid; 3 files\n");
    assertThat(sh("\"$V\" */*.csv <&-").exit()).isZero();
  }

  @Test
  void theJarRunsOnItsOwn() throws Exception {
    Shell shell =
        sh(
            "\"$JAVA_HOME/bin/java\" -jar \"$P/target/$RELEASE.jar\" -f json \"$P/samples/invalid.csv\"");
    assertThat(List.of(shell.exit(), shell.err())).containsExactly(1, "");
    assertThat(sh("\"$V\" --version").out())
        .isEqualTo("sudoku-validator " + System.getProperty("project.version") + "\n");
  }

  @Test
  void aJavaThatIsMissingOrCannotStartIsExitFive() throws Exception {
    assertFails(sh("JAVA_HOME=/nowhere \"$V\" a"), "JAVA_HOME");
    assertFails(sh("JAVA_HOME= PATH=/nowhere \"$V\" a"), "Java was not found");
    assertFails(sh("JAVA_TOOL_OPTIONS=-Xmx1k \"$V\" a"), "Java stopped");
    Path java =
        new Folder(root)
            .write("old/bin/java", "#!/bin/sh\necho 'java version \"1.8.0_402\"' >&2; exit 1\n");
    assertThat(java.toFile().setExecutable(true)).isTrue();
    assertFails(sh("JAVA_HOME=$PWD/old \"$V\" a"), "older than Java 17");
  }

  @Test
  void memoryStaysBoundedUnderAUsersOwnOptions() throws Exception {
    Shell shell =
        sh(
            "yes "
                + CLASH
                + " | head -n 600000 | JAVA_TOOL_OPTIONS='-Xmx24m -XX:+UseSerialGC' \"$V\" -j 2 -");
    assertThat(shell.out()).endsWith("INVALID: 600000 boards checked, 600000 invalid\n");
  }

  @Test
  void aClosedPipeIsExitFourAndQuiet() throws Exception {
    assertThat(
            sh("yes "
                    + CLASH
                    + " | head -n 50000 > many; { \"$V\" --max-problems 0 many; echo $? >&2; } | head -n 1 >/dev/null")
                .err())
        .isEqualTo("4\n");
  }

  @Test
  @Timeout(120)
  void aSignalStopsJavaAndLeavesNoReport() throws Exception {
    Process launcher =
        Shell.builder(
                root,
                List.of(Shell.PROJECT + "/run/validateSudoku.sh", "--report", "json=r.json", "-"))
            .start();
    Folder folder = new Folder(root);
    while (folder.names().isEmpty()) {
      Thread.sleep(20);
    }
    List<ProcessHandle> children = launcher.descendants().toList();
    sh("kill -TERM " + launcher.pid());
    assertThat(launcher.waitFor()).isEqualTo(143);
    assertThat(children).isNotEmpty().noneMatch(ProcessHandle::isAlive);
    assertThat(folder.names()).isEmpty();
  }

  @Test
  void aCheckoutBuildsWhenItMustAndTwoFirstRunsBothSucceed() throws Exception {
    Shell first =
        sh(
            """
        mkdir 'my clöne' && cd "$P" && cp -R .mvn pom.xml run samples src "$OLDPWD/my clöne" && cd "$OLDPWD/my clöne/samples"
        ../run/validateSudoku.sh valid.csv & ../run/validateSudoku.sh valid.csv && wait $!""");
    assertThat(first)
        .isEqualTo(new Shell(0, "VALID: 1 board checked, 36 of 81 cells filled\n".repeat(2), ""));
    Shell broken =
        sh(
            "cd my*; sleep 1; echo oops >> src/main/java/org/sudokuvalidator/core/Cell.java; run/validateSudoku.sh samples/valid.csv");
    assertFails(broken, "the build failed");
    assertThat(broken.err()).contains("Cell.java");
  }

  @Test
  void theArchiveRunsReadOnlyThroughALinkOnThePath() throws Exception {
    Shell shell =
        sh(
            """
        mkdir 'öpt dir' bin && tar -xzf "$P/target/$RELEASE.tar.gz" -C 'öpt dir' && chmod -R a-w 'öpt dir'
        ln -s "$PWD/öpt dir/$RELEASE/run/validateSudoku.sh" bin/check-sudoku
        ln -s "$PWD/öpt dir/$RELEASE/run/playSudoku.sh" bin/play-sudoku
        printf '#!/bin/sh\\nexit 1\\n' > bin/mvn && chmod +x bin/mvn
        export PATH="$PWD/bin:$PATH" XDG_CACHE_HOME="$PWD/cache"
        for name in valid invalid missing; do check-sudoku -q öpt*/*/samples/$name.csv; echo $?; done
        echo check | play-sudoku öpt*/*/samples/solved.csv | tail -n 1
        for archive in $(find . -name classes.jsa | tr ' ' '?'); do chmod u+w "$archive"; echo damaged > "$archive"; done
        check-sudoku öpt*/*/samples/solved.csv
        chmod -R u+w 'öpt dir'""");
    assertThat(shell.err()).isEmpty();
    assertThat(shell.out()).startsWith("0\n1\n4\nSolved!").endsWith("81 of 81 cells filled\n");
    try (ZipFile zip = new ZipFile("target/" + Shell.RELEASE + ".zip")) {
      assertThat(zip.stream().map(entry -> entry.getName().substring(Shell.RELEASE.length() + 1)))
          .contains(
              "README.md",
              "run/validateSudoku.bat",
              "samples/valid.csv",
              "lib/" + Shell.RELEASE + ".jar")
          .anyMatch(name -> name.startsWith("lib/libs/picocli"));
    }
  }

  @Test
  void theCompletionScriptCompletes() throws Exception {
    assertThat(
            sh("""
        "$V" --completion > completion
        bash -c '. ./completion; COMP_WORDS=(validateSudoku.sh --giv); COMP_CWORD=1; COMP_LINE="${COMP_WORDS[*]}"; _complete_validateSudoku; echo "${COMPREPLY[@]}"'""")
                .out())
        .isEqualTo("--givens\n");
  }

  @Test
  void oneBoardLoadsItsClassesFromTheCacheAndNoLibrary() throws Exception {
    Shell shell =
        sh(
            """
        mkdir -p jdk/bin && printf '#!/bin/sh\\nfor a; do shift; [ "$a" = -Xlog:disable ] && a=-Xlog:class+load:file=loaded; set -- "$@" "$a"; done; exec "%s/bin/java" "$@"\\n' "$JAVA_HOME" > jdk/bin/java
        chmod +x jdk/bin/java && tar -xzf "$P/target/$RELEASE.tar.gz"
        JAVA_HOME=$PWD/jdk $RELEASE/run/validateSudoku.sh "$P/samples/valid.csv" && cat loaded""");
    assertThat(shell.out().lines().filter(line -> line.contains(" org.sudokuvalidator.")))
        .isNotEmpty()
        .allMatch(line -> line.contains("shared objects file"));
    assertThat(shell.out())
        .doesNotContain(" org.apache.", " picocli.", " com.fasterxml.", "$$Lambda");
  }
}
