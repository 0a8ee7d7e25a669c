package org.sudokuvalidator.check;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.stream.XMLStreamException;
import org.sudokuvalidator.core.Mode;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.report.Format;

/** The target for Jazzer; see docs/architecture.md. The length of the input picks the options. */
public final class ReaderFuzzer {
  private static final List<ReadOptions> OPTIONS =
      List.of(
          ReadOptions.standard(),
          ReadOptions.standard(),
          ReadOptions.standard(),
          new ReadOptions(3, 3, new Alphabet(9, null, null), List.of("2", "3"), 0, false),
          new ReadOptions(2, 2, new Alphabet(4, null, null), List.of(), 0, false),
          new ReadOptions(2, 2, new Alphabet(4, "0abc", List.of("x", "#")), List.of(), 1, true),
          new ReadOptions(4, 4, new Alphabet(16, null, null), List.of(), 0, false));

  private static Path file;

  private ReaderFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) throws IOException, XMLStreamException {
    if (file == null) {
      file = Files.createTempFile("fuzz", ".txt");
      file.toFile().deleteOnExit();
    }
    Files.write(file, input);
    Format format = List.of(Format.values()).get(input.length % Format.values().length);
    Mode mode = input.length % 5 == 0 ? Mode.COMPLETE : null;
    Comparison.requireWellFormed(
        Comparison.report(file, OPTIONS.get(input.length % OPTIONS.size()), mode, 20, format),
        format);
  }
}
