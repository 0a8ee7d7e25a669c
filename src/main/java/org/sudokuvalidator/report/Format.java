package org.sudokuvalidator.report;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sudokuvalidator.result.Listener;

/** The output formats. */
public enum Format {
  TEXT(TextReport.SIGNATURE),
  JSON(JsonReport.SIGNATURE),
  JUNIT(JunitReport.SIGNATURE),
  GITHUB(GithubReport.SIGNATURE),
  CSV(CsvReport.SIGNATURE),
  JSONL(JsonLinesReport.SIGNATURE),
  HTML(HtmlReport.SIGNATURE);

  /** A pattern that its reports match from their start, and that no file of boards does. */
  private final String signature;

  Format(String signature) {
    this.signature = signature;
  }

  /** Whether a text is a report in any format, which a later run may therefore replace. */
  public static boolean isReport(String text) {
    return Stream.of(values())
        .anyMatch(format -> Pattern.compile(format.signature).matcher(text).lookingAt());
  }

  /**
   * Whether it is rows of boards, which have no room for a title, a column or a sheet that is
   * passed over.
   */
  public boolean isRows() {
    return switch (this) {
      case CSV, JSONL -> true;
      case TEXT, JSON, JUNIT, GITHUB, HTML -> false;
    };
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
