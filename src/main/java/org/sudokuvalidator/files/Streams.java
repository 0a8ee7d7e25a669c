package org.sudokuvalidator.files;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.util.function.IntConsumer;
import org.apache.commons.compress.utils.BoundedSeekableByteChannelInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.commons.io.input.TeeInputStream;

/**
 * Stream wrappers from libraries. They stand apart because Java opens a library's jar for any class
 * that mentions one, which would add a tenth to the time for one board.
 */
public final class Streams {
  private Streams() {}

  static InputStream unclosed(InputStream in) {
    return CloseShieldInputStream.wrap(in);
  }

  /** Writes all that is read to a copy. */
  public static InputStream copying(InputStream in, OutputStream copy) {
    return new TeeInputStream(in, copy);
  }

  /** All of an open file, from its start. Any number of these may read it at once. */
  public static InputStream of(FileChannel file) {
    return new BoundedSeekableByteChannelInputStream(0, Long.MAX_VALUE, file);
  }

  /** Tells how many bytes each read gave. */
  public static InputStream counting(InputStream in, IntConsumer counter) {
    return new ProxyInputStream(in) {
      @Override
      protected void afterRead(int count) {
        counter.accept(Math.max(count, 0));
      }
    };
  }
}
