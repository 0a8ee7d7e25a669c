package org.sudokuvalidator.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.Writer;
import org.sudokuvalidator.result.Summary;

/** The rows of the CSV report, each as an object on a line of its own. */
final class JsonLinesReport extends RowReport {
  /** A pattern for how it starts. */
  static final String SIGNATURE = "\\{\"path\":\"[^\\n]*\"status\":\"[a-z-]+\",\"rules\":\\[";

  private final JsonGenerator json;
  private String path = "";

  JsonLinesReport(Writer out) throws IOException {
    json = new JsonFactory().createGenerator(out);
    json.setRootValueSeparator(null);
    json.setCharacterEscapes(new JsonReport.TerminalSafe());
  }

  @Override
  public boolean answersAtOnce() {
    return true;
  }

  @Override
  public void fileStarted(String started) {
    path = started;
  }

  @Override
  void write(Row row) throws IOException {
    json.writeStartObject();
    text("path", path);
    number("board", row.board());
    number("line", row.line());
    text("id", row.id());
    text("status", row.status());
    json.writeArrayFieldStart("rules");
    for (String rule : row.rules()) {
      json.writeString(rule);
    }
    json.writeEndArray();
    number("filled", row.filled());
    text("message", row.message());
    number("puzzle", row.puzzle());
    number("blanks", row.blanks());
    number("correct", row.correct());
    json.writeEndObject();
    json.writeRaw('\n');
    // Whoever writes to standard input may be waiting for this row.
    if (path.equals("-")) {
      json.flush();
    }
  }

  private void text(String name, String value) throws IOException {
    if (!value.isEmpty()) {
      json.writeStringField(name, value);
    }
  }

  private void number(String name, long value) throws IOException {
    if (value != NONE) {
      json.writeNumberField(name, value);
    }
  }

  @Override
  public void finished(Summary summary) throws IOException {
    json.flush();
  }
}
