package org.sudokuvalidator.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.CLASH;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.SOLUTION;
import static org.sudokuvalidator.Boards.csv;
import static org.sudokuvalidator.Boards.rows;
import static org.sudokuvalidator.Boards.text;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;
import org.sudokuvalidator.Boards;
import org.sudokuvalidator.core.Mode;
import org.sudokuvalidator.input.Alphabet;
import org.sudokuvalidator.input.BoardFile;
import org.sudokuvalidator.input.FileFault;
import org.sudokuvalidator.input.ListLayout;
import org.sudokuvalidator.input.ReadOptions;
import org.sudokuvalidator.input.SkippedLines;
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
          "\nP S");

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
    return new ReadOptions(3, 3, new Alphabet(9, null, null), columns, 0, false);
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
    return Comparison.report(file, options, mode, maxProblems, Format.TEXT);
  }

  @Property(tries = 400, seed = "4")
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
  void soDoLinesAtAndAroundTheBordersOfChunks(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    String shape = SHAPES.get(random.nextInt(SHAPES.size()));
    StringBuilder text = list(shape, 7500, random);
    for (int border = 64 << 10; border + 300 < text.length(); border += 256 << 10) {
      for (int i = 0; i < 4; i++) {
        damage(text, border - 500 + random.nextInt(700), random);
      }
    }
    assertThat(compare(text, optionsOf(shape), 1 + random.nextInt(12), random))
        .contains(" boards checked");
  }

  @Property(tries = 1500, seed = "6")
  void soDoSmallCsvFiles(@ForAll long seed) throws IOException {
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

  @Property(tries = 1)
  void soDoFieldsThatMayBeBoardsOrComments() throws IOException {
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

  @Property(tries = 40, seed = "7")
  void itReallyServesTheseFiles(@ForAll long seed) throws IOException, FileFault {
    for (String shape : SHAPES) {
      InputStream in =
          new ByteArrayInputStream(list(shape, 30, new Random(seed)).toString().getBytes(UTF_8));
      BoardFile boards = new BoardFile(in, optionsOf(shape), new SkippedLines());
      boards.head().nextLine();
      assertThat(
              FastLines.of((ListLayout) boards.layout(), Settings.standard())
                  .skipValid(boards.head()))
          .as(shape)
          .isEqualTo(30);
    }
    for (String text :
        List.of(
            csv(SOLUTION),
            "\ufeff" + String.join("\r\n", rows(PUZZLE, " ; ", "0")),
            text(rows(PUZZLE, ",", " "), ""))) {
      Files.writeString(file, text);
      assertThat(FastGrid.check(Walk.file(file.toString()), Settings.standard())).isNotNull();
    }
  }

  @Property(tries = 1)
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

  @Property(tries = 1)
  void aLineOfBoardsAloneMustStillHaveTheChosenColumns() throws IOException {
    String line = PUZZLE + ",7," + SOLUTION;
    assertThat(
            compare(
                text(line, line, PUZZLE + "," + SOLUTION), optionsOf("|1,3"), 100, new Random(1)))
        .contains("1 malformed");
  }

  @Property(tries = 1)
  void itKnowsOnlyTheUsualSymbolsAndBlanks() throws IOException {
    for (Alphabet alphabet :
        List.of(new Alphabet(9, "abcdefghi", null), new Alphabet(9, null, List.of("x")))) {
      ReadOptions options = new ReadOptions(3, 3, alphabet, List.of(), 0, false);
      assertThat(compare(text(rows(PUZZLE, ",", "0")), options, 100, new Random(1)))
          .contains("1 malformed");
    }
  }

  @Property(tries = 1)
  void skippedLinesAreCountedAcrossChunks() throws IOException {
    Files.writeString(file, text(PUZZLE, "# note").repeat(10_000));
    assertThat(Comparison.report(file, ReadOptions.standard(), null, 100, Format.TEXT))
        .contains("20 (comment) and 9990 more");
  }

  @Property(tries = 1)
  void onlyItsDigitOrTheBlankKeepsAClueWhateverTheByte() {
    for (char blank : new char[] {'.', '0'}) {
      for (int cell = 0; cell < 81; cell++) {
        byte[] line = (PUZZLE.replace('.', blank) + SOLUTION).getBytes(UTF_8);
        for (int value = 0; value < 256; value++) {
          line[cell] = (byte) value;
          assertThat(FastBoard.keepsClues(ByteBuffer.wrap(line), 0, 81))
              .isEqualTo(value == blank || value == SOLUTION.charAt(cell));
        }
      }
    }
  }
}
