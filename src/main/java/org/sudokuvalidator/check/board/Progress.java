package org.sudokuvalidator.check.board;

import java.io.InputStream;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.sudokuvalidator.files.InputFile;
import org.sudokuvalidator.files.Selection;
import org.sudokuvalidator.files.Streams;
import org.sudokuvalidator.files.Walk;
import org.sudokuvalidator.input.bytes.Content;

/** Counts the files and bytes that a run has read. Any thread may read the counts. */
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
    for (InputFile source = walk.next(); source != null; source = walk.next()) {
      files++;
      source.release();
      bytes = bytes < 0 || source.size() == InputFile.STREAM ? -1 : bytes + source.size();
    }
    return new Total(files, bytes);
  }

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
