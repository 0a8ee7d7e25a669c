package org.sudokuvalidator.input.grid;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.sudokuvalidator.core.Cell;
import org.sudokuvalidator.core.Grid;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.board.PlacedGrid;
import org.sudokuvalidator.input.board.Role;
import org.sudokuvalidator.input.words.Names;

/**
 * Checks a board titled {@code Solution 2} against one titled {@code Puzzle 2} above it. They still
 * count as two boards.
 */
public final class TitledAnswers implements Consumer<Entry> {
  private static final int MOST_PUZZLES = 1000;
  private static final Pattern ANSWER =
      Pattern.compile("(?i)\\W*+(?:solution|answer|solved)s?+(?!\\p{L})");

  /** One word and perhaps a number, as in {@code ## Solution 2} or {@code **Puzzle:**}. */
  private static final Pattern HEADING = Pattern.compile("\\W*+\\p{L}++\\W*+\\d*+\\W*+");

  /**
   * The 2 of {@code Puzzle #2} or {@code Solution to puzzle 2}, but not of {@code Solution (2 ms)}.
   */
  private static final Pattern NUMBER =
      Pattern.compile(
          "(?i)\\W*+\\p{L}++(?:\\W++(?:to|for|of|no|puzzle|grid|board|sudoku)\\b)*+[ #:._-]*+0*(\\d++)(?! ?m?s\\b|\\.\\d)");

  private final Consumer<Entry> out;

  /** The last puzzles that followed each other, the newest first. An answer key comes after all. */
  private final Deque<Puzzle> puzzles = new ArrayDeque<>();

  private boolean answered;

  /** The heading above the next board, which outranks a line such as {@code Level: easy}. */
  private String heading = "";

  /** The number is that in its title, or empty. */
  private record Puzzle(PlacedGrid clues, String number) {}

  public TitledAnswers(Consumer<Entry> out) {
    this.out = out;
  }

  public static boolean isAnswer(String title) {
    return !title.isEmpty() && ANSWER.matcher(title).lookingAt();
  }

  private static boolean isHeading(String title) {
    return HEADING.matcher(title).matches() && Names.isBoard(title);
  }

  @Override
  public void accept(Entry entry) {
    if (entry instanceof PassedOver part && isHeading(part.text())) {
      heading = part.text();
    }
    out.accept(entry instanceof Board board ? paired(board) : entry);
  }

  /** Whether the next board can be neither one of a pair nor between the two. */
  boolean isAtRest() {
    return heading.isEmpty() && puzzles.isEmpty();
  }

  private Board paired(Board board) {
    String title = heading.isEmpty() || isHeading(board.id()) ? board.id() : heading;
    heading = "";
    if (isAnswer(title)) {
      answered = true;
      return board.grids().size() == 1 ? withItsPuzzle(board, numberIn(title)) : board;
    }
    boolean puzzle = Names.isPuzzle(title) && board.grids().size() == 1;
    if (answered || !puzzle) {
      puzzles.clear();
    }
    answered = false;
    if (puzzle) {
      puzzles.addFirst(new Puzzle(board.main().cluesOnly(), numberIn(title)));
    }
    if (puzzles.size() > MOST_PUZZLES) {
      puzzles.removeLast();
    }
    return board;
  }

  /** Where the numbers do not say which puzzle is meant, it is the one that fits best. */
  private Board withItsPuzzle(Board answer, String number) {
    return puzzles.stream()
        .filter(
            puzzle -> number.isEmpty() || puzzle.number.isEmpty() || number.equals(puzzle.number))
        .map(Puzzle::clues)
        .min(Comparator.comparingLong(puzzle -> changedClues(puzzle, answer)))
        .map(
            puzzle ->
                Board.of(answer.start(), List.of(puzzle, answer.main().as(Role.ANSWER)))
                    .called(answer.id()))
        .orElse(answer);
  }

  private static long changedClues(PlacedGrid puzzle, Board answer) {
    Grid grid = answer.main().grid();
    return IntStream.range(0, grid.size() * grid.size())
        .mapToObj(index -> new Cell(index / grid.size(), index % grid.size()))
        .filter(
            cell ->
                puzzle.grid().valueAt(cell) != 0
                    && puzzle.grid().valueAt(cell) != grid.valueAt(cell))
        .count();
  }

  private static String numberIn(String title) {
    Matcher number = NUMBER.matcher(title);
    return number.lookingAt() ? number.group(1) : "";
  }
}
