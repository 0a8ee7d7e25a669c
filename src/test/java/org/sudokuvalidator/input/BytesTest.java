package org.sudokuvalidator.input;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.CLASH;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.SOLUTION;
import static org.sudokuvalidator.Boards.csv;
import static org.sudokuvalidator.Boards.gzip;
import static org.sudokuvalidator.Boards.put;
import static org.sudokuvalidator.Boards.rows;
import static org.sudokuvalidator.Boards.text;
import static org.sudokuvalidator.input.Reading.messages;
import static org.sudokuvalidator.input.Reading.options;
import static org.sudokuvalidator.input.Reading.read;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sudokuvalidator.Boards;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.bytes.Content;

class BytesTest {
  private static final int MEBIBYTE = 1 << 20;

  private static byte[] joined(byte[] first, byte[] second) {
    byte[] both = Arrays.copyOf(first, first.length + second.length);
    System.arraycopy(second, 0, both, first.length, second.length);
    return both;
  }

  @ParameterizedTest
  @CsvSource({"UTF-8,\ufeff", "UTF-16LE,\ufeff", "UTF-16BE,\ufeff", "UTF-32LE,\ufeff"})
  void readsEncodings(String charset, String mark) {
    byte[] bytes =
        (mark + text("Grille de février", rows(PUZZLE, ";", "\u00a0")))
            .getBytes(Charset.forName(charset));
    assertThat(read(bytes)).containsExactly(PUZZLE);
    assertThat(read(gzip(bytes))).containsExactly(PUZZLE);
  }

