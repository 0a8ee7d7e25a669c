package org.sudokuvalidator.input;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/**
 * Gzip that leaves nothing unread. The JDK's stream ends quietly at whatever follows a member and
 * is not a whole header, and on a slow pipe even before a further member.
 */
final class WholeGzipStream extends GZIPInputStream {
  private static final int TRAILER_BYTES = 8;

  private final Counted source;
  private long countAtLastFill;

  private WholeGzipStream(Counted source) throws IOException {
    super(source, 64 * 1024);
    this.source = source;
  }

  static InputStream of(InputStream compressed) throws IOException {
    return new WholeGzipStream(new Counted(compressed));
  }

  @Override
  protected void fill() throws IOException {
    super.fill();
    countAtLastFill = source.count;
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    int read = super.read(buffer, offset, length);
    if (read < 0 && source.count > countAtLastFill - inf.getRemaining() + TRAILER_BYTES) {
      throw new ZipException("other data follows its end");
    }
    return read;
  }

  /** Counts bytes, and always claims to have more, so that a further member is looked for. */
  private static final class Counted extends FilterInputStream {
    private long count;

    Counted(InputStream in) {
      super(in);
    }

    @Override
    public int read() throws IOException {
      int value = in.read();
      count += value < 0 ? 0 : 1;
      return value;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      int read = in.read(buffer, offset, length);
      count += Math.max(read, 0);
      return read;
    }

    @Override
    public int available() {
      return 1;
    }
  }
}
