package org.sudokuvalidator.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.CLASH;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.SOLUTION;
import static org.sudokuvalidator.Boards.rows;
import static org.sudokuvalidator.Boards.text;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;
import org.sudokuvalidator.Boards;
import org.sudokuvalidator.core.Mode;
import org.sudokuvalidator.input.Reading;
import org.sudokuvalidator.input.Writing;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Shape;
import org.sudokuvalidator.input.board.Variants;
import org.sudokuvalidator.input.bytes.ByteLines;
import org.sudokuvalidator.input.bytes.Content;
import org.sudokuvalidator.report.Format;

/** The fast path and the threads must change nothing but the time. */
class FastPathTest {
  private static final String DAMAGE = "0123456789.. ,,;:|\t\"'#/\r\nxeE+-[é";

  /** A header, then a line: P is a puzzle, S its solution, # an id. After the bar, --columns. */
  private static final List<String> SHAPES =
      List.of(
          "\nP",
          "\nS",
          "\nP,S",
          "solution;puzzle\nS;P",
          "answer\nS",
          "\n#a P  7.2",
          "id,quiz,answer,rating\n#,P,S,#.5",
          "\n\"#\",\"P\",\"S\",\"\"",
          "\nP:#:S|1",
          "\n#\tS\tP\t#|3,2",
          "\nP S",
          "\n{\"id\": #, \"puzzle\": \"P\", \"prediction\": \"S\", \"took\": #.5, \"by\": \"m#\"}",
          "id,prediction,target\n#,S,S",
          "puzzle,variant\nP,diagonal",
          "id,puzzle,solution\n#,P,S|2");

  private Path file;

  @BeforeProperty
  void createFile() throws IOException {
    file = Files.createTempFile("fast", ".txt");
  }

  @AfterProperty
  void deleteFile() throws IOException {
    Files.delete(file);
  }

  private static ReadOptions optionsOf(String shape) {
    List<String> columns =
        shape.contains("|")
            ? List.of(shape.substring(shape.indexOf('|') + 1).split(",", -1))
            : List.of();
    return Reading.options(0, columns.toArray(new String[0]));
  }

  private static StringBuilder list(String shape, int lines, Random random) {
    String[] parts = shape.replaceAll("\\|.*", "").split("\n", -1);
    String end = List.of("\n", "\r\n", "\r").get(random.nextInt(3));
    char blank = random.nextBoolean() ? '.' : '0';
    List<String> distinct = new ArrayList<>();
    for (int i = 0; i < 40; i++) {
      String solution = Boards.randomSolution(random);
      distinct.add(
          parts[1]
              .replace("#", "" + random.nextInt(1 << random.nextInt(20)))
              .replace("S", solution)
              .replace("P", Boards.thinned(solution, 0.6, random).replace('.', blank)));
    }
    StringBuilder text = new StringBuilder(parts[0]).append(end);
    for (int i = 0; i < lines; i++) {
      text.append(distinct.get(random.nextInt(distinct.size()))).append(end);
    }
    return text;
  }

  private static void damage(StringBuilder text, int at, Random random) {
    String other = String.valueOf(DAMAGE.charAt(random.nextInt(DAMAGE.length())));
    switch (random.nextInt(4)) {
      case 0 -> text.deleteCharAt(at);
      case 1 -> text.insert(at, other);
      default -> text.replace(at, at + 1, other);
    }
  }

  private String compare(CharSequence text, ReadOptions options, long maxProblems, Random random)
      throws IOException {
    Files.writeString(file, text);
    Mode mode = Arrays.asList(null, null, Mode.PARTIAL, Mode.COMPLETE).get(random.nextInt(4));
    Format format =
        maxProblems == Long.MAX_VALUE && random.nextInt(3) == 0 ? Format.CSV : Format.TEXT;
    return Comparison.report(file, options, mode, maxProblems, format)
        + (format == Format.CSV ? Comparison.report(file, options, mode, 1, Format.TEXT) : "");
  }

