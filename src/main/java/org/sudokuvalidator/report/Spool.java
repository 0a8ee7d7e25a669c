package org.sudokuvalidator.report;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.files.ScratchFile;

/** Lines kept on disk until they are read back once. The file goes when the process does. */
final class Spool implements AutoCloseable {
  private final FileChannel file;
  private final Writer writer;
  private @Nullable BufferedReader reader;

  Spool() throws IOException {
    file = ScratchFile.open("sudoku-report");
    writer = Channels.newWriter(file, StandardCharsets.UTF_8);
  }

  /** The line must hold no line end. */
  void add(String line) throws IOException {
    writer.write(line + "\n");
  }

  /** The next line, from the first. No more may be added. */
  String take() throws IOException {
    if (reader == null) {
      writer.flush();
      reader = new BufferedReader(Channels.newReader(file.position(0), StandardCharsets.UTF_8));
    }
    return Objects.requireNonNull(reader.readLine());
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
