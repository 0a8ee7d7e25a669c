package org.sudokuvalidator;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Random;

/**
 * Sends a million short replies to one process, each after the result of the last, beside {@code
 * cat} as the baseline. Run it from the project's root as a source file, on Linux; see
 * docs/performance.md.
 */
public final class RewardBenchmark {
  private static final int REPLIES = 1_000_000;
  private static final int REPORT_AT = 100_000;
  private static final String SOLUTION =
      "179352486832674195465891237583167942214589673796243851347916528951728364628435719";

  private RewardBenchmark() {}

  public static void main(String[] arguments) throws IOException {
    double ours =
        repliesPerSecond(
            true,
            "run/validateSudoku.sh",
            "--score",
            "--puzzle",
            "prompt",
            "--answer",
            "reply",
            "-f",
            "jsonl",
            "-");
    double echo = repliesPerSecond(false, "cat");
    System.out.printf(
        Locale.ROOT,
        "%,.0f replies a second; each takes %.1f times as long as through cat%n",
        ours,
        echo / ours);
  }

  private static double repliesPerSecond(boolean checks, String... command) throws IOException {
    Process process = new ProcessBuilder(command).start();
    Random random = new Random(1);
    long start = System.nanoTime();
    try (BufferedWriter to = process.outputWriter(UTF_8);
        BufferedReader from = process.inputReader(UTF_8)) {
      for (int sent = 1; sent <= REPLIES; sent++) {
        boolean right = random.nextBoolean();
        to.write(record(right, random));
        to.flush();
        String row = from.readLine();
        if (checks && !row.contains(right ? "\"valid\"" : "\"invalid\"")) {
          throw new IllegalStateException("reply " + sent + " got " + row);
        }
        if (checks && (sent == REPORT_AT || sent == REPLIES)) {
          System.out.printf(Locale.ROOT, "after %,d replies: %s%n", sent, peakMemory(process));
        }
      }
    }
    return REPLIES * 1e9 / (System.nanoTime() - start);
  }

  private static String record(boolean right, Random random) {
    StringBuilder puzzle = new StringBuilder();
    SOLUTION.chars().forEach(c -> puzzle.append(random.nextInt(100) < 35 ? (char) c : '.'));
    return "{\"prompt\": \"Solve "
        + puzzle
        + "\", \"reply\": \"It is "
        + (right ? SOLUTION : "9" + SOLUTION.substring(1))
        + "\"}\n";
  }

  /** That of Java, which is the launcher's child. */
  private static String peakMemory(Process launcher) throws IOException {
    long java = launcher.children().findFirst().orElseThrow().pid();
    return Files.readAllLines(Path.of("/proc/" + java + "/status")).stream()
        .filter(line -> line.startsWith("VmHWM"))
        .findFirst()
        .orElseThrow();
  }
}
