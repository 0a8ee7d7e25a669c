package org.sudokuvalidator.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.CLASH;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.csv;
import static org.sudokuvalidator.cli.Run.validate;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sudokuvalidator.Folder;
import org.sudokuvalidator.report.Format;

class OutputsTest {
  @TempDir Path root;

  private static Run withOutputFailing(IOException failure, Object... arguments) {
    OutputStream failing =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            throw failure;
          }

          @Override
          public void write(byte[] bytes, int offset, int length) throws IOException {
            write(0);
          }
        };
    return Run.of(
        terminal ->
            new ValidateCommand(new Terminal(terminal.in(), failing, terminal.err(), "", false)),
        InputStream.nullInputStream(),
        "",
        arguments);
  }

  private static IOException closedPipe() {
    return new Outlet.ClosedPipe(new IOException("Broken pipe"));
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  @Timeout(60)
  void aReportToAPipeThatLosesItsReaderEndsQuietly() throws Exception {
    Path boards = new Folder(root).write("a.txt", (CLASH + "\n").repeat(3000));
    String pipe = root + "/pipe";
    new ProcessBuilder("mkfifo", pipe).start().waitFor();
    new ProcessBuilder("head", "-c", "1", pipe).start();
    assertThat(validate("-q", "--max-problems", "0", "--report", "text=" + pipe, boards))
        .isEqualTo(new Run(4, "", ""));
  }

  @Test
  void oneRunGivesALogAndFiles() throws IOException {
    Folder folder = new Folder(root);
    folder.write("r.txt", "an older report");
    Run run =
        validate(
            "--color",
            "always",
            "--report",
            "text=" + root + "/r.txt",
            "--report",
            "JUNIT=" + root + "/r.xml",
            "samples");
    assertThat(run.out()).contains("\033[");
    assertThat(root.resolve("r.txt")).hasContent(validate("samples").out());
    assertThat(root.resolve("r.xml")).hasContent(validate("-f", "junit", "samples").out());
    assertThat(folder.names()).containsExactly("r.txt", "r.xml");
  }

  @ParameterizedTest
  @EnumSource
  void aWalkLeavesOutTheReportOfThisRunAndTheLast(Format format) throws IOException {
    new Folder(root).write("a.csv", csv(CLASH));
    for (int run = 0; run < 2; run++) {
      assertThat(validate("--report", format + "=" + root + "/r.txt", root).lastLine())
          .isEqualTo("INVALID: 1 board checked, 1 invalid");
    }
  }

  @Test
  void aBoardIsNeverWrittenOver() throws IOException {
    Path board = new Folder(root).write("a.csv", csv(CLASH));
    assertThat(validate("--report", "json=" + board, root).err()).contains("may hold a board");
    assertThat(board).hasContent(csv(CLASH));
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void linksPermissionsAndDevicesAreRespected() throws IOException {
    Path real = new Folder(root).write("real", "old");
    Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-------"));
    Path link = Files.createSymbolicLink(root.resolve("link"), real);
    assertThat(validate("--report", "text=" + link, real).exit()).isEqualTo(2);
    assertThat(
            validate(
                    "-q",
                    "--report",
                    "text=" + link,
                    "--report",
                    "json=/dev/null",
                    "samples/valid.csv")
                .exit())
        .isZero();
    assertThat(link).isSymbolicLink().content().startsWith("VALID");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
        .isEqualTo("rw-------");
    Run full = validate("--report", "junit=/dev/full", "samples/valid.csv");
    assertThat(List.of(full.exit(), full.out())).containsExactly(4, "");
    assertThat(full.err()).contains("cannot write /dev/full: no space left");
  }

  @Test
  void anUnwritableReportPathIsExitFour() {
    for (String place :
        List.of("samples/solved.csv/r.json", "samples/solved.csv/new/r.json", root.toString())) {
      Run run = validate("--report", "json=" + place, "samples/valid.csv");
      assertThat(run.exit()).isEqualTo(4);
      assertThat(run.err()).contains("cannot write " + place);
    }
  }

  @ParameterizedTest
  @EnumSource
  void aFullDiskIsExitFourAndAClosedPipeIsExitFourWithNoMessage(Format format) {
    assertThat(withOutputFailing(closedPipe(), "-f", format, "samples/valid.csv"))
        .isEqualTo(new Run(4, "", ""));
    Run full =
        withOutputFailing(
            new IOException("No space left on device"), "-f", format, "samples/valid.csv");
    assertThat(full.exit()).isEqualTo(4);
    assertThat(full.err()).contains("cannot write the output: no space left");
  }

  @Test
  void aRunThatBreaksOffLeavesTheOldReport() throws IOException {
    Folder folder = new Folder(root);
    Path report = folder.write("r.json", "old");
    assertThat(withOutputFailing(closedPipe(), "--report", "json=" + report, "samples").exit())
        .isEqualTo(4);
    assertThat(report).hasContent("old");
    assertThat(folder.names()).containsExactly("r.json");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      0|100 MB, 50 MB/s
      20|100 MB, 50 MB/s
      3000|3,000 files, 1,500 files/s
      """)
  void progressGivesTheCountAndTheRate(long files, String expected) {
    assertThat(ProgressLine.describe(files, 100_000_000, 2)).isEqualTo(expected);
  }

  @Test
  @Timeout(60)
  void progressShowsOnATerminalAndIsCleared() {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    InputStream untilShown =
        new InputStream() {
          @Override
          public int read() {
            return err.size() > 0 ? -1 : '\n';
          }

          @Override
          public int read(byte[] buffer, int offset, int length) {
            Arrays.fill(buffer, offset, offset + length, (byte) '\n');
            return read() < 0 ? -1 : length;
          }
        };
    InputStream in =
        new SequenceInputStream(new ByteArrayInputStream(PUZZLE.getBytes(UTF_8)), untilShown);
    Run run =
        Run.of(
            terminal -> new ValidateCommand(new Terminal(in, terminal.out(), err, "12", false)),
            in,
            "",
            "-");
    assertThat(run.out()).startsWith("VALID");
    assertThat(err.toString(UTF_8))
        .startsWith("\r")
        .contains(" MB/s")
        .endsWith("  \r")
        .doesNotContain("\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "12..\n34..\n..12\n..34\n",
        "12..\n34..\n..1\n..34\n",
        "My first board\n1 2 . .\n3 4 . .\n. . 1 2\n. . 3 4\n",
        "1,,,\n,,2,\n,3,,\n,,,4\n",
        "1\t\t\t\n\t\t2\t\n\t3\t\t\n\t\t\t4\n",
        "abcd\ncdab\nbadc\ndcba\n",
        "easy one abcdcdabbadcdcba",
        "WXYZ YZWX XWZY ZYXW",
        "{\"version\": 1, \"board\": [[1,2,0,0],[0,0,1,2],[0,0,0,0],[0,0,0,0]]}",
        "<game data=\"1200001200000000\"/>",
        "1200001200000000\nVALID: 1 board checked, 4 of 16 cells filled\n",
        "VALID: 1 board checked, 4 of 16 cells filled\n1200001200000000\n",
        "PK\3\4"
      })
  void aFileThatMayHoldABoardIsNeverWrittenOver(String content) throws IOException {
    Path file = new Folder(root).write("small.txt", content);
    for (Path name : List.of(file, root.resolve("new/../small.txt"))) {
      assertThat(validate("--report", "text=" + name, "samples/valid.csv").exit()).isIn(2, 4);
      assertThat(file).hasContent(content);
    }
  }

  @Test
  void aBoardAfterALongPrefaceIsNeverWrittenOver() throws IOException {
    Path file = new Folder(root).write("a.txt", "some words\n".repeat(20_000) + PUZZLE);
    assertThat(validate("--report", "text=" + file, "samples/valid.csv").exit()).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "VALID",
        "Nothing has been checked yet, so run the validator.\nIt will replace this note.\n",
        "\ufeffpath,board,line,id,status,rules,filled,message\r\na.csv,1,1,,valid,,36,\r\n",
        "<!doctype html>\n<meta name=\"generator\" content=\"sudoku-validator\">\n1200001200000000"
      })
  void anEmptyFileANoteOrAReportIsReplaced(String content) throws IOException {
    Path file = new Folder(root).write("r", content);
    assertThat(validate("--report", "text=" + file, "samples/valid.csv").exit()).isZero();
    assertThat(file).content().startsWith("VALID: 1 board");
  }

  @ParameterizedTest
  @EnumSource
  void aLongReportIsReplaced(Format format) throws IOException {
    Path boards = new Folder(root).write("a.txt", (CLASH + "\n").repeat(3000));
    for (int run = 0; run < 2; run++) {
      assertThat(
              validate("-q", "--max-problems", "0", "--report", format + "=" + root + "/r", boards)
                  .exit())
          .isEqualTo(1);
    }
  }

  @Test
  void aReportMakesItsDirectories() {
    Path report = root.resolve("build/reports/r.xml");
    assertThat(validate("--report", "junit=" + report, "samples/valid.csv").exit()).isZero();
    assertThat(report).content().contains("<testsuites");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  @EnabledIfSystemProperty(named = "user.name", matches = "root")
  void aReplacedReportKeepsItsOwnerAndGroup() throws IOException {
    Path report = new Folder(root).write("r", "old");
    Files.setAttribute(report, "unix:uid", 1234);
    Files.setAttribute(report, "unix:gid", 5678);
    validate("--report", "text=" + report, "samples/valid.csv");
    assertThat(report).content().startsWith("VALID");
    assertThat(Files.readAttributes(report, "unix:uid,gid"))
        .containsEntry("uid", 1234)
        .containsEntry("gid", 5678);
  }

  @Test
  void progressGoesToTheConsoleWhenStandardErrorMayBeALog() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Terminal console =
        new Terminal(
            InputStream.nullInputStream(), out, OutputStream.nullOutputStream(), "01?", false);
    console.printProgress("1 MB");
    assertThat(console.showsProgress()).isTrue();
    assertThat(out.toString(UTF_8)).isEqualTo("1 MB");
  }
}
