package org.sudokuvalidator.report;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.places.Place;
import org.sudokuvalidator.result.BoardResult;
import org.sudokuvalidator.result.Listener;
import org.sudokuvalidator.result.Mark;
import org.sudokuvalidator.result.Problem;
import org.sudokuvalidator.result.Status;
import org.sudokuvalidator.result.Summary;

/** A table with a row for each board, each fault of a file and each file that is passed over. */
final class CsvReport implements Listener {
  private static final CSVFormat CSV = CSVFormat.DEFAULT;
  private static final CSVFormat QUOTED = CSV.builder().setQuoteMode(QuoteMode.ALL).get();
  private static final String FORMULA_STARTS = "=+-@\t\r";
  private static final int BUFFER = 1 << 15;

  private final OutputStream out;
  private final boolean scored;

  /** Not a Writer, which would lock for each field and copy each of millions of rows twice more. */
  private final StringBuilder rows =
      new StringBuilder("path,board,line,id,status,rules,filled,message");

  private String pathField = "";

  CsvReport(OutputStream out, boolean scored) {
    this.out = out;
    this.scored = scored;
    rows.append(scored ? ",puzzle,blanks,correct\n" : "\n");
  }

  @Override
  public boolean wantsEverything() {
    return true;
  }

  @Override
  public void fileStarted(String path) {
    pathField = formatFor(path).format(noFormula(path) + Phrases.legible(path, Escapes::path));
  }

  @Override
  public void board(String path, long number, BoardResult board, int listed) throws IOException {
    Status status = board.status();
    rows.append(pathField).append(',').append(number).append(',').append(board.line());
    addText(board.id());
    rows.append(',').append(status.id()).append(',');
    rows.append(status == Status.VALID ? "" : String.join(" ", board.rules())).append(',');
    if (status != Status.MALFORMED) {
      rows.append(board.filled());
    }
    endRow(status == Status.VALID ? "" : board.problems().get(0).message(), board.mark());
  }

  @Override
  public void fileFault(String path, Problem problem) throws IOException {
    Place at = problem.place();
    String line = at == null ? "" : Long.toString(at.line());
    addFileRow(line, problem.status().id(), problem.rule(), Phrases.message(problem));
  }

  @Override
  public void filePassedOver(String path, String reason, boolean curable) throws IOException {
    fileStarted(path);
    addFileRow("", "passed-over", "", reason);
  }

  @Override
  public void finished(Summary summary) throws IOException {
    writeRows();
  }

  private void addFileRow(String line, String status, String rule, String message)
      throws IOException {
    rows.append(String.join(",", pathField, "", line, "", status, rule, ""));
    endRow(message, null);
  }

  private void endRow(String message, @Nullable Mark mark) throws IOException {
    addText(message);
    if (mark != null) {
      rows.append(',').append(mark.puzzle() == 0 ? "" : mark.puzzle());
      rows.append(',').append(mark.blanks() == Mark.UNKNOWN ? "" : mark.blanks());
      rows.append(',').append(mark.correct() == Mark.UNKNOWN ? "" : mark.correct());
    } else if (scored) {
      rows.append(",,,");
    }
    rows.append('\n');
    if (rows.length() >= BUFFER) {
      writeRows();
    }
  }

  private void writeRows() throws IOException {
    out.write(rows.toString().getBytes(StandardCharsets.UTF_8));
    out.flush();
    rows.setLength(0);
  }

  /** Adds a comma and a field that may hold anything. Our own words and numbers need no quotes. */
  private void addText(String text) throws IOException {
    if (isOneWord(text)) {
      rows.append(',').append(text);
    } else {
      String field = noFormula(text).concat(Phrases.legible(text, Escapes::visible));
      formatFor(text).print(field, rows, false);
    }
  }

  /**
   * A spreadsheet may split at a semicolon or a tab too, and so make a formula of {@code x;=1+1}.
   */
  private static CSVFormat formatFor(String text) {
    return text.indexOf(';') >= 0 || text.indexOf('\t') >= 0 ? QUOTED : CSV;
  }

  /** Most ids are, and escaping and quoting them would take most of a row's time. */
  private static boolean isOneWord(String text) {
    for (int at = 0; at < text.length(); at++) {
      if (!Character.isLetterOrDigit(text.charAt(at))) {
        return false;
      }
    }
    return true;
  }

  /** What must go before a text for a spreadsheet not to run it. */
  private static String noFormula(String text) {
    return !text.isEmpty() && FORMULA_STARTS.indexOf(text.charAt(0)) >= 0 ? "'" : "";
  }
}