  @Property(seed = "4")
  @Tag("slow")
  void damagedLinesGetTheSameReport(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    String shape = SHAPES.get(random.nextInt(SHAPES.size()));
    StringBuilder text = list(shape, 40, random);
    for (int i = 0; i < 25; i++) {
      int lineEnd = text.indexOf("\n", random.nextInt(text.length()));
      damage(
          text,
          lineEnd > 20 && random.nextBoolean()
              ? lineEnd - random.nextInt(9)
              : random.nextInt(text.length()),
          random);
    }
    assertThat(compare(text, optionsOf(shape), Long.MAX_VALUE, random))
        .contains(shape.contains("|") ? " checked" : "MALFORMED");
  }

  @Property(tries = 25, seed = "5")
  @Tag("slow")
  void damageAtTheBordersOfChunksGetsTheSameReport(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    String shape = SHAPES.get(random.nextInt(SHAPES.size()));
    StringBuilder text = list(shape, 14_000, random);
    for (int border = Content.HEAD_BYTES;
        border + 300 < text.length();
        border += ByteLines.CHUNK_BYTES) {
      for (int i = 0; i < 4; i++) {
        damage(text, border - 500 + random.nextInt(700), random);
      }
    }
    assertThat(compare(text, optionsOf(shape), 1 + random.nextInt(12), random))
        .contains(" boards checked");
  }

  @Property(tries = 1500, seed = "6")
  @Tag("slow")
  void smallCsvFilesGetTheSameReport(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    String board = Boards.thinned(Boards.randomSolution(random), random.nextInt(3) / 2.0, random);
    String separator = List.of(",", ";", " , ").get(random.nextInt(3));
    String blank = List.of("", " ", "0", ".").get(random.nextInt(4));
    String end = List.of("\n", "\r\n", "\r").get(random.nextInt(3));
    StringBuilder text = new StringBuilder(random.nextInt(5) == 0 ? "\ufeff" : "");
    text.append(String.join(end, rows(board, separator, blank)))
        .append(end.repeat(random.nextInt(3)));
    for (int i = random.nextInt(3); i > 0; i--) {
      damage(text, random.nextInt(text.length()), random);
    }
    assertThat(compare(text, ReadOptions.standard(), 100, random)).contains(" checked");
  }

  @Example
  @Tag("slow")
  void fieldsThatMayBeBoardsOrCommentsGetTheSameReport() throws IOException {
    for (String field :
        List.of(
            "5.3E+80",
            "3E+80",
            "1".repeat(40),
            "a" + "1".repeat(40),
            "o".repeat(80) + "1",
            "#",
            "//",
            "x".repeat(81),
            "１".repeat(40),
            "\"a",
            "a\"",
            "\"a\"b",
            " \"a\" b",
            "123456789 ".repeat(9).strip(),
            "1 ".repeat(81))) {
      for (String line :
          List.of(field + "," + PUZZLE, field + " " + PUZZLE, PUZZLE + "," + field)) {
        assertThat(
                compare(
                    text(PUZZLE).repeat(900) + text(line),
                    ReadOptions.standard(),
                    100,
                    new Random(1)))
            .contains(" checked");
      }
    }
  }

  @Property(seed = "8")
  @Tag("slow")
  void damagedGridsInAnyLayoutGetTheSameReport(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    Writing writing = List.of(Writing.values()).get(random.nextInt(Writing.values().length));
    StringBuilder text = new StringBuilder();
    for (int board = 0; board < 60; board++) {
      String puzzle =
          Boards.thinned(Boards.randomSolution(random), random.nextInt(3) / 3.0, random);
      text.append(writing.writer.apply(rows(puzzle, "", ".")).strip()).append("\n\n");
    }
    for (int i = 0; i < 12; i++) {
      damage(text, random.nextInt(text.length()), random);
    }
    assertThat(compare(text, ReadOptions.standard(), Long.MAX_VALUE, random)).contains(" checked");
  }

