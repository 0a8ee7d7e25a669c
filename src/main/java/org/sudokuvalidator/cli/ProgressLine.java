package org.sudokuvalidator.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import org.sudokuvalidator.check.board.Progress;

/**
 * Shows a long run's progress on the terminal. Standard output goes through it, so that the line is
 * cleared before anything else reaches the same terminal.
 */
final class ProgressLine extends OutputStream implements Runnable {
  private static final long QUIET_MILLIS = 1000;
  private static final long TICK_MILLIS = 200;
  private static final double MEGABYTE = 1e6;

  private final Terminal terminal;
  private final Progress progress;
  private final long started = System.nanoTime();
  private final Thread thread = new Thread(this, "progress");

  /** The length of the text on show, or 0. */
  private int shown;

  private boolean midLine;
  private boolean closed;

  ProgressLine(Terminal terminal, Progress progress) {
    this.terminal = terminal;
    this.progress = progress;
  }

  void start() {
    thread.setDaemon(true);
    thread.start();
  }

  @Override
  public void run() {
    try {
      Thread.sleep(QUIET_MILLIS);
      Runtime.getRuntime().addShutdownHook(new Thread(this::close));
      while (true) {
        show();
        Thread.sleep(TICK_MILLIS);
      }
    } catch (InterruptedException | IllegalStateException runEnded) {
      close();
    }
  }

  private synchronized void show() {
    // While nothing has been read, a person may be typing a board on that line.
    if (!closed && !midLine && progress.bytes() > 0) {
      double seconds = (System.nanoTime() - started) / (double) TimeUnit.SECONDS.toNanos(1);
      String text = describe(progress.files(), progress.bytes(), seconds);
      terminal.printProgress("\r" + text + " ".repeat(Math.max(0, shown - text.length())));
      shown = Math.max(shown, text.length());
    }
  }

  /** Short enough for 80 columns, since a wrapped line could not be cleared. */
  static String describe(long files, long bytes, double seconds) {
    double megabytes = bytes / MEGABYTE;
    // Where files are small, their number says more than their size.
    return files > 1 && megabytes < files
        ? String.format(Locale.ROOT, "%,d files, %,.0f files/s", files, files / seconds)
        : String.format(Locale.ROOT, "%,.0f MB, %,.0f MB/s", megabytes, megabytes / seconds);
  }

  private void clear() {
    if (shown > 0) {
      terminal.printProgress("\r" + " ".repeat(shown) + "\r");
      shown = 0;
    }
  }

  @Override
  public void write(int b) throws IOException {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
    // Even a pipe may lead to the same terminal, by way of tee or jq.
    clear();
    if (length > 0) {
      midLine = terminal.terminals().contains("1") && bytes[offset + length - 1] != '\n';
    }
    terminal.out().write(bytes, offset, length);
  }

  @Override
  public synchronized void close() {
    closed = true;
    clear();
    thread.interrupt();
  }
}
