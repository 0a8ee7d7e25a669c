package org.sudokuvalidator.check.board;

import java.io.InputStream;
import java.util.concurrent.atomic.AtomicLong;
import org.sudokuvalidator.files.InputFile;
import org.sudokuvalidator.files.Streams;
import org.sudokuvalidator.input.bytes.Content;

/** Counts the files and bytes that a run has read. Any thread may read the counts. */
public final class Progress {
  private final AtomicLong bytes = new AtomicLong();
  private final AtomicLong files = new AtomicLong();

  public long bytes() {
    return bytes.get();
  }

  public long files() {
    return files.get();
  }

  public void addFile() {
    files.incrementAndGet();
  }

  /** Counts the bytes of a file as they are read; those of a small one at once. */
  InputStream counting(InputStream file, long size) {
    if (size != InputFile.STREAM && size < Content.HEAD_BYTES) {
      bytes.addAndGet(size);
      return file;
    }
    return Streams.counting(file, bytes::addAndGet);
  }
}
