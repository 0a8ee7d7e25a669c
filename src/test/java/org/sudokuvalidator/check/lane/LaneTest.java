package org.sudokuvalidator.check.lane;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.CLASH;
import static org.sudokuvalidator.Boards.SOLUTION;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sudokuvalidator.Boards;
import org.sudokuvalidator.Folder;
import org.sudokuvalidator.check.board.BoardChecker;
import org.sudokuvalidator.check.board.Ledger;
import org.sudokuvalidator.check.board.OpenFile;
import org.sudokuvalidator.check.board.Progress;
import org.sudokuvalidator.check.board.Repeats;
import org.sudokuvalidator.check.board.Settings;
import org.sudokuvalidator.check.board.Workers;
import org.sudokuvalidator.check.join.Join;
import org.sudokuvalidator.check.join.References;
import org.sudokuvalidator.cli.Run;
import org.sudokuvalidator.files.InputFile;
import org.sudokuvalidator.files.Walk;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.report.Format;
import org.sudokuvalidator.report.Style;
import org.sudokuvalidator.result.BoardResult;
import org.sudokuvalidator.result.Listener;
import org.sudokuvalidator.result.Summary;

/** The lane and the ordinary reader give the same reports. */
class LaneTest {
  private static final int LINES = 3000;

  /** A header, and a line with a number, a puzzle, an answer and a note. */
  private static final List<List<String>> LAYOUTS =
      List.of(
          List.of("", "%2$s"),
          List.of("", "%3$s"),
          List.of("", "n%1$s %2$s 2.5"),
          List.of("", "%2$s,%3$s"),
          List.of("solution\n", "%3$s"),
          List.of("id;note;answer;puzzle;spare\n", "%1$s;%4$s;%3$s;%2$s;"),
          List.of("id,puzzle,answer,note\n", "%1$s,%2$s,%3$s,%4$s,no header"),
          List.of("name,quiz,a,b,note\n", "\"q %1$s\", \"%2$s\",%3$s,%3$s,\"%4$s\""),
          List.of(
              "",
              "{\"id\": %1$s, \"puzzle\": \"%2$s\", \"note\": \"%4$s\", \"prediction\": \"%3$s\", \"error\": null}"),
          List.of(
              "", "{\"usage\":{\"t\":%1$s.5,\"ok\":true},\"name\":\"%4$s\",\"board\":\"%2$s\"}"));

  private static final List<String> NOTES =
      List.of(
          "fine",
          "took 3 s",
          "Zoé",
          "a\\\\nb",
          "好，很好",
          "＂",
          "",
          " x ",
          "#1",
          "5.3E+80",
          "it is " + CLASH,
          "timed out");
  private static final List<String> DAMAGE =
      List.of(
          "",
          "0",
          ".",
          "x",
          "\"",
          ",",
          ";",
          " ",
          "\t",
          "\n",
          "\r",
          "#",
          "\\",
          "é",
          "}",
          "//",
          "<<<<<<< ",
          "\0",
          "," + SOLUTION);
  private static final List<String> OPTIONS =
      List.of(
          "",
          "",
          "--mode complete",
          "--mode partial",
          "--variant diagonal",
          "--variant windoku",
          "--max-problems 1",
          "--strict",
          "--answer 2",
          "--answer 3",
          "--distinct",
          "--distinct --variant diagonal",
          "--givens ONE",
          "--givens MANY",
          "--givens MANY --max-problems 3");

  private record Outcome(String report, long entries) {}

  @Property(tries = 50, seed = "31")
  void theLaneChangesNoReport(@ForAll long seed) throws Exception {
    Random random = new Random(seed);
    Path root = Files.createTempDirectory("lane");
    try {
      Path file =
          write(new Folder(root), LAYOUTS.get(random.nextInt(LAYOUTS.size())), 1100, random);
      String options =
          OPTIONS
              .get(random.nextInt(OPTIONS.size()))
              .replace("ONE", root + "/one")
              .replace("MANY", root + "/many");
      Settings settings =
          Run.settings(Stream.of((options + " " + file).strip().split(" ", -1)).toList());
      for (Format format : List.of(Format.JSON, Format.CSV)) {
        assertThat(check(file, settings, format, 1 + random.nextInt(3)).report)
            .as(options)
            .isEqualTo(check(file, settings, format, 0).report);
      }
    } finally {
      FileUtils.deleteDirectory(root.toFile());
    }
  }

  @Test
  void theLaneTakesThePlainLinesOfEachLayoutAndGoesOnAfterOthers(@TempDir Path root)
      throws Exception {
    for (List<String> layout : LAYOUTS) {
      Path file = write(new Folder(root), layout, LINES, new Random(1));
      List<String> lines = new ArrayList<>(Files.readAllLines(file));
      lines.add(LINES / 2, "// the second half");
      Files.write(file, lines);
      Settings settings = Run.settings(List.of(file.toString()));
      assertThat(check(file, settings, Format.JSON, 2).entries)
          .as(layout.get(1))
          .isLessThan(LINES / 10);
    }
  }

