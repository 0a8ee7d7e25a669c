package org.sudokuvalidator.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import org.sudokuvalidator.input.board.BoardSource;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.bytes.ByteLines;
import org.sudokuvalidator.input.bytes.Content;
import org.sudokuvalidator.input.bytes.Encodings;
import org.sudokuvalidator.input.bytes.ForeignFiles;
import org.sudokuvalidator.input.bytes.Gzip;
import org.sudokuvalidator.input.find.BoardFinder;
import org.sudokuvalidator.input.pairs.PairedSource;
import org.sudokuvalidator.input.text.TextLines;
import org.sudokuvalidator.input.text.sniff.TextSources;
import org.sudokuvalidator.input.tree.TreeSources;
import org.sudokuvalidator.input.workbook.WorkbookSource;

/** Picks the reader for a file from its bytes, never from its name. */
public final class BoardSources {
  private BoardSources() {}

  /** Reads the head of a stream, which the caller closes. */
  public static BoardSource open(InputStream in, ReadOptions options)
      throws FileFault, IOException {
    return open(new Content(in), options);
  }

  /** Opens content whose head the caller has already read. */
  public static PairedSource open(Content file, ReadOptions options) throws FileFault, IOException {
    return new PairedSource(reader(file, options), options);
  }

  private static BoardSource reader(Content file, ReadOptions options)
      throws FileFault, IOException {
    Content unzipped = Gzip.unzip(file);
    if (unzipped.startsWith("PK\003\004")) {
      return WorkbookSource.open(unzipped.stream(), options);
    }
    Content text = text(unzipped, options).withSecondLine(ByteLines.LONGEST_RECORD);
    BoardSource tree = TreeSources.open(text, options);
    return tree != null
        ? tree
        : TextSources.open(
            new TextLines(text, options.skipLines(), TextLines.Records.CSV), options);
  }

  /** Whether the head of a text has a grid anywhere in it, as broken JSON may have. */
  public static boolean mentionsGrid(InputStream in, ReadOptions options)
      throws FileFault, IOException {
    return BoardFinder.mentionsGrid(
        new String(text(Gzip.unzip(new Content(in)), options).head(), UTF_8), options);
  }

  /** Converts content to UTF-8, and refuses a binary file such as a PDF. */
  public static Content text(Content content, ReadOptions options) throws FileFault, IOException {
    Content text = Encodings.toUtf8(content, options.encoding());
    Optional<String> foreign = ForeignFiles.describe(text);
    if (foreign.isPresent()) {
      Fault fault = new Fault(Fault.Kind.UNSUPPORTED_FILE, null, "this is " + foreign.get());
      throw new FileFault(
          foreign.get().equals(ForeignFiles.BINARY_OR_UTF_16)
              ? fault.advising(", or pass --encoding UTF-16LE")
              : fault);
    }
    return text;
  }
}
