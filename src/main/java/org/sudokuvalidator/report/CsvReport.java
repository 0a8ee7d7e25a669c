package org.sudokuvalidator.report;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;
import org.sudokuvalidator.report.display.Escapes;
import org.sudokuvalidator.result.Summary;

/** The rows as a table. */
final class CsvReport extends RowReport {
  private static final String HEADER = "path,board,line,id,status,rules,filled,message";

  /** A pattern for how it starts. */
  static final String SIGNATURE = "\\x{feff}?" + HEADER + "[,\\r\\n]";

  private static final CSVFormat CSV = CSVFormat.DEFAULT;
  private static final CSVFormat QUOTED = CSV.builder().setQuoteMode(QuoteMode.ALL).get();

  private static final int BUFFER = 1 << 15;

  private final OutputStream out;
  private final boolean scored;

  /** Not a Writer, which would lock for each field and copy each of millions of rows twice more. */
  private final StringBuilder rows = new StringBuilder(HEADER);

  private String pathField = "";

  CsvReport(OutputStream out, boolean scored) {
    this.out = out;
    this.scored = scored;
    rows.append(scored ? ",puzzle,blanks,correct\n" : "\n");
  }

  @Override
  public void fileStarted(String path) {
    pathField =
        formatFor(path).format(Escapes.noFormula(path) + Phrases.legible(path, Escapes::path));
  }

  @Override
  void write(Row row) throws IOException {
    rows.append(pathField);
    addNumber(row.board());
    addNumber(row.line());
    addText(row.id());
    rows.append(',').append(row.status()).append(',');
    for (int index = 0; index < row.rules().size(); index++) {
      rows.append(index == 0 ? "" : " ").append(row.rules().get(index));
    }
    addNumber(row.filled());
    addText(row.message());
    if (scored) {
      addNumber(row.puzzle());
      addNumber(row.blanks());
      addNumber(row.correct());
    }
    rows.append('\n');
    if (rows.length() >= BUFFER) {
      writeRows();
    }
  }

  private void addNumber(long number) {
    rows.append(',');
    if (number != NONE) {
      rows.append(number);
    }
  }

  @Override
  public void finished(Summary summary) throws IOException {
    writeRows();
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
      String field = Escapes.noFormula(text).concat(Phrases.legible(text, Escapes::visible));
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
}