  @Test
  void longUtf16KeepsItsSurrogatePairs() {
    String line = "😀".repeat(9001) + " " + put(PUZZLE, "A1", 'a');
    assertThat(read(text(line, line, line).getBytes(UTF_16)))
        .containsExactly("bad-cell 1:9003", "bad-cell 2:9003", "bad-cell 3:9003");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void lineEndsCountOnceWhereverAChunkEnds(String end) {
    for (int shift = 0; shift < 2; shift++) {
      int lines = 5 * Content.HEAD_BYTES;
      String text = PUZZLE + " ".repeat(shift) + end.repeat(lines) + "oops";
      assertThat(read(text)).containsExactly(PUZZLE, "board-length " + (lines + 1) + ":1");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      504b0506|an empty zip
      d0cf11e0|Excel 97
      255044462d|PDF
      89504e47|PNG
      ffd8ff|JPEG
      425a6801|bzip2
      0031|binary
      """)
  void namesBinaryFiles(String hex, String name) {
    byte[] bytes = java.util.HexFormat.of().parseHex(hex);
    assertThat(read(bytes)).containsExactly("unsupported-file");
    assertThat(messages(bytes, ReadOptions.standard())).contains(name);
  }

  @Test
  void namesATarArchive() {
    byte[] header = ("\0".repeat(257) + "ustar").getBytes(UTF_8);
    assertThat(messages(gzip(header), ReadOptions.standard())).contains("a tar archive");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<?xml version='1.0'?>",
        " <table></table>",
        "<board/>",
        "{\"board\": []}",
        "\ufeff[\n {\n \"a\" : 1}]"
      })
  void rowsBelowXmlOrJsonAreBadSyntax(String start) {
    assertThat(read(text(start, rows(PUZZLE))))
        .isNotEmpty()
        .allMatch(fault -> fault.startsWith("bad-syntax"));
  }

  @Test
  void aLineMayHaveAMebibyteButNoMore() {
    String longest = "#" + "a".repeat(MEBIBYTE - 1);
    assertThat(read(text(PUZZLE, longest, SOLUTION).replace("\n", "\r\n")))
        .containsExactly(PUZZLE, PUZZLE + ">" + SOLUTION);
    assertThat(read(text(PUZZLE, longest + "a", SOLUTION)))
        .containsExactly(PUZZLE, "line-too-long 2:1");
  }

  @Test
  void anEndlessLineEndsTheFile() {
    InputStream endless =
        new InputStream() {
          @Override
          public int read() {
            return '1';
          }

          @Override
          public int read(byte[] buffer, int offset, int length) {
            Arrays.fill(buffer, offset, offset + length, (byte) '1');
            return length;
          }
        };
    assertThat(read(endless)).containsExactly("line-too-long 1:1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"1,", " #1", "[", "[1]", "\"", "| ", "a ", "1", " #N/A", "-", "\t"})
  @Tag("slow")
  void aHugeLineIsNeverABoardNorHidesOne(String piece) {
    String huge = "1 " + piece.repeat((MEBIBYTE - 10) / piece.length());
    for (String text :
        List.of(text(rows(PUZZLE), "", huge, "", rows(SOLUTION)), text(PUZZLE, huge, SOLUTION))) {
      List<String> boards = read(text).stream().filter(board -> !board.contains(":")).toList();
      assertThat(boards).hasSize(2).startsWith(PUZZLE).last().asString().endsWith(SOLUTION);
    }
  }

  @Test
  void readsEveryMemberOfAGzipEvenFromASlowPipe() {
    InputStream first = new ByteArrayInputStream(gzip(text(randomBoards()).getBytes(UTF_8)));
    InputStream both =
        new SequenceInputStream(
            first, new ByteArrayInputStream(gzip(text(SOLUTION).getBytes(UTF_8))));
    assertThat(read(both)).hasSize(4001).endsWith(SOLUTION);
  }

  @Test
  void aGzipWithAnythingLostOrLeftOverIsUnreadable() {
    for (String content : List.of(text(PUZZLE), text(randomBoards()))) {
      byte[] whole = gzip(content.getBytes(UTF_8));
      assertThat(messages(Arrays.copyOf(whole, whole.length - 1), ReadOptions.standard()))
          .endsWith("cut off; copy or compress it again");
      assertThat(read(Arrays.copyOf(whole, whole.length - 20)))
          .endsWith("unreadable")
          .noneMatch(result -> result.contains("length"));
      assertThat(read(joined(whole, Arrays.copyOf(whole, 1)))).endsWith("unreadable");
      assertThat(messages(joined(whole, CLASH.getBytes(UTF_8)), ReadOptions.standard()))
          .contains("damaged, or other data follows its end");
    }
  }

  @Test
  void emptyMembersAndZeroPaddingInAGzipAreHarmless() throws IOException {
    ByteArrayOutputStream archive = new ByteArrayOutputStream();
    byte[] empty = gzip(new byte[0]);
    for (int member = 0; member < 30_000; member++) {
      archive.write(empty);
    }
    archive.write(gzip(PUZZLE.getBytes(UTF_8)));
    archive.write(new byte[5000]);
    assertThat(read(archive.toByteArray())).containsExactly(PUZZLE);
    archive.write(1);
    assertThat(read(archive.toByteArray())).endsWith("unreadable");
  }

  private static List<String> randomBoards() {
    Random random = new Random(1);
    return Stream.generate(() -> Boards.randomSolution(random)).limit(4000).toList();
  }

  @Test
  void skippedLinesKeepTheirNumbersAndDoNotDecideTheLayout() {
    String junk = (SOLUTION + "\n").repeat(5000);
    assertThat(read(junk + csv(put(PUZZLE, "A2", 'a')), options(5000)))
        .containsExactly("bad-cell 5002:1");
    assertThat(read(text("a", "b") + csv(PUZZLE), options(2))).containsExactly(PUZZLE);
    assertThat(messages(csv(PUZZLE), options(99))).startsWith("no line holds");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "\n\n",
        "# a comment\n",
        "Put your puzzles here.\n",
        "puzzle,solution\n",
        "9\n",
        ",,,,,,,,\n",
        "1.\n"
      })
  void aFileWithoutCellsHasNoBoard(String text) {
    assertThat(read(text)).containsExactly("no-board");
    assertThat(messages(text)).startsWith(text.isEmpty() ? "the file is empty" : "no line holds");
  }

  @Test
  void skippingLinesLosesNoneBelowThem() {
    List<String> boards = randomBoards();
    assertThat(read(text("junk", boards), options(1))).isEqualTo(boards);
    String wide = "# " + "a".repeat(200_000);
    assertThat(read(text(wide, boards), options(1))).isEqualTo(boards);
    assertThat(read(text("junk", "1".repeat(2 * MEBIBYTE)), options(1)))
        .containsExactly("line-too-long 2:1");
  }

  @Test
  void aBoardIsFoundBelowAHeadThatHasNone() {
    assertThat(read("\n".repeat(100_000) + csv(PUZZLE))).containsExactly(PUZZLE);
  }

  @Test
  void aBoardIsHandedOverLongBeforeItsFileEnds() throws FileFault, IOException {
    for (String board : List.of(csv(PUZZLE), csv(PUZZLE) + ",,,,,,,,\n", text(PUZZLE))) {
      ByteArrayInputStream in = new ByteArrayInputStream(board.repeat(20_000).getBytes(UTF_8));
      assertThat(BoardSources.open(in, ReadOptions.standard()).next()).isNotNull();
      assertThat(in.available()).isGreaterThan(MEBIBYTE);
    }
  }

  @Test
  void anArrayOfStringsInBracesIsNoJsonObject() {
    List<String> lines =
        rows(PUZZLE, "\",\"", ".").stream().map(row -> "{\"" + row + "\"},").toList();
    assertThat(read(text("{", lines, "}"))).containsExactly(PUZZLE);
  }
}
