package org.sudokuvalidator.input.bytes;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.sudokuvalidator.files.Explained;

/** Reads every member of a gzip archive, and says in a user's words what is wrong with it. */
public final class Gzip extends ProxyInputStream {
  private Gzip(InputStream unzipped) {
    super(unzipped);
  }

  /** Decompresses content that is gzipped. */
  public static Content unzip(Content content) throws IOException {
    return Content.of(unzip(content.stream()));
  }

  private static InputStream unzip(InputStream archive) throws IOException {
    InputStream in = new BufferedInputStream(archive, Content.HEAD_BYTES);
    try {
      return new Gzip(
          GzipCompressorInputStream.builder()
              .setInputStream(in)
              .setDecompressConcatenated(true)
              .setOnMemberEnd(member -> skipZeros(in))
              .get());
    } catch (IOException e) {
      throw explained(e);
    }
  }

  /** Tapes and some archivers pad a file with zeros. */
  private static void skipZeros(InputStream in) throws IOException {
    do {
      in.mark(1);
    } while (in.read() == 0);
    in.reset();
  }

  @Override
  protected void handleIOException(IOException e) throws IOException {
    throw explained(e);
  }

  private static Explained explained(IOException e) {
    return new Explained(
        "the gzip archive is "
            + (e instanceof EOFException ? "cut off" : "damaged, or other data follows its end")
            + "; copy or compress it again",
        e);
  }
}