  @Example
  void linesAndBoardsAreNumberedAcrossChunks() throws IOException {
    String text =
        text(PUZZLE, "").repeat(20_000)
            + text("# late", CLASH)
            + text(PUZZLE).repeat(20_000)
            + text("oops", "1".repeat(2 << 20));
    Files.writeString(file, text);
    assertThat(
            Comparison.report(file, ReadOptions.standard(), null, 100, Format.JSON)
                .replaceAll("\\s", ""))
        .contains(
            "\"line\":40002,\"column\":15},\"board\":20001",
            "\"line\":60003,\"column\":1},\"board\":40002",
            "\"line\":60004,",
            "\"total\":40002,\"valid\":40000");
    assertThat(Comparison.report(file, ReadOptions.standard(), null, 1, Format.TEXT))
        .contains("3 more problems", "skipped line 40001 (comment)", "  board-length: 1\n");
  }

  @Example
  void aLineOfBoardsAloneMustStillHaveTheChosenColumns() throws IOException {
    String line = PUZZLE + ",7," + SOLUTION;
    assertThat(
            compare(
                text(line, line, PUZZLE + "," + SOLUTION), optionsOf("|1,3"), 100, new Random(1)))
        .contains("1 malformed");
  }

  @Example
  void theFastPathHeedsSymbolsAndBlanks() throws IOException {
    for (Alphabet alphabet :
        List.of(new Alphabet(9, "abcdefghi", null), new Alphabet(9, null, List.of("x")))) {
      ReadOptions options = ReadOptions.standard().with(new Shape(3, 3, alphabet));
      assertThat(compare(text(rows(PUZZLE, ",", "0")), options, 100, new Random(1)))
          .contains("1 malformed");
    }
  }

  @Example
  void skippedLinesAreCountedAcrossChunks() throws IOException {
    Files.writeString(file, text(PUZZLE, "# note").repeat(10_000));
    assertThat(Comparison.report(file, ReadOptions.standard(), null, 100, Format.TEXT))
        .contains("20 (comment) and 9990 more");
  }

  @Example
  void anyByteInAnyCellOfALongTableGetsTheSameReport() throws IOException {
    byte[] line = text(PUZZLE + "," + SOLUTION).getBytes(UTF_8);
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    for (int value = 1; value < 256; value++) {
      for (int at : new int[] {value % line.length, (value * 7 + 80) % line.length}) {
        byte[] damaged = line.clone();
        damaged[at] = (byte) value;
        text.write(text(PUZZLE + "," + SOLUTION).repeat(9 + value % 17).getBytes(UTF_8));
        text.write(damaged);
      }
    }
    Files.write(file, text.toByteArray());
    assertThat(Comparison.report(file, ReadOptions.standard(), null, Long.MAX_VALUE, Format.TEXT))
        .contains("given-changed", "bad-cell");
  }

  @Example
  void boardsThatLackTheirRegionMapShowTheirLines() throws IOException {
    Files.writeString(file, text(PUZZLE).repeat(20));
    ReadOptions jigsaw = ReadOptions.standard().under(Variants.of(Variants.Kind.JIGSAW));
    assertThat(Comparison.report(file, jigsaw, null, 20, Format.TEXT))
        .contains("bad-rules: 20", "2 | " + PUZZLE.substring(0, 20));
  }

  @Example
  void headingsPairAPuzzleWithItsSolutionUnlessAnUnrelatedBoardLiesBetween() throws IOException {
    String plain = text(rows(PUZZLE, ",", "0"), "");
    String solution = text("## Solution", rows(Boards.OTHER_SOLUTION), "");
    Files.writeString(
        file,
        plain.repeat(9)
            + text("## Puzzle")
            + plain
            + solution
            + plain.repeat(9)
            + text("Puzzle")
            + plain
            + text(rows(Boards.OTHER_PUZZLE, ",", "0"), "")
            + plain.repeat(7)
            + solution);
    assertThat(Comparison.report(file, ReadOptions.standard(), null, 100, Format.TEXT))
        .contains("30 boards checked, 29 valid, 1 invalid");
  }
}
