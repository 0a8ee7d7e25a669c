package org.sudokuvalidator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.sudokuvalidator.Boards.CLASH;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.csv;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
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
        .endsWith("3 boards checked, all valid (3 unfinished); 3 files\n");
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
  void aClosedPipeIsQuietInAnyLanguage() throws Exception {
    assumeTrue(
        sh("test -d /usr/lib/locale/C.utf8 -a -f /usr/share/locale/de/LC_MESSAGES/libc.mo").exit()
            == 0);
    new Folder(root).write("many", (CLASH + "\n").repeat(50_000));
    Shell shell =
        sh(
            """
        mkdir locales && cp -R /usr/lib/locale/C.utf8 locales/de_DE.UTF-8
        export LOCPATH=$PWD/locales LC_ALL=de_DE.UTF-8
        { "$V" --max-problems 0 many; echo $? >&2; } | head -n 1 >/dev/null
        "$V" many >/dev/full""");
    assertThat(shell.err()).startsWith("4\n").contains("kein speicherplatz");
  }

  @ParameterizedTest
  @CsvSource({"C.utf8,C.UTF-8", "other,fr_FR.UTF-8"})
  @Tag("slow")
  void aUsersLocaleGivesWayOnlyToOneThatIsInstalled(String installed, String used)
      throws Exception {
    Folder folder = new Folder(root);
    folder.write("locales/" + installed + "/LC_CTYPE", "");
    folder.write("jdk/bin/java", "#!/bin/sh\necho \"$LC_ALL\"; exit 100\n");
    Shell shell =
        sh(
            """
        chmod +x jdk/bin/java && tar -xzf "$P/target/$RELEASE.tar.gz"
        JAVA_HOME=$PWD/jdk LOCPATH=$PWD/locales LC_ALL=fr_FR.UTF-8 $RELEASE/run/validateSudoku.sh a""");
    assertThat(shell.out()).isEqualTo(used + "\n");
  }

  /**
   * Java waits on a pipe that outlives the launcher. Not QUIT, which a test may inherit ignored.
   */
  @ParameterizedTest
  @CsvSource({"TERM,false", "KILL,false", "KILL,true"})
  @Timeout(120)
  void aSignalStopsJavaAndLeavesNoReport(String signal, boolean inputEnds) throws Exception {
    sh("mkfifo boards");
    Process launcher =
        Shell.builder(root, List.of("sh", "-c", "exec \"$V\" -q --report json=out/r.json boards"))
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    try (OutputStream boards = Files.newOutputStream(root.resolve("boards"))) {
      boards.write(csv(PUZZLE).getBytes(UTF_8));
      sh("kill -" + signal + " " + launcher.pid());
      assertThat(launcher.waitFor()).isGreaterThan(4);
      if (!inputEnds) {
        awaitNoDraft();
      }
    }
    awaitNoDraft();
    assertThat(root.resolve("out")).isEmptyDirectory();
  }

  /** The draft goes when it is put in place, or when Java exits. */
  private void awaitNoDraft() throws IOException, InterruptedException {
    while (new Folder(root.resolve("out"))
        .names().stream().anyMatch(name -> name.endsWith(".tmp"))) {
      Thread.sleep(20);
    }
  }

  @Test
  void theGameSavesUnderTheHomeOfItsEnvironment() throws Exception {
    sh("echo 'save ~/game.sdk' | HOME=$PWD \"$P/run/playSudoku.sh\" \"$P/samples/game-easy.csv\"");
    assertThat(root.resolve("game.sdk")).content().startsWith("[Puzzle]");
  }

  @Test
  @Tag("slow")
  void aCheckoutBuildsWhenItMustAndTwoFirstRunsBothSucceed() throws Exception {
    Shell first =
        sh(
            """
        mkdir 'my clöne' && cd "$P" && cp -R .mvn pom.xml run samples src "$OLDPWD/my clöne" && cd "$OLDPWD/my clöne/samples"
        ../run/validateSudoku.sh valid.csv & ../run/validateSudoku.sh valid.csv && wait $!""");
    assertThat(first)
        .isEqualTo(
            new Shell(
                0, "VALID: 1 board checked, 36 of 81 cells filled (unfinished)\n".repeat(2), ""));
    Shell broken =
        sh(
            "cd my*; sleep 1; echo oops >> src/main/java/org/sudokuvalidator/core/Cell.java; run/validateSudoku.sh samples/valid.csv");
    assertFails(broken, "the build failed");
    assertThat(broken.err()).contains("Cell.java");
  }

  @Test
  @Tag("slow")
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
    assertThat(shell.out())
        .startsWith("0\n1\n4\nSolved!")
        .endsWith("81 of 81 cells filled (full with no puzzle)\n");
  }

  @ParameterizedTest
  @CsvSource({
    "x,--giv,--givens",
    "--mode,c,complete",
    "-f,ju,junit",
    "--givens,'',''",
    "x,'',''",
    "x,w,''"
  })
  void completionOffersOptionsAndValuesAndLeavesFileNamesToTheShell(
      String previous, String word, String offered) throws Exception {
    Folder folder = new Folder(root);
    folder.write("$(touch RAN).csv", "");
    folder.write("week's.csv", "");
    String script =
        """
        eval "$("$V" --completion)"; complete -p validateSudoku.sh
        COMP_WORDS=(validateSudoku.sh "$1" "$2") COMP_CWORD=2
        _complete_validateSudoku; echo "${COMPREPLY[@]}"
        """;
    assertThat(Shell.run(root, List.of("bash", "-c", script, "bash", previous, word)).out())
        .startsWith("complete -o default ")
        .endsWith("\n" + offered + "\n");
    assertThat(root.resolve("RAN")).doesNotExist();
  }

  @Test
  void theCompletionScriptLoadsInABareZsh() throws Exception {
    assumeTrue(sh("command -v zsh").exit() == 0);
    Shell shell =
        sh("ZDOTDIR=$PWD zsh -fc 'eval \"$($V --completion)\"; echo $_comps[validateSudoku.sh]'");
    assertThat(shell.out()).as(shell.err()).contains("-o default -F _complete_validateSudoku");
  }

  @Test
  @Tag("slow")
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
    assertThat(shell.out()).doesNotContain(" picocli.", "com.fasterxml.");
  }
}
