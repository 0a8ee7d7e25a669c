package org.sudokuvalidator.check;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** How far a run has come. Any thread may look. */
public final class Progress {
  private final AtomicLong bytes = new AtomicLong();
  private final AtomicLong files = new AtomicLong();

  /** How much there is to check; the bytes are -1 if some come from a pipe. */
  public record Total(long files, long bytes) {}

  /** Walks the paths to add up their files. That takes time, so it is done only when shown. */
  public static Total total(List<String> paths, Selection selection) {
    long files = 0;
    long bytes = 0;
    Walk walk = new Walk(paths, selection);
    for (Source source = walk.next(); source != null; source = walk.next()) {
      files++;
      bytes = bytes < 0 || source.size() == Source.STREAM ? -1 : bytes + source.size();
    }
    return new Total(files, bytes);
  }

  public long bytes() {
    return bytes.get();
  }

  public long files() {
    return files.get();
  }

  void addFile(long uncountedBytes) {
    files.incrementAndGet();
    bytes.addAndGet(uncountedBytes);
  }

  InputStream counting(InputStream file) {
    return new FilterInputStream(file) {
      @Override
      public int read(byte[] buffer, int offset, int length) throws IOException {
        int count = in.read(buffer, offset, length);
        bytes.addAndGet(Math.max(count, 0));
        return count;
      }
    };
  }
}
