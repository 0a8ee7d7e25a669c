package org.sudokuvalidator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.CLASH;
import static org.sudokuvalidator.Boards.csv;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the batch files under Wine. See .ci/run for the set-up. */
@EnabledIfEnvironmentVariable(named = "WINDOWS_JAVA_HOME", matches = ".+")
@Tag("slow")
class WindowsIT {
  private static final String WINE =
      "export WINEDEBUG=-all JAVA_HOME=\"Z:$(echo \"$WINDOWS_JAVA_HOME\" | tr / '\\\\')\"\n";

  @TempDir Path root;

  @BeforeEach
  void unpack() throws Exception {
    new Folder(root).write("my boards/a (1)!.csv", csv(CLASH));
    assertThat(
            Shell.run(
                    root,
                    "\"$JAVA_HOME/bin/jar\" xf \"$P/target/$RELEASE.zip\" && mv \"$RELEASE\" 'Tools (x86)'")
                .exit())
        .isZero();
  }

  private Shell wine(String script) throws Exception {
    return Shell.run(root, WINE + script);
  }

  @ParameterizedTest
  @CsvSource({"valid.csv,0", "invalid.csv,1", "missing.csv,4"})
  void givesTheExitCodeFromItsOwnDirectory(String sample, int exit) throws Exception {
    Shell shell =
        wine("cd Tools*/run && wine cmd /c validateSudoku.bat '..\\samples\\" + sample + "'");
    assertThat(shell.exit()).isEqualTo(exit);
    assertThat(shell.out()).contains(" checked");
  }

  /** Wine's "call" turns every failure into 1, so the other codes are tested without it. */
  @Test
  void passesArgumentsAndSetsErrorlevelFromElsewhere() throws Exception {
    new Folder(root)
        .write(
            "caller.bat",
            "@echo off\r\ncall \"Tools (x86)\\run\\validateSudoku.bat\" --report json=r.json \"my boards\\a (1)!.csv\"\r\necho level %ERRORLEVEL% [%SUDOKU_JAR%]\r\n");
    assertThat(wine("wine cmd /c caller.bat").out())
        .contains("my boards\\a (1)!.csv:2:8: duplicate-in-row", "level 1 []");
    assertThat(root.resolve("r.json")).content().contains("\"exitCode\": 1");
  }

  @Test
  void aJavaThatIsMissingOrCannotStartIsExitFive() throws Exception {
    for (String setting :
        List.of("JAVA_HOME='C:\\nowhere'", "JAVA_HOME=", "JAVA_TOOL_OPTIONS=-Xmx1k")) {
      Shell shell = wine("cd Tools*/run && " + setting + " wine cmd /c validateSudoku.bat a.csv");
      assertThat(List.of(shell.exit(), shell.out())).containsExactly(5, "");
      assertThat(shell.err()).contains("JAVA_HOME");
    }
  }

  @Test
  void playsAGame() throws Exception {
    Shell shell =
        wine("cd Tools*/run && echo check | wine cmd /c playSudoku.bat '..\\samples\\solved.csv'");
    assertThat(shell.exit()).isZero();
    assertThat(shell.out()).contains("Solved!");
  }

  @Test
  void aCheckoutCallsMavenOnlyWhenItIsStale() throws Exception {
    new Folder(root).write("bin/mvn.cmd", "@echo off\r\necho maven ran with %*\r\nexit /b 1\r\n");
    String run =
        "WINEPATH=\"Z:$PWD/bin\" wine cmd /c 'run\\validateSudoku.bat' 'samples\\valid.csv'";
    Shell fresh =
        wine(
            "cd \"$P\" && cp -R pom.xml run samples src \"$OLDPWD\" && cd \"$OLDPWD\" && mkdir target && cp -R Tools*/lib/* target && touch target/$RELEASE-sources.jar && "
                + run);
    assertThat(fresh.out()).startsWith("VALID");
    Shell stale =
        wine("sleep 1; touch pom.xml; sleep 1; touch target/$RELEASE-javadoc.jar; " + run);
    assertThat(List.of(stale.exit(), stale.out())).containsExactly(5, "");
    assertThat(stale.err()).contains("maven ran with -B -q -Dquick package", "the build failed");
  }
}
