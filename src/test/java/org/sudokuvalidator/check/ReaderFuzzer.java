package org.sudokuvalidator.check;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.CLASH;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.SOLUTION;
import static org.sudokuvalidator.Boards.csv;
import static org.sudokuvalidator.Boards.text;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import javax.xml.stream.XMLStreamException;
import org.sudokuvalidator.check.board.BoardChecker;
import org.sudokuvalidator.check.board.Settings;
import org.sudokuvalidator.core.Mode;
import org.sudokuvalidator.files.Selection;
import org.sudokuvalidator.input.Accounting;
import org.sudokuvalidator.input.Reading;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Variants;
import org.sudokuvalidator.report.Format;
import org.sudokuvalidator.result.Status;

/**
 * The target for Jazzer; see docs/architecture.md. It is given one parser's name, wraps each input
 * so that it reaches that parser, and lets the length of the input pick the options.
 */
public final class ReaderFuzzer {
  private static final List<ReadOptions> OPTIONS =
      List.of(
          ReadOptions.standard(),
          ReadOptions.standard(),
          ReadOptions.standard(),
          Reading.options(0, "2", "3"),
          Reading.options(2, 2, null, null),
          Reading.options(2, 2, "0abc", List.of("x", "#")).forGivens(),
          Reading.options(4, 4, null, null),
          Reading.autoSize(),
          ReadOptions.standard().under(Variants.of(Variants.Kind.JIGSAW)),
          Reading.options(1),
          ReadOptions.standard().under(Variants.of(Variants.Kind.DIAGONAL)));

  private static String parser = "text";
  private static Path file;

  private ReaderFuzzer() {}

  public static void fuzzerInitialize(String[] arguments) throws IOException {
    parser = arguments[0];
    file = Files.createTempFile("fuzz", ".txt");
    file.toFile().deleteOnExit();
  }

  public static void fuzzerTestOneInput(byte[] input) throws IOException, XMLStreamException {
    switch (parser) {
      case "prose" -> AnswersFuzzer.prose(input);
      case "pairs" -> AnswersFuzzer.pairs(input);
      case "zip" -> AnswersFuzzer.zip(input, file);
      default -> read(input);
    }
  }

  private static void read(byte[] input) throws IOException, XMLStreamException {
    Format format = List.of(Format.values()).get(input.length % Format.values().length);
    ReadOptions options = OPTIONS.get(input.length % OPTIONS.size());
    String report;
    if (parser.equals("rules")) {
      Files.write(file, input);
      Settings.SideFiles rules =
          input.length % 2 == 0
              ? new Settings.SideFiles(null, null, file.toString(), null)
              : new Settings.SideFiles(null, null, null, file.toString());
      Path board =
          Files.writeString(file.resolveSibling(file.getFileName() + ".csv"), csv(SOLUTION));
      board.toFile().deleteOnExit();
      report =
          Comparison.report(
              board,
              new Settings(
                  ReadOptions.standard(),
                  null,
                  rules,
                  Selection.standard(),
                  20,
                  1,
                  false,
                  Settings.Audit.NONE),
              format);
    } else {
      Files.write(file, wrapped(input));
      report =
          Comparison.report(
              file, options, input.length % 5 == 0 ? Mode.COMPLETE : null, 20, format);
      requireNothingUnseen(wrapped(input), new String(input, UTF_8));
    }
    Comparison.requireWellFormed(report, format);
  }

  private static byte[] wrapped(byte[] input) throws IOException {
    String bytes = new String(input, ISO_8859_1);
    return switch (parser) {
      case "json" -> ("{\"all\": " + bytes + "}").getBytes(ISO_8859_1);
      case "jsonl" ->
          (text("{\"id\": 1, \"puzzle\": \"" + PUZZLE + "\"}").repeat(12) + bytes)
              .getBytes(ISO_8859_1);
      case "xml" -> ("<?xml version='1.0'?><all>" + bytes + "</all>").getBytes(ISO_8859_1);
      case "xlsx" -> replaced("samples/workbook.xlsx", "xl/worksheets/sheet1.xml", input);
      case "ods" -> replaced("src/test/resources/workbooks/libreoffice.ods", "content.xml", input);
      default -> input;
    };
  }

  /**
   * A workbook with other bytes for one of its parts, since no fuzzer gets past a zip's checksums.
   */
  private static byte[] replaced(String workbook, String part, byte[] content) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipFile original = new ZipFile(Path.of(System.getProperty("project"), workbook).toFile());
        ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (ZipEntry entry : Collections.list(original.entries())) {
        zip.putNextEntry(new ZipEntry(entry.getName()));
        zip.write(
            entry.getName().equals(part) ? content : original.getInputStream(entry).readAllBytes());
      }
    }
    return bytes.toByteArray();
  }

  /**
   * A clashing board in the input must fail the file or be said, and each line of a text be seen.
   */
  private static void requireNothingUnseen(byte[] content, String input) {
    List<Entry> entries = Reading.entries(content, ReadOptions.standard());
    boolean silent =
        entries.stream()
            .noneMatch(
                entry ->
                    entry instanceof Fault
                        || (entry instanceof PassedOver part
                            && (part.isReported() || part.kind() == PassedOver.Kind.NOTES))
                        || (entry instanceof Board board
                            && BoardChecker.check(board, null, Settings.standard()).status()
                                != Status.VALID));
    boolean asValue =
        Pattern.compile("(?m)(^|[\",>])" + Pattern.quote(CLASH) + "([\",<]|$)")
                .matcher(input)
                .find()
            && !Pattern.compile("/[/*]|<[!?]|xmlns").matcher(input).find();
    assertThat(silent && asValue && !parser.matches("xlsx|ods"))
        .as("a clashing board passed in silence")
        .isFalse();
    if (parser.equals("text")
        && input.matches("[\\w\\s,;|.#:=*+-]*")
        && input.chars().allMatch(c -> c >= ' ' || c == '\n' || c == '\t')) {
      assertThat(Accounting.unseenLines(input, ReadOptions.standard(), false)).isEmpty();
    }
  }
}
