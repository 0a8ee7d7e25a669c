package org.sudokuvalidator.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.CLASH;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.SOLUTION;
import static org.sudokuvalidator.Boards.csv;
import static org.sudokuvalidator.Boards.put;
import static org.sudokuvalidator.cli.Run.validate;
import static org.sudokuvalidator.cli.Run.validateText;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.xml.stream.XMLStreamException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sudokuvalidator.Boards;
import org.sudokuvalidator.Folder;
import org.sudokuvalidator.check.Comparison;
import org.sudokuvalidator.cli.Run;

class ReportsTest {
  private static final String FIXTURE = "src/test/resources/fixture";

  @TempDir Path root;

  /** To accept a change, run with -Dgolden.update and read the diff. */
  private static void assertGolden(Run run, String name) throws IOException {
    Path golden = Path.of("src/test/resources/golden", name.toLowerCase(Locale.ROOT));
    if (Boolean.getBoolean("golden.update")) {
      Files.writeString(golden, run.out());
    }
    assertThat(run.out()).isEqualTo(Files.readString(golden));
  }

  @ParameterizedTest
  @EnumSource
  @DisabledOnOs(OS.WINDOWS)
  void eachFormatMatchesItsGoldenFiles(Format format) throws IOException {
    assertGolden(
        validate("-f", format, "--max-problems", "3", FIXTURE, "missing.csv"), "faults." + format);
    assertGolden(validate("-f", format, FIXTURE + "/a-valid.csv"), "valid." + format);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void textFromUsersStaysText() throws IOException {
    String cell = "<b>\033[2J\u009b\u202e\177]]>%";
    Path path =
        new Folder(root)
            .write(
                "a\"<&%,:\n::notice::##[x]\t\r.csv",
                csv(put(SOLUTION, "A1", '@')).replace("@", cell));
    String shownCell = "<b>\\x1b[2J\\x9b\\u202e\\x7f]]>%";
    assertThat(validate(path).out())
        .contains("a\"<&%,:\\n::notice::##\\[x]\\t\\r.csv:1:1", "  1 | " + shownCell + ",7");
    assertThat(validate("-f", "github", path).out())
        .contains(
            "a\"<&%25%2C%3A%0A%3A%3Anotice%3A%3A##\\[x]\\t%0D.csv,line=1,col=1,title=bad-cell::",
            "::notice::##\\[x]\\t\\r.csv:1:1: A1 holds '" + shownCell + "25'");
    assertThat(validate("-f", "json", path).out())
        .contains(
            "a\\\"<&%,:\\n::notice::\\u0023\\u0023[x]", "<b>\\u001B[2J\\u009B\\u202E\\u007F]]>%");
    assertThat(validate("-f", "junit", path).out())
        .contains("a&quot;&lt;&amp;%,:\\n", "&lt;b&gt;\\x1b[2J", "]]&gt;");
  }

  @ParameterizedTest
  @EnumSource
  void eachFormatIsSafeToShowAndIsKnownAsAReport(Format format)
      throws IOException, XMLStreamException {
    String table = "id,puzzle,solution\n<script>\t\033[2J," + PUZZLE + "," + CLASH + "\n";
    String report = validateText(table, "-f", format.name()).out();
    Comparison.requireWellFormed(report, format);
    assertThat(report).contains("script");
    assertThat(Format.isReport(report)).isTrue();
    assertThat(Format.isReport(csv(PUZZLE) + report)).isFalse();
  }

  @Test
  void aJunitTextIsCappedAndSaysHowMuchIsLeftOut() {
    String xml =
        validateText((CLASH + "\n").repeat(30_000), "-f", "junit", "--max-problems", "0").out();
    long all = validateText(CLASH).problems().size() * 30_000L;
    long listed = xml.lines().filter(line -> line.contains(": duplicate-in-")).count();
    assertThat(xml.length()).isBetween(900_000, 1_010_000);
    assertThat(xml)
        .contains("\n" + (all - listed) + " more lines left out")
        .endsWith("</testsuites>\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"::notice::a", "  ::notice::a"})
  void aFileNameNeverStartsALineAsAWorkflowCommand(String name) {
    assertThat(validate(name).out()).startsWith("./" + name + ": unreadable");
  }

  @Test
  void theCaretStandsUnderTheFaultInALongOrWideLine() {
    List<String> lines =
        validateText("数独\t" + "n ".repeat(100) + put(PUZZLE, "E5", 'a') + " n".repeat(100))
            .out()
            .lines()
            .toList();
    assertThat(lines.get(1)).startsWith("  1 | ...").endsWith("...").hasSizeLessThan(200);
    assertThat(lines.get(2).indexOf('^')).isEqualTo(lines.get(1).indexOf('a'));
    lines = validateText("数独\t" + put(PUZZLE, "E5", 'a')).out().lines().toList();
    assertThat(lines.get(2).indexOf('^')).isEqualTo(lines.get(1).indexOf('a') + 2);
  }

  @Test
  void whatOneFilePassesOverIsNotListedUnderTheNext(@TempDir Path folder) throws IOException {
    new Folder(folder).write("a.txt", "Monday\n" + Boards.csv(Boards.PUZZLE));
    new Folder(folder).write("b.txt", Boards.csv(Boards.PUZZLE));
    new Folder(folder).write("c.pdf", "");
    assertThat(Run.validate("-f", "json", folder).out()).containsOnlyOnce("Monday");
    assertThat(Run.validate("-f", "junit", folder).out()).contains("tests=\"3\" skipped=\"1\"");
  }
}