  @Test
  void theLaneTakesMostLinesOfADamagedFile(@TempDir Path root) throws Exception {
    for (List<String> layout : LAYOUTS) {
      Path file = write(new Folder(root), layout, 1100, new Random(1));
      List<String> lines = new ArrayList<>(Files.readAllLines(file));
      // After a stray quote the reader looks ahead for its end, and then reads those lines itself.
      lines.removeIf(line -> line.chars().filter(c -> c == '"' || c == '＂').count() % 2 == 1);
      Files.write(file, lines);
      Settings settings = Run.settings(List.of("--max-problems", "1", file.toString()));
      assertThat(check(file, settings, Format.JSON, 2).entries)
          .as(layout.get(1))
          .isLessThan(LINES / 2);
    }
  }

  @Test
  void aCommentAfterAValueHidesTheRestOfItsLine() {
    String line = "{\"ok\": true%s, \"board\": \"" + SOLUTION + "\"}\n";
    String log = line.formatted("").repeat(500) + line.formatted("//");
    assertThat(Run.validateText(log).lastLine()).endsWith("500 valid, 1 malformed");
  }

  /** Writes a file that is damaged here and there below its first lines, and its givens. */
  private static Path write(Folder folder, List<String> layout, int undamaged, Random random)
      throws IOException {
    String end = random.nextInt(4) == 0 ? "\r\n" : "\n";
    char blank = random.nextBoolean() ? '.' : '0';
    StringBuilder text = new StringBuilder(layout.get(0));
    StringBuilder puzzles = new StringBuilder();
    List<String> solutions =
        Stream.generate(() -> Boards.randomSolution(random)).limit(20).toList();
    List<String> thinned =
        solutions.stream()
            .map(
                solution ->
                    Boards.thinned(solution, 0.15 + 0.7 * random.nextDouble(), random)
                        .replace('.', blank))
            .toList();
    for (int line = 0; line < LINES; line++) {
      boolean late = line > undamaged;
      int pick = random.nextInt(solutions.size());
      String puzzle = late ? slipped(thinned.get(pick), blank, random) : thinned.get(pick);
      String answer = late ? slipped(solutions.get(pick), blank, random) : solutions.get(pick);
      String record =
          layout
              .get(1)
              .formatted(
                  line,
                  puzzle,
                  answer,
                  NOTES.get(late && random.nextInt(10) == 0 ? random.nextInt(NOTES.size()) : 0));
      text.append(late ? damaged(record, random) : record).append(end);
      puzzles.append(late ? damaged(puzzle, random) : puzzle).append('\n');
    }
    folder.write("one", thinned.get(0));
    folder.write("many", puzzles.toString());
    return folder.write("boards", random.nextBoolean() ? text.toString() : text.toString().strip());
  }

  private static String slipped(String board, char blank, Random random) {
    char[] cells = board.toCharArray();
    while (random.nextInt(4) == 0) {
      cells[random.nextInt(cells.length)] = ("123456789" + blank).charAt(random.nextInt(10));
    }
    return new String(cells);
  }

  private static String damaged(String line, Random random) {
    int at = random.nextInt(8) == 0 ? 0 : random.nextInt(line.length());
    String damage = DAMAGE.get(random.nextInt(DAMAGE.size()));
    // A conflict marker or a zero byte ends the file, so it must be rare.
    boolean endsFile = damage.startsWith("<") || damage.equals("\0");
    return random.nextInt(endsFile ? 2000 : 30) > 0
        ? line
        : line.substring(0, at) + damage + line.substring(at + random.nextInt(2));
  }

  /** With no jobs, there is no lane. */
  private static Outcome check(Path path, Settings settings, Format format, int jobs)
      throws Exception {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Listener report = format.open(out, new Style(false, false, 100, false));
    Ledger ledger = new Ledger("boards", report, settings);
    InputFile input = Walk.file(path.toString());
    long entries = 0;
    References givens = new References();
    givens.open(settings.givens(), settings.forGivens(), InputStream.nullInputStream());
    try (givens;
        Join join = givens.joinTo(input, ledger);
        OpenFile file =
            OpenFile.of(input, InputStream.nullInputStream(), settings, new Progress());
        Workers workers = new Workers(Math.max(jobs, 1))) {
      Repeats repeats = settings.audit().isWanted() ? new Repeats(true) : null;
      if (repeats != null) {
        repeats.startFile("boards", false);
      }
      Lane lane = new Lane(file, join, settings, ledger, workers, repeats);
      for (Entry entry = file.next(); entry != null; entry = file.next(), entries++) {
        if (entry instanceof Board board) {
          BoardResult result = BoardChecker.check(board, join.partnerOf(board), settings);
          ledger.add(repeats == null ? result : repeats.compare(board, result, settings));
        } else if (entry instanceof PassedOver part) {
          ledger.add(part);
        } else {
          ledger.add((Fault) entry);
        }
        if (jobs > 0) {
          lane.takePlainLines();
        }
      }
      assertThat(join.nextUnanswered()).isNull();
    } catch (FileFault e) {
      ledger.add(e.fault());
    }
    Summary summary = new Summary();
    summary.add(ledger.finish(""));
    report.finished(summary);
    return new Outcome(out.toString(UTF_8) + summary.tally().problems(), entries);
  }
}
