package org.sudokuvalidator.report;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import org.sudokuvalidator.result.Listener;

/** The output formats. */
public enum Format {
  TEXT,
  JSON,
  JUNIT,
  GITHUB,
  CSV,
  JSONL,
  HTML;

  /**
   * Whether it is rows of boards, which have no room for a title, a column or a sheet that is
   * passed over.
   */
  public boolean isRows() {
    return this == CSV || this == JSONL;
  }

  /** A report that writes UTF-8 to a stream, and flushes it when the run has finished. */
  public Listener open(OutputStream stream, Style style) throws IOException {
    Writer out = new OutputStreamWriter(stream, StandardCharsets.UTF_8);
    return switch (this) {
      case TEXT -> new TextReport(out, style);
      case JSON -> new JsonReport(out, style);
      case JUNIT -> new JunitReport(out);
      case GITHUB -> new GithubReport(out);
      case CSV -> new CsvReport(stream, style.score());
      case JSONL -> new JsonLinesReport(out);
      case HTML -> new HtmlReport(out, style.score());
    };
  }

  /** A report for a file of its own. Excel reads a table as UTF-8 only after a byte order mark. */
  public Listener openFile(OutputStream stream, Style style) throws IOException {
    if (this == CSV) {
      stream.write("\ufeff".getBytes(StandardCharsets.UTF_8));
    }
    return open(stream, style);
  }
}
