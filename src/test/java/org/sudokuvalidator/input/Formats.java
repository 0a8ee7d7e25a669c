package org.sudokuvalidator.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.text;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.sudokuvalidator.cli.Run;
import org.sudokuvalidator.input.workbook.Workbooks;

/**
 * Writes the same records as CSV, JSON Lines, JSON, XML and a sheet. A null value is left empty.
 */
public final class Formats {
  private Formats() {}

  /** The five files, by their extensions. */
  public static Map<String, byte[]> of(List<String> labels, List<List<String>> records)
      throws IOException {
    StringBuilder csv = new StringBuilder();
    CSVFormat format = CSVFormat.DEFAULT.builder().setRecordSeparator('\n').get();
    format.printRecord(csv, labels.toArray());
    List<String> objects = new ArrayList<>();
    StringBuilder xml = new StringBuilder("<set>\n");
    StringBuilder sheet = new StringBuilder(row(labels));
    for (List<String> record : records) {
      format.printRecord(csv, record.toArray());
      sheet.append(row(record));
      StringJoiner object = new StringJoiner(", ", "{", "}");
      xml.append("<item>");
      for (int column = 0; column < labels.size(); column++) {
        object.add(quoted(labels.get(column)) + ": " + quoted(record.get(column)));
        xml.append("<%1$s>%2$s</%1$s>".formatted(labels.get(column), escaped(record.get(column))));
      }
      xml.append("</item>\n");
      objects.add(object.toString());
    }
    return Map.of(
        "csv",
        csv.toString().getBytes(UTF_8),
        "jsonl",
        text(objects).getBytes(UTF_8),
        "json",
        ("[" + String.join(",\n", objects) + "]").getBytes(UTF_8),
        "xml",
        (xml + "</set>").getBytes(UTF_8),
        "ods",
        Workbooks.ods(sheet.toString()));
  }

  /** The exit code and the last line, once they are known to be the same in every format. */
  public static String verdict(List<String> labels, List<List<String>> records, String... options)
      throws IOException {
    Map<String, String> verdicts = new TreeMap<>();
    of(labels, records)
        .forEach(
            (format, bytes) -> {
              Run run =
                  Run.validate(
                      new ByteArrayInputStream(bytes),
                      Stream.concat(Stream.of(options), Stream.of("-")).toArray());
              verdicts.put(format, run.exit() + " " + run.lastLine());
            });
    assertThat(Set.copyOf(verdicts.values()))
        .as("%s for %s %s", verdicts, labels, records)
        .hasSize(1);
    return verdicts.get("csv");
  }

  /** A string of JSON, or null. */
  public static String quoted(String text) {
    return text == null
        ? "null"
        : '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
  }

  private static String row(List<String> values) {
    return values.stream()
        .map(value -> "<table-cell><p>" + escaped(value) + "</p></table-cell>")
        .collect(Collectors.joining("", "<table-row>", "</table-row>"));
  }

  private static String escaped(String text) {
    return text == null ? "" : text.replace("&", "&amp;").replace("<", "&lt;");
  }
}
