package org.sudokuvalidator.cli;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;

/**
 * A file, a device or a pipe that is written to, and that tells when a pipe has lost its reader.
 */
final class Outlet extends OutputStream {
  private final FileOutputStream out;

  /** A reader such as head has seen all it wants. */
  static final class ClosedPipe extends IOException {
    private static final long serialVersionUID = 1;

    ClosedPipe(IOException cause) {
      super(cause);
    }
  }

  Outlet(FileOutputStream out) {
    this.out = out;
  }

  @Override
  public void write(int b) throws IOException {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    try {
      out.write(bytes, offset, length);
    } catch (IOException e) {
      throw isPipe() ? new ClosedPipe(e) : e;
    }
  }

  /** Java gives no error number, but a pipe, unlike whatever can be full, cannot seek. */
  private boolean isPipe() {
    try {
      // Asking is not enough: a stream that appends gives its size for its position.
      FileChannel channel = out.getChannel();
      channel.position(channel.position());
      return false;
    } catch (IOException cannotSeek) {
      return true;
    }
  }

  @Override
  public void close() throws IOException {
    out.close();
  }
}
