package org.sudokuvalidator.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.CLASH;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.text;
import static org.sudokuvalidator.cli.Run.validate;
import static org.sudokuvalidator.cli.Run.validateText;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sudokuvalidator.Boards;
import org.sudokuvalidator.Folder;
import org.sudokuvalidator.cli.Run;
import org.sudokuvalidator.result.BoardResult;
import org.sudokuvalidator.result.Shown;
import org.sudokuvalidator.result.Summary;

class CsvReportTest {
  @TempDir Path root;

  private static List<CSVRecord> records(String table) throws IOException {
    return CSVFormat.DEFAULT
        .builder()
        .setHeader()
        .get()
        .parse(new StringReader(table))
        .getRecords();
  }

  private static String written(String path, String id) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    CsvReport report = new CsvReport(out, false);
    report.fileStarted(path);
    report.board(
        path, 1, new BoardResult(1, id, 81, 81, Shown.FULL, List.of(), List.of(), List.of()), 0);
    report.finished(new Summary());
    return out.toString(StandardCharsets.UTF_8);
  }

  @Test
  void everyBoardHasARowInOrderWhateverTheLimitAndTheThreads() throws IOException {
    String boards = text(PUZZLE, CLASH).repeat(1500);
    String table = validateText(boards, "-f", "csv", "--max-problems", "1", "-j", "4").out();
    List<CSVRecord> rows = records(table);
    assertThat(rows).hasSize(3000);
    for (CSVRecord row : rows) {
      long number = row.getRecordNumber();
      assertThat(row.get("board")).isEqualTo(row.get("line")).isEqualTo(Long.toString(number));
      assertThat(row.get("status")).isEqualTo(number % 2 == 0 ? "invalid" : "valid");
    }
    assertThat(validateText(boards, "-f", "csv", "-j", "1").out()).isEqualTo(table);
  }

  @Test
  void aFileWithoutABoardHasARowToo() throws IOException {
    Folder folder = new Folder(root);
    folder.write("a.csv", "");
    folder.write("b.pdf", "%PDF");
    assertThat(folder.relative(validate("-f", "csv", root).out()))
        .contains("\na.csv,,,,malformed,no-board,,", "\nb.pdf,,,,passed-over,,,");
  }

  @ParameterizedTest
  @ValueSource(strings = {"=SUM(1,2)", "+1", "-1", "@a", "\t=1"})
  void aFormulaGetsAnApostrophe(String text) throws IOException {
    CSVRecord row = records(written(text, text)).get(0);
    assertThat(List.of(row.get("path"), row.get("id"))).containsOnly("'" + text);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Zoé", "数独", "a, \"b\"", "a=b", "می\u200cرود"})
  void anOrdinaryNameIsReadBackWhole(String text) throws IOException {
    CSVRecord row = records(written(text, text)).get(0);
    assertThat(List.of(row.get("path"), row.get("id"))).containsOnly(text);
  }

  @Test
  void aNameCannotActOnATerminalOrALog() throws IOException {
    assertThat(written("::error::a", "\r\033[2J\n::error::b"))
        .endsWith("\n./::error::a,1,1,'\\r\\x1b[2J\\n::error::b,valid,,81,\n");
  }

  @Test
  void onlyAReportFileStartsWithAByteOrderMark() throws IOException {
    Path file = root.resolve("r.csv");
    String out = validateText(PUZZLE, "-f", "csv", "--report", "csv=" + file).out();
    assertThat(out).startsWith("path,");
    assertThat(Files.readString(file)).isEqualTo("\ufeff" + out);
  }

  @Test
  void whatHasNoRowIsReportedOnStandardError() {
    Run run = Run.validateText(Boards.text("puzzle,gpt", Boards.PUZZLE + ",Sorry"), "-f", "csv");
    assertThat(run.err()).endsWith(": Passed over: 1 column ('gpt')\n");
    assertThat(run.out()).hasLineCount(2);
    assertThat(Run.validateText(Boards.PUZZLE, "-f", "csv").err()).isEmpty();
  }
}
