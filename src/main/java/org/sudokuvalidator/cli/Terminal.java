package org.sudokuvalidator.cli;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.sudokuvalidator.report.display.Escapes;

/**
 * What a command may use of its process. Tests hand in their own.
 *
 * @param terminals which streams are terminals: any of the digits 0, 1 and 2; or "01?" if nothing
 *     is known of standard error
 * @param colorWanted whether the environment allows colour on a terminal
 */
record Terminal(
    InputStream in, OutputStream out, OutputStream err, String terminals, boolean colorWanted) {
  /** Plain file streams, because System.out would swallow a failure to write. */
  @SuppressWarnings("SystemConsoleNull") // See jdk.console below.
  static Terminal ofProcess() {
    // Java cannot ask this of a single stream, so the launcher says.
    String terminals = System.getProperty("sudoku.terminals");
    if (terminals == null) {
      // From Java 22 to 24, the default console exists even without a terminal.
      System.setProperty("jdk.console", "java.base");
      terminals = System.console() == null ? "" : "01?";
    }
    return new Terminal(
        new FileInputStream(FileDescriptor.in),
        new Outlet(new FileOutputStream(FileDescriptor.out)),
        new FileOutputStream(FileDescriptor.err),
        terminals,
        terminals.contains("1") && allowsColor(System.getenv()));
  }

  /** An old Windows console, which sets neither TERM nor WT_SESSION, would print the escapes. */
  static boolean allowsColor(Map<String, String> environment) {
    return environment.getOrDefault("NO_COLOR", "").isEmpty()
        && (environment.containsKey("WT_SESSION")
            || !environment.getOrDefault("TERM", "dumb").equals("dumb"));
  }

  /** The launchers ask for an offset, to tell our exit codes from those of a JVM that failed. */
  static void exit(int code) {
    System.exit(Integer.getInteger("sudoku.exitOffset", 0) + code);
  }

  boolean isInteractive() {
    return terminals.contains("0") && terminals.contains("1");
  }

  boolean showsProgress() {
    return terminals.contains("2") || terminals.contains("?");
  }

  /** Never on a stream that may be a log. */
  void printProgress(String text) {
    printQuietly(terminals.contains("2") ? err : out, text);
  }

  boolean autoColor() {
    return terminals.contains("1") && colorWanted;
  }

  void print(String text) throws IOException {
    out.write(text.getBytes(StandardCharsets.UTF_8));
    out.flush();
  }

  /** Writes lines to standard error, the first under the command's name. */
  void complain(String command, String... lines) {
    StringBuilder text = new StringBuilder(command).append(": ");
    for (String line : lines) {
      text.append(Escapes.visible(line)).append('\n');
    }
    printQuietly(err, text.toString());
  }

  private static void printQuietly(OutputStream stream, String text) {
    try {
      stream.write(text.getBytes(StandardCharsets.UTF_8));
      stream.flush();
    } catch (IOException ignored) {
      // There is nowhere left to say so; the exit code still tells.
    }
  }
}
