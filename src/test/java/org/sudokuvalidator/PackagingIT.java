package org.sudokuvalidator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The jars, the archive and the hook, as others receive them. */
@DisabledOnOs(OS.WINDOWS)
@Tag("slow")
class PackagingIT {
  @TempDir Path root;

  @Test
  void theArchiveHasItsOwnReadmeAndANoticeForEveryLibrary() throws Exception {
    Shell.run(root, "\"$JAVA_HOME/bin/jar\" xf \"$P/target/$RELEASE.zip\"");
    Path home = root.resolve(Shell.RELEASE);
    assertThat(home.resolve("README.md")).content().doesNotContain("mvn", "Maven");
    assertThat(home.resolve("notices/commons-csv/META-INF/NOTICE.txt")).isNotEmptyFile();
    String notices = Files.readString(home.resolve("notices/README.md"));
    List<String> libraries = new Folder(home.resolve("lib/libs")).names();
    assertThat(libraries)
        .anyMatch(jar -> jar.startsWith("picocli"))
        .allMatch(jar -> notices.contains("`" + jar.replaceFirst("-\\d.*", "") + "`"));
  }

  @Test
  void theSourcesAndTheJavadocOfTheExportedPackagesAreAttached() throws Exception {
    String list = "\"$JAVA_HOME/bin/jar\" tf \"$P/target/$RELEASE\"";
    assertThat(Shell.run(root, list + "-sources.jar").out()).contains("core/Grid.java");
    assertThat(Shell.run(root, list + "-javadoc.jar").out())
        .contains("core/Grid.html")
        .doesNotContain("/cli/");
  }

  @Test
  void theLibraryParsesABoardWithoutTheOptionalJars() throws Exception {
    new Folder(root)
        .write(
            "Main.java",
            """
            class Main {
              public static void main(String[] a) {
                System.out.print(org.sudokuvalidator.Sudoku.parse(a[0]).filledCells());
              }
            }""");
    Shell shell =
        Shell.run(
            root,
            """
            cp "$P/target/$RELEASE.jar" "$P"/target/libs/commons-* "$P"/target/libs/jackson-* .
            "$JAVA_HOME/bin/java" -cp './*' Main.java "$(cat "$P/samples/solved.csv")"
            """);
    assertThat(shell.out()).as(shell.err()).isEqualTo("81");
  }

  @Test
  void thePreCommitHookBlocksABadBoardButNotAReadme() throws Exception {
    assumeTrue(Shell.run(root, "command -v pre-commit").exit() == 0);
    Shell shell =
        Shell.run(
            root,
            """
            export PRE_COMMIT_HOME=$PWD/cache GIT_CONFIG_GLOBAL=/dev/null
            commit() { git add -A && git -c user.name=test -c user.email=test@example.invalid commit -qm change; }
            hook=$PWD/hook
            git init -q hook && git init -q user
            (cd "$P" && cp -R .config .mvn .pre-commit-hooks.yaml pom.xml run samples src "$hook" && cd "$hook" && commit)
            cd user && mkdir boards && pre-commit install >&2
            echo "repos: [{repo: 'file://$hook', rev: '$(git -C "$hook" rev-parse HEAD)', hooks: [{id: validate-sudoku, files: ^boards/, exclude: ^boards/old/}]}]" > .pre-commit-config.yaml
            echo notes > boards/README.md; commit; echo $?
            cp "$P/samples/valid.csv" "boards/week's.CSV"; commit; echo $?
            cp "$P/samples/invalid.csv" boards; commit; echo $?""");
    assertThat(shell.out()).as(shell.err()).isEqualTo("0\n0\n1\n");
    assertThat(shell.err())
        .contains("Passed", "36 of 81 cells filled", "boards/invalid.csv:1:7: duplicate-in-row");
  }
}
