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
  GITHUB;

  /** A report that writes UTF-8 to a stream, and flushes it when the run has finished. */
  public Listener open(OutputStream stream, Style style) throws IOException {
    Writer out = new OutputStreamWriter(stream, StandardCharsets.UTF_8);
    return switch (this) {
      case TEXT -> new TextReport(out, style);
      case JSON -> new JsonReport(out, style.maxListed());
      case JUNIT -> new JunitReport(out);
      case GITHUB -> new GithubReport(out);
    };
  }
}
