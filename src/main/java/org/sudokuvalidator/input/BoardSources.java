package org.sudokuvalidator.input;

import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import org.sudokuvalidator.input.board.BoardSource;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.bytes.Content;
import org.sudokuvalidator.input.bytes.Encodings;
import org.sudokuvalidator.input.bytes.ForeignFiles;
import org.sudokuvalidator.input.bytes.Gzip;
import org.sudokuvalidator.input.text.LineSource;
import org.sudokuvalidator.input.text.TextLines;
import org.sudokuvalidator.input.text.sniff.Sniffer;

/** Opens content as the source that its bytes call for. A file's name is never asked. */
public final class BoardSources {
  private BoardSources() {}

  /** Reads the head of a stream, which the caller closes. */
  public static BoardSource open(InputStream in, ReadOptions options)
      throws FileFault, IOException {
    return open(new Content(in), options);
  }

  /** As above, for a caller that has looked at the head. */
  public static BoardSource open(Content file, ReadOptions options) throws FileFault, IOException {
    Content text = Encodings.toUtf8(Gzip.unzip(file));
    Optional<String> foreign = ForeignFiles.describe(text);
    if (foreign.isPresent()) {
      throw new FileFault(Fault.Kind.UNSUPPORTED_FILE, "this is " + foreign.get());
    }
    TextLines lines = new TextLines(text, options.skipLines());
    return new LineSource(lines, Sniffer.layoutOf(lines, options));
  }
}
