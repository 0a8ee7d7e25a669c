package org.sudokuvalidator;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.sudokuvalidator.core.Grid;

/** Boards for tests, as 81 characters with a dot for a blank, and ways to write them. */
public final class Boards {
  public static final String PUZZLE =
      ".7.35..86.3...4..546........8......2.1.589.7.7......5........289..7...6.62..35.1.";
  public static final String SOLUTION =
      "179352486832674195465891237583167942214589673796243851347916528951728364628435719";
  public static final String OTHER_PUZZLE =
      "9.271....7.....3....48.6......2.458..7..6..9..953.8......5.98....7.....6....274.5";
  public static final String OTHER_SOLUTION =
      "952713648786942351314856729163294587478165293295378164641539872527481936839627415";
  public static final String EMPTY = ".".repeat(81);

  /** The 4 at C2 shares only a row with F2 and only a box with A3. */
  public static final String CLASH =
      ".7.35..86.34..4..546........8......2.1.589.7.7......5........289..7...6.62..35.1.";

  /** A solution whose first row and first column could both be labels. */
  public static final String COUNTING =
      "123456789456789123789123456234567891567891234891234567345678912678912345912345678";

  private Boards() {}

  public static String put(String board, String cell, char value) {
    int index = (cell.charAt(1) - '1') * 9 + cell.charAt(0) - 'A';
    return board.substring(0, index) + value + board.substring(index + 1);
  }

  public static List<String> rows(String board, String separator, String blank) {
    List<String> rows = new ArrayList<>();
    for (int start = 0; start < board.length(); start += 9) {
      rows.add(
          board
              .substring(start, start + 9)
              .chars()
              .mapToObj(c -> c == '.' ? blank : Character.toString(c))
              .collect(Collectors.joining(separator)));
    }
    return rows;
  }

  public static List<String> rows(String board) {
    return rows(board, ",", "");
  }

  public static String csv(String board) {
    return text(rows(board));
  }

  /** Joins lines, and lists of lines, into the content of a file. */
  public static String text(Object... parts) {
    StringBuilder text = new StringBuilder();
    for (Object part : parts) {
      for (Object line : part instanceof List<?> lines ? lines : List.of(part)) {
        text.append(line).append('\n');
      }
    }
    return text.toString();
  }

  public static Grid grid(String board) {
    return Grid.of(3, 3, board.chars().map(c -> c == '.' ? 0 : c - '0').toArray());
  }

  public static String line(Grid grid) {
    return Arrays.stream(grid.toArray())
        .flatMapToInt(Arrays::stream)
        .mapToObj(value -> value == 0 ? "." : Integer.toString(value, 36))
        .collect(Collectors.joining());
  }

  /** A solved board with boxes of the given shape, in reading order. */
  public static int[] solved(int height, int width) {
    int size = height * width;
    return IntStream.range(0, size * size)
        .map(i -> (i / size % height * width + i / size / height + i % size) % size + 1)
        .toArray();
  }

  /** A solution with its digits, rows and columns shuffled. */
  public static String randomSolution(Random random) {
    List<Integer> digits = shuffled(9, random);
    List<Integer> rows = shuffledBands(random);
    List<Integer> columns = shuffledBands(random);
    StringBuilder board = new StringBuilder();
    for (int i = 0; i < 81; i++) {
      board.append(digits.get(SOLUTION.charAt(rows.get(i / 9) * 9 + columns.get(i % 9)) - '1') + 1);
    }
    return board.toString();
  }

  /** Blanks each cell with the given probability. */
  public static String thinned(String board, double share, Random random) {
    return board
        .chars()
        .mapToObj(c -> random.nextDouble() < share ? "." : Character.toString(c))
        .collect(Collectors.joining());
  }

  public static byte[] gzip(byte[] bytes) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (GZIPOutputStream zip = new GZIPOutputStream(out)) {
      zip.write(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toByteArray();
  }

  private static List<Integer> shuffledBands(Random random) {
    return shuffled(3, random).stream()
        .flatMap(band -> shuffled(3, random).stream().map(i -> band * 3 + i))
        .toList();
  }

  private static List<Integer> shuffled(int count, Random random) {
    List<Integer> numbers = new ArrayList<>(IntStream.range(0, count).boxed().toList());
    Collections.shuffle(numbers, random);
    return numbers;
  }
}
