package org.sudokuvalidator;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Times the launcher beside a baseline, on data that it makes, and checks each answer. Run it from
 * the project's root as a source file, so it uses only the JDK; see docs/performance.md.
 */
public final class Benchmark {
  private static final String VALIDATE =
      Path.of("run/validateSudoku.sh").toAbsolutePath().toString();
  private static final int DISTINCT = 50_000;
  private static final String ROW = "%-30s %8s %8s %8s  %s%n";

  private final Path folder;
  private final List<String> solutions = new ArrayList<>();
  private final List<String> puzzles = new ArrayList<>();

  private record Sample(double seconds, long mebibytes, String lastLine) {}

  private Benchmark(Path folder) {
    this.folder = folder;
    Random random = new Random(1);
    for (int i = 0; i < DISTINCT; i++) {
      String solution = solution(random);
      solutions.add(solution);
      puzzles.add(
          solution
              .chars()
              .mapToObj(c -> random.nextInt(100) < 35 ? Character.toString(c) : ".")
              .collect(Collectors.joining()));
    }
  }

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory("sudoku-benchmark");
    try {
      System.out.printf(Locale.ROOT, ROW, "workload", "seconds", "MiB", "ratio", "baseline");
      Benchmark benchmark = new Benchmark(folder);
      benchmark.singleBoards();
      benchmark.lists();
      benchmark.attempts();
      benchmark.realRecords();
      benchmark.joins();
      benchmark.repeats();
      benchmark.directory();
    } finally {
      try (Stream<Path> files = Files.walk(folder)) {
        files.sorted(Comparator.reverseOrder()).forEach(path -> path.toFile().delete());
      }
    }
  }

  private void singleBoards() throws IOException, InterruptedException {
    String home = System.getenv("JAVA_HOME");
    List<String> java = List.of(home == null ? "java" : home + "/bin/java", "-version");
    Files.writeString(folder.resolve("valid.csv"), asCsv(solutions.get(0)));
    Files.writeString(folder.resolve("invalid.csv"), asCsv(broken(puzzles.get(0))));
    compare("one board", "VALID: 1 board", 21, java, "valid.csv");
    compare("one invalid board", "INVALID: 1 board", 21, java, "invalid.csv");
    compare(
        "one board, with options", "VALID: 1 board", 21, java, "--mode", "complete", "valid.csv");
  }

  private void lists() throws IOException, InterruptedException {
    measure(
        List.of(
            "cc",
            "-O3",
            "-march=native",
            "-o",
            "plain",
            Path.of("src/benchmark/plain.c").toAbsolutePath().toString()));
    List<String> plain = List.of("./plain", "list");

    writeList(200, puzzles::get);
    compare("10M puzzles", "INVALID: 10000001 boards checked, 10000000 valid", 5, plain, "list");

    writeList(100, i -> puzzles.get(i) + "," + solutions.get(i));
    compare(
        "5M puzzle,solution rows",
        "INVALID: 5000001 boards checked, 5000000 valid",
        5,
        plain,
        "list");

    writeList(40, i -> broken(puzzles.get(i)));
    compare(
        "2M invalid boards", "INVALID: 2000001 boards checked, 2000001 invalid", 5, plain, "list");
  }

  /**
   * A model's answers, every other one wrong, and other jobs that are not lists of valid boards.
   */
  private void attempts() throws IOException, InterruptedException {
    IntFunction<String> answer = this::attempt;
    List<String> plain = List.of("./plain", "list");
    String half = "INVALID: 4000000 boards checked, 2000000 valid";
    write("list", 80, i -> puzzles.get(i) + "," + answer.apply(i));
    compare("4M rows, half wrong", half, 3, plain, "list");
    compare("the same with a CSV report", half, 3, plain, "--report", "csv=/dev/null", "list");
    write("givens", 80, puzzles::get);
    write("other", 80, answer);
    compare("the same in two files", half, 3, plain, "--givens", "givens", "other");
    write(
        "other",
        80,
        i ->
            "{\"id\": "
                + i
                + ", \"puzzle\": \""
                + puzzles.get(i)
                + "\", \"prediction\": \""
                + answer.apply(i)
                + "\"}");
    compare("the same as JSON Lines", half, 3, plain, "other");
    long fine = 80 * puzzles.stream().filter(Benchmark::keepsDiagonals).count();
    compare(
        "4M puzzles with diagonals",
        "INVALID: 4000000 boards checked, " + fine + " valid",
        3,
        List.of("./plain", "givens"),
        "--variant",
        "diagonal",
        "givens");
    write("list", 20, puzzles::get);
    write("other", 20, i -> asCsv(puzzles.get(i)).replace(' ', '0'));
    compare("1M CSV grids in one file", "VALID: 1000000 boards", 3, plain, "other");
    write(
        "other",
        20,
        i ->
            "Grid "
                + (i + 1)
                + "\n"
                + puzzles.get(i).replace('.', '0').replaceAll(".{9}(?=.)", "$0\n"));
    compare("1M titled grids", "VALID: 1000000 boards", 3, plain, "other");
  }

  /** Every other answer has its last two cells swapped. */
  private String attempt(int i) {
    return i % 2 == 0 ? solutions.get(i) : solutions.get(i).replaceFirst("(.)(.)$", "$2$1");
  }

  /** Records as they are really logged, each with its own time, note or reasoning. */
  private void realRecords() throws IOException, InterruptedException {
    List<String> plain = List.of("./plain", "list");
    String half = "INVALID: 1000000 boards checked, 500000 valid";
    write("list", 20, i -> puzzles.get(i) + "," + attempt(i));
    write(
        "other",
        20,
        i ->
            "{\"at\": \"2026-03-02T10:%02d:07Z\", \"puzzle\": \"%s\", \"prediction\": \"%s\", \"note\": \"retried %d times\"}"
                .formatted(i % 60, puzzles.get(i), attempt(i), i % 7));
    compare("1M JSON lines with free text", half, 3, plain, "other");
    Path document = folder.resolve("other");
    Files.writeString(document, "[" + String.join(",\n", Files.readAllLines(document)) + "]");
    compare("the same as one document", half, 3, plain, "other");
    String working = "Row 3 still needs 2, 5 and 7, so the next cell is 7.\\n".repeat(72);
    write("list", 2, i -> puzzles.get(i) + "," + attempt(i));
    write(
        "other",
        2,
        i ->
            "{\"prompt\": \"Solve this:\\n%s\", \"response\": \"%s<answer>\\n%s</answer>\"}"
                .formatted(inProse(puzzles.get(i)), working, inProse(attempt(i))));
    compare(
        "100,000 replies of 4 KB",
        "INVALID: 100000 boards checked, 50000 valid",
        3,
        plain,
        "--score",
        "other");
  }

  /** A grid with spaces between its cells, as it stands in a string of JSON. */
  private static String inProse(String board) {
    return asCsv(board).replace(' ', '_').replace(',', ' ').replace("\n", "\\n");
  }

  private static boolean keepsDiagonals(String board) {
    return Stream.of(IntStream.range(0, 9).map(i -> 10 * i), IntStream.range(1, 10).map(i -> 8 * i))
        .map(cells -> cells.map(board::charAt).filter(c -> c != '.').boxed().toList())
        .allMatch(values -> Set.copyOf(values).size() == values.size());
  }

  private void write(String name, int times, IntFunction<String> line) throws IOException {
    byte[] block =
        IntStream.range(0, DISTINCT)
            .mapToObj(i -> line.apply(i) + "\n")
            .collect(Collectors.joining())
            .getBytes(UTF_8);
    try (OutputStream out = Files.newOutputStream(folder.resolve(name))) {
      for (int i = 0; i < times; i++) {
        out.write(block);
      }
    }
  }

  /**
   * Answers in another order than their puzzles, at two sizes, to show that time keeps in
   * proportion.
   */
  private void joins() throws IOException, InterruptedException {
    for (int rows : new int[] {100_000, 1_000_000}) {
      List<Integer> ids = new ArrayList<>(IntStream.range(0, rows).boxed().toList());
      Files.write(
          folder.resolve("givens"),
          ids.stream().map(i -> "q" + i + "," + puzzles.get(i % DISTINCT)).toList());
      Collections.shuffle(ids, new Random(2));
      Files.write(
          folder.resolve("other"),
          ids.stream().map(i -> "q" + i + "," + solutions.get(i % DISTINCT)).toList());
      compare(
          rows + " answers joined by id",
          "VALID: " + rows + " boards",
          3,
          List.of("sh", "-c", "LC_ALL=C sort other | LC_ALL=C sort - givens"),
          "--givens",
          "givens",
          "other");
    }
  }

  /** Beside what people run today, which finds only exact copies. */
  private void repeats() throws IOException, InterruptedException {
    Random random = new Random(3);
    for (int rows : new int[] {1_000_000, 10_000_000}) {
      try (BufferedWriter out = Files.newBufferedWriter(folder.resolve("list"))) {
        for (int i = 0; i < rows; i++) {
          for (char c : solutions.get(i % DISTINCT).toCharArray()) {
            out.write(random.nextInt(100) < 35 ? c : '.');
          }
          out.write('\n');
        }
      }
      compare(
          rows + " with --distinct",
          "VALID: " + rows + " boards",
          3,
          List.of("sh", "-c", "LC_ALL=C sort list | uniq -d"),
          "--distinct",
          "list");
    }
  }

  private void directory() throws IOException, InterruptedException {
    for (int i = 0; i < DISTINCT; i++) {
      Path directory = Files.createDirectories(folder.resolve("boards/" + i / 1000));
      Files.writeString(
          directory.resolve(i + ".csv"),
          asCsv(i == DISTINCT / 2 ? broken(puzzles.get(i)) : puzzles.get(i)));
    }
    compare(
        "50,000 CSV files",
        "INVALID: 50000 boards checked, 49999 valid",
        5,
        List.of("find", "boards", "-type", "f", "-exec", "cat", "{}", "+"),
        "boards");
  }

  /** Ends in one bad line, so that an answer given without reading to the end is wrong. */
  private void writeList(int times, IntFunction<String> line) throws IOException {
    write("list", times, line);
    Files.writeString(
        folder.resolve("list"),
        line.apply(0).replace(puzzles.get(0), broken(puzzles.get(0))) + "\n",
        StandardOpenOption.APPEND);
  }

  private void compare(
      String name, String answer, int runs, List<String> baseline, String... arguments)
      throws IOException, InterruptedException {
    List<String> command = Stream.concat(Stream.of(VALIDATE), Stream.of(arguments)).toList();
    measure(command);
    measure(baseline);
    double[] seconds = new double[runs];
    double[] ratios = new double[runs];
    long peak = 0;
    for (int run = 0; run < runs; run++) {
      Sample ours = measure(command);
      if (!ours.lastLine.startsWith(answer)) {
        throw new IllegalStateException(
            name + ": expected " + answer + ", but got " + ours.lastLine);
      }
      seconds[run] = ours.seconds;
      ratios[run] = ours.seconds / measure(baseline).seconds;
      peak = Math.max(peak, ours.mebibytes);
    }
    System.out.printf(
        Locale.ROOT, ROW, name, median(seconds), peak, median(ratios), String.join(" ", baseline));
  }

  private Sample measure(List<String> command) throws IOException, InterruptedException {
    Path out = folder.resolve("out");
    ProcessBuilder process =
        new ProcessBuilder(
                Stream.concat(
                        Stream.of("/usr/bin/time", "-q", "-f", "%M", "-o", "peak"),
                        command.stream())
                    .toList())
            .directory(folder.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .redirectOutput(
                command.get(0).equals(VALIDATE)
                    ? ProcessBuilder.Redirect.to(out.toFile())
                    : ProcessBuilder.Redirect.DISCARD);
    long start = System.nanoTime();
    int exit = process.start().waitFor();
    double seconds = (System.nanoTime() - start) / 1e9;
    if (exit > (command.get(0).equals(VALIDATE) ? 1 : 0)) {
      throw new IllegalStateException(command + " exited with " + exit);
    }
    long peak = Long.parseLong(Files.readString(folder.resolve("peak")).strip()) / 1024;
    return new Sample(
        seconds, peak, Files.readString(out).lines().reduce("", (first, second) -> second));
  }

  private static String median(double[] values) {
    Arrays.sort(values);
    return String.format(Locale.ROOT, "%.2f", values[values.length / 2]);
  }

  private static String solution(Random random) {
    List<Integer> digits = order(random);
    List<Integer> rows = order(random);
    List<Integer> columns = order(random);
    StringBuilder board = new StringBuilder();
    for (int row : rows) {
      for (int column : columns) {
        board.append(1 + digits.get((row * 3 + row / 3 + column) % 9));
      }
    }
    return board.toString();
  }

  /** The numbers 0 to 8 in a random order that keeps each three together. */
  private static List<Integer> order(Random random) {
    return random.ints(0, 3).distinct().limit(3).boxed().toList().stream()
        .flatMap(band -> random.ints(0, 3).distinct().limit(3).mapToObj(i -> band * 3 + i))
        .toList();
  }

  private static String broken(String board) {
    return board.substring(0, 79) + "77";
  }

  private static String asCsv(String board) {
    return board.replaceAll("(.)", "$1,").replaceAll("(.{17}),", "$1\n").replace('.', ' ');
  }
}
