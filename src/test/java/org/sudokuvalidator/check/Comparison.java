package org.sudokuvalidator.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.sudokuvalidator.check.board.Progress;
import org.sudokuvalidator.check.board.Settings;
import org.sudokuvalidator.core.Mode;
import org.sudokuvalidator.files.Selection;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.bytes.Content;
import org.sudokuvalidator.report.Format;
import org.sudokuvalidator.report.Style;
import org.sudokuvalidator.result.Listener;
import org.sudokuvalidator.result.Summary;

/** Checks a file in ways that must all give the same report. */
public final class Comparison {
  private Comparison() {}

  /** The report, once it is known not to depend on threads. */
  static String report(Path file, ReadOptions read, Mode mode, long maxProblems, Format format)
      throws IOException {
    return report(
        file,
        settings(read, mode, maxProblems, Files.size(file) > Content.HEAD_BYTES ? 3 : 1),
        format);
  }

  static String report(Path file, Settings settings, Format format) throws IOException {
    return run(file, settings, format);
  }

  static Settings settings(ReadOptions read, Mode mode, long maxProblems, int jobs) {
    return new Settings(
        read,
        mode,
        Settings.SideFiles.NONE,
        Selection.standard(),
        maxProblems,
        jobs,
        false,
        Settings.Audit.NONE);
  }

  private static String run(Path file, Settings settings, Format format) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Listener report = format.open(out, new Style(false, true, settings.maxProblems(), false));
    Summary summary =
        new Validator(settings, InputStream.nullInputStream(), report, new Progress())
            .run(List.of(file.toString()));
    assertThat(summary.exitCode()).as(out.toString(UTF_8)).isIn(0, 1, 3, 4);
    assertThat(summary.exitCode() > 0 || summary.tally().boards().total() > 0).isTrue();
    return out.toString(UTF_8);
  }

  /** Fails unless a machine, or a terminal, can safely take the report. */
  public static void requireWellFormed(String report, Format format)
      throws IOException, XMLStreamException {
    // In a table or a page, a tab is plain text.
    String allowed = format == Format.CSV || format == Format.HTML ? "\n\t" : "\n";
    assertThat(report.chars().filter(c -> Character.isISOControl(c) && allowed.indexOf(c) < 0))
        .isEmpty();
    if (format == Format.JSON) {
      try (JsonParser json = new JsonFactory().createParser(report)) {
        json.nextToken();
        assertThat(json.skipChildren().nextToken()).isNull();
      }
    } else if (format == Format.JUNIT) {
      XMLStreamReader xml =
          XMLInputFactory.newDefaultFactory().createXMLStreamReader(new StringReader(report));
      while (xml.hasNext()) {
        xml.next();
      }
    } else if (format == Format.HTML) {
      assertThat(report).doesNotContainIgnoringCase("<script").contains("</html>");
    } else if (format != Format.CSV) {
      assertThat(report.lines())
          .noneMatch(
              line ->
                  line.strip().startsWith("::") && !line.matches("::(error file|notice title)=.*"));
    }
  }
}
