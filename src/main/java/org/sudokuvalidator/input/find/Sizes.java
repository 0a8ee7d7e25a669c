package org.sudokuvalidator.input.find;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Shape;
import org.sudokuvalidator.input.words.Tokens;

/**
 * Finds the size and the symbols of boards by trying each: the one that reads the most cells wins.
 */
public final class Sizes {
  /** The most likely first, since the first that reads everything ends the search. */
  private static final List<Integer> SIDES =
      List.of(9, 4, 6, 16, 25, 12, 8, 10, 14, 15, 18, 20, 21, 22, 24);

  private static final int LARGEST = 25;
  private static final int LONGEST_ROW = 2000;
  private static final String HEXADECIMAL = "0123456789ABCDEF";
  private static final String LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXY";

  /** Reads a small sample. What it cannot read gives no boards. */
  public interface Trial {
    List<Board> read(ReadOptions options);
  }

  private Sizes() {}

  /** The options that fit a sample best. If none fits, the size stays as it is. */
  public static ReadOptions choose(ReadOptions options, Trial trial) {
    ReadOptions best = options.with(options.shape());
    long most = 0;
    for (int side : sides(options)) {
      for (String symbols : side == 16 ? List.of(HEXADECIMAL, "", LETTERS) : List.of("", LETTERS)) {
        ReadOptions tried = with(options, side, symbols);
        List<Board> boards = tried == null ? List.of() : trial.read(tried);
        long cells =
            symbols.equals(HEXADECIMAL) && !countsFromZero(boards) ? 0 : cellsRead(boards, side);
        if (tried != null && cells > most) {
          if (boards.stream().noneMatch(Board::isMalformed)) {
            return tried;
          }
          best = tried;
          most = cells;
        }
      }
    }
    return best;
  }

  /**
   * The sizes to look for in prose, in order. A 16x16 comes before a 4x4, since a sparse row of it
   * looks like a whole 4x4 on one line.
   */
  static List<ReadOptions> forProse(ReadOptions options) {
    return sides(options).stream()
        .sorted(Comparator.comparing(side -> side != 9 && side != 16))
        .map(side -> with(options, side, ""))
        .filter(Objects::nonNull)
        .toList();
  }

  /**
   * Advice for a refusal, if the sample is of another size or has other symbols; else empty.
   *
   * @param rows the pieces of the sample that would be rows of a board that is too large to read
   */
  public static String hint(ReadOptions options, Trial trial, Stream<String> rows) {
    int large = sideOverLimit(rows);
    if (large > 0) {
      return "; this looks like a "
          + large
          + "x"
          + large
          + " board, and 25x25 is the largest that can be checked";
    }
    if (options.autoSize()
        || cellsRead(trial.read(options), options.size()) * 4 > options.cells() * 3L) {
      return "";
    }
    ReadOptions other = choose(options, trial);
    int side = other.size();
    // A 9x9 that has lost its empty last row or column reads as a damaged 8x8.
    if (side == options.size() - 1 && trial.read(other).stream().allMatch(Board::isMalformed)) {
      return "";
    }
    if (side != options.size()) {
      return "; if the boards are "
          + side
          + "x"
          + side
          + ", pass --size auto"
          + (other.alphabet().hasUsualSymbols() ? " or --size " + side : "");
    }
    return other.alphabet().symbols().equals(options.alphabet().symbols())
        ? ""
        : "; if the symbols are "
            + String.join("", other.alphabet().symbols())
            + ", pass --size auto or --symbols";
  }

  /**
   * The side of a square of numbers larger than 25x25, or 0. Some number must be over 25, since 81
   * rows of 81 digits may be a list of 9x9 boards.
   */
  private static int sideOverLimit(Stream<String> rows) {
    List<List<String>> numbers =
        rows.filter(row -> row.length() < LONGEST_ROW)
            .map(Tokens::of)
            .filter(
                row ->
                    row.size() > LARGEST
                        && row.stream().allMatch(cell -> cell.matches("\\d\\d?|[._-]")))
            .toList();
    int side = numbers.isEmpty() ? 0 : numbers.get(0).size();
    boolean square = numbers.size() >= side && numbers.stream().allMatch(row -> row.size() == side);
    return square
            && numbers.stream()
                .flatMap(List::stream)
                .anyMatch(cell -> Tokens.isDigits(cell) && Integer.parseInt(cell) > LARGEST)
        ? side
        : 0;
  }

  private static List<Integer> sides(ReadOptions options) {
    if (!options.alphabet().hasUsualSymbols()) {
      return List.of();
    }
    return options.variants().isJigsaw()
        ? Stream.concat(SIDES.stream(), Stream.of(5, 7, 11, 13, 17, 19, 23)).toList()
        : SIDES;
  }

  private static @Nullable ReadOptions with(ReadOptions options, int side, String symbols) {
    try {
      return options.with(
          Shape.squarest(
                  options
                      .alphabet()
                      .with(side, symbols.isEmpty() ? null : symbols.substring(0, side)))
              .withCommonMarks(options.shape().commonMarks()));
    } catch (IllegalArgumentException namedBlankIsASymbol) {
      return null;
    }
  }

  /** Whether 0 is a symbol of a hexadoku: some board has an F, and too few zeros for blanks. */
  private static boolean countsFromZero(List<Board> boards) {
    List<int[]> grids =
        boards.stream()
            .flatMap(board -> board.grids().stream())
            .map(
                grid -> Arrays.stream(grid.grid().toArray()).flatMapToInt(Arrays::stream).toArray())
            .toList();
    LongSummaryStatistics zeros =
        grids.stream()
            .mapToLong(values -> Arrays.stream(values).filter(value -> value == 1).count())
            .summaryStatistics();
    return zeros.getMax() > 0
        && zeros.getMax() <= 2 * 16
        && grids.stream().flatMapToInt(Arrays::stream).anyMatch(value -> value == 16);
  }

  /**
   * Scores a trial by the cells it read. A bad cell or row costs double, so that a board read at
   * the wrong size scores nothing.
   */
  private static long cellsRead(List<Board> boards, int side) {
    long total = 0;
    for (Board board : boards) {
      long cells = (long) side * side * Math.max(1, board.grids().size());
      for (Fault fault : board.faults()) {
        cells -=
            switch (fault.kind()) {
              case BAD_CELL -> fault.cells().isEmpty() ? cells : 2;
              case ROW_LENGTH -> fault.ambiguous() ? cells : 2L * side;
              default -> (long) side * side;
            };
      }
      total += Math.max(0, cells);
    }
    return total;
  }
}
