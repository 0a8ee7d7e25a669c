package org.sudokuvalidator.input.grids;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.core.Grid;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.PlacedGrid;
import org.sudokuvalidator.input.board.Shape;
import org.sudokuvalidator.input.lexer.Sentences;
import org.sudokuvalidator.input.places.Span;
import org.sudokuvalidator.input.words.Tokens;

/**
 * Finds the size and the symbols of boards by trying each: the one that reads the most cells wins.
 */
public final class Sizes {
  private static final List<Integer> JIGSAW_SIDES = List.of(5, 7, 11, 13, 17, 19, 23);

  /** So many characters of a file show the size of its boards. */
  public static final int SAMPLE_OF_FILE = 16 * 1024;

  private static final int MOST_CELLS_IN_SENTENCE = 15;

  /** Room for the largest board, drawn with bars and rules. */
  private static final int SAMPLE_OF_TEXT = 6000;

  /** What stands in a sample for the sentences that were left out. */
  private static final String SENTENCES = "some words\n";

  private static final String HEXADECIMAL = "0123456789ABCDEF";
  private static final String LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXY";

  private final Shape asked;
  private final boolean jigsaw;
  private final List<Shape> shapes = new ArrayList<>();

  /** The shapes to try keep the blanks of the one that was asked for. */
  public Sizes(Shape asked, boolean jigsaw) {
    this.asked = asked;
    this.jigsaw = jigsaw;
  }

  private List<Shape> shapes() {
    if (shapes.isEmpty() && asked.alphabet().hasUsualSymbols()) {
      for (int side :
          jigsaw
              ? Stream.concat(OtherSizes.WITH_BOXES.stream(), JIGSAW_SIDES.stream()).toList()
              : OtherSizes.WITH_BOXES) {
        if (side == HEXADECIMAL.length()) {
          add(side, HEXADECIMAL);
        }
        add(side, null);
        add(side, LETTERS.substring(0, side));
      }
    }
    return shapes;
  }

  private void add(int side, @Nullable String symbols) {
    try {
      shapes.add(asked.with(side, symbols));
    } catch (IllegalArgumentException namedBlankIsASymbol) {
      // No board of this file can have those symbols.
    }
  }

  /** The shape that fits a sample best, given the boards that each finds in it. */
  public Shape choose(Function<Shape, List<Board>> sample) {
    Shape best = asked;
    long most = 0;
    for (Shape shape : shapes()) {
      List<Board> boards = sample.apply(shape);
      long cells =
          shape.alphabet().code('0') > 0 && !countsFromZero(boards) ? 0 : cellsRead(boards, shape);
      if (cells > most && boards.stream().noneMatch(Board::isMalformed)) {
        return shape;
      }
      best = cells > most ? shape : best;
      most = Math.max(cells, most);
    }
    return best;
  }

  /**
   * The last lines of a text that are no sentences. Trying each size on all of a long reply would
   * take too long.
   */
  public static Span sampleOf(Span text) {
    String all = text.text();
    StringBuilder sample = new StringBuilder();
    boolean afterSentence = false;
    for (int end = all.length(); end > 0 && sample.length() < SAMPLE_OF_TEXT; ) {
      int start = all.lastIndexOf('\n', end - 1) + 1;
      String line = all.substring(Math.max(start, end - SAMPLE_OF_TEXT), end);
      boolean sentence = Sentences.isOne(line, MOST_CELLS_IN_SENTENCE);
      if (!sentence || !afterSentence) {
        sample.insert(0, sentence ? SENTENCES : line + "\n");
      }
      afterSentence = sentence;
      end = start - 1;
    }
    return text.withText(sample.toString());
  }

  /** The shape of the boards in the first lines of a file. */
  public Shape choose(String sample) {
    return choose(shape -> Texts.boardsIn(sample, shape));
  }

  /**
   * A refusal in better words, if the first lines of the file have boards of another size or with
   * other symbols.
   */
  public UnaryOperator<Fault> adviceOn(String sample, boolean sizeWasFound) {
    int size = asked.alphabet().size();
    int large = sideOverLimit(sample);
    if (large > 0) {
      return fault ->
          fault.retold(
              fault.place(),
              "this looks like a "
                  + large
                  + "x"
                  + large
                  + " board, and 25x25 is the largest that can be checked",
              "");
    }
    Shape other = sizeWasFound ? asked : choose(sample);
    int side = other.alphabet().size();
    if (cellsRead(Texts.boardsIn(sample, asked), asked) * 4 > asked.cells() * 3L
        || other.alphabet().symbols().equals(asked.alphabet().symbols())) {
      return fault -> fault;
    }

    List<Board> boards = Texts.boardsIn(sample, other);
    boolean mostlyGood =
        boards.stream().filter(board -> !board.isMalformed()).count() * 2 > boards.size();
    if (side == size && mostlyGood) {
      return fault ->
          fault.advising(
              "; if the symbols are "
                  + String.join("", other.alphabet().symbols())
                  + ", pass --size auto or --symbols");
    }
    boolean mostlyWhole = boards.stream().filter(Board::isWhole).count() * 2 >= boards.size();
    return fault ->
        mostlyGood || (mostlyWhole && OtherSizes.isLikely(side, size))
            ? OtherSizes.misfit(fault.kind(), fault.place(), side, size)
            : fault;
  }

  /** The side of a square of numbers that go over 25, or 0. */
  private static int sideOverLimit(String sample) {
    List<List<String>> rows =
        Stream.of(sample.split("[\\[\\]\n]", -1))
            .map(Tokens::of)
            .filter(
                row ->
                    row.size() > Shape.LARGEST_SIDE
                        && row.stream().allMatch(cell -> cell.matches("\\d\\d?|[._-]")))
            .toList();
    int side = rows.isEmpty() ? 0 : rows.get(0).size();
    return rows.size() >= side
            && rows.stream().anyMatch(row -> row.contains(Integer.toString(side)))
        ? side
        : 0;
  }

  /** Whether 0 is a symbol of a hexadoku: some board has an F, and none too many zeros. */
  private static boolean countsFromZero(List<Board> boards) {
    List<Grid> grids =
        boards.stream().flatMap(board -> board.grids().stream()).map(PlacedGrid::grid).toList();
    long zeros = grids.stream().mapToLong(grid -> count(grid, 1)).max().orElse(0);
    return zeros > 0 && zeros <= 2 * 16 && grids.stream().anyMatch(grid -> count(grid, 16) > 0);
  }

  private static long count(Grid grid, int value) {
    return Arrays.stream(grid.toArray())
        .flatMapToInt(Arrays::stream)
        .filter(own -> own == value)
        .count();
  }

  /** A bad cell or row costs double, so that a board read at the wrong size scores nothing. */
  private static long cellsRead(List<Board> boards, Shape shape) {
    long total = 0;
    for (Board board : boards) {
      long cells = shape.cells();
      for (Fault fault : board.faults()) {
        cells -=
            switch (fault.kind()) {
              case BAD_CELL -> fault.cells().isEmpty() ? shape.cells() : 2;
              case ROW_LENGTH -> fault.ambiguous() ? shape.cells() : 2L * shape.alphabet().size();
              default -> shape.cells();
            };
      }
      total += Math.max(0, cells);
    }
    return total;
  }
}
