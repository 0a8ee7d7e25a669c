package org.sudokuvalidator;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** The outcome of a real process, for the integration tests. */
record Shell(int exit, String out, String err) {
  static final Path PROJECT = Path.of("").toAbsolutePath();
  static final String RELEASE = "sudoku-validator-" + System.getProperty("project.version");

  /** Runs a script in a directory. $V is the validator's launcher, and $P the project. */
  static Shell run(Path directory, String script) throws IOException, InterruptedException {
    return run(directory, List.of("sh", "-c", script));
  }

  static Shell run(Path directory, List<String> command) throws IOException, InterruptedException {
    Path out = Files.createTempFile("out", null);
    Path err = Files.createTempFile("err", null);
    try {
      Process process =
          builder(directory, command)
              .redirectOutput(out.toFile())
              .redirectError(err.toFile())
              .start();
      process.getOutputStream().close();
      if (!process.waitFor(10, TimeUnit.MINUTES)) {
        process.destroy();
        throw new AssertionError("no answer from " + command);
      }
      return new Shell(
          process.exitValue(),
          new String(Files.readAllBytes(out), UTF_8),
          new String(Files.readAllBytes(err), UTF_8));
    } finally {
      Files.delete(out);
      Files.delete(err);
    }
  }

  static ProcessBuilder builder(Path directory, List<String> command) {
    ProcessBuilder builder = new ProcessBuilder(command).directory(directory.toFile());
    Map<String, String> environment = builder.environment();
    environment
        .keySet()
        .removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
    environment.put("JAVA_HOME", System.getProperty("java.home"));
    environment.put("P", PROJECT.toString());
    environment.put("V", PROJECT + "/run/validateSudoku.sh");
    environment.put("RELEASE", RELEASE);
    return builder;
  }
}
