package org.sudokuvalidator.input.grid;

import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.Role;
import org.sudokuvalidator.input.words.Names;

/**
 * Checks a board titled {@code Solution 2} against one titled {@code Puzzle 2} directly above it.
 * They still count as two boards.
 */
public final class TitledAnswers implements Consumer<Entry> {
  private static final Pattern ANSWER =
      Pattern.compile("(?i)\\W*+(?:solution|answer|solved)s?+(?!\\p{L})");

  /**
   * The 2 of {@code Puzzle #2} or {@code Solution to puzzle 2}, but not of {@code Solution (2 ms)}.
   */
  private static final Pattern NUMBER =
      Pattern.compile(
          "(?i)\\W*+\\p{L}++(?:\\W++(?:to|for|of|no|puzzle|grid|board|sudoku)\\b)*+[ #:._-]*+0*(\\d++)(?! ?m?s\\b|\\.\\d)");

  private final Consumer<Entry> out;
  private @Nullable Board last;

  public TitledAnswers(Consumer<Entry> out) {
    this.out = out;
  }

  public static boolean isAnswer(String title) {
    return !title.isEmpty() && ANSWER.matcher(title).lookingAt();
  }

  @Override
  public void accept(Entry entry) {
    if (entry instanceof Board board) {
      out.accept(
          last != null && answers(board, last)
              ? Board.joined(board.start(), List.of(last.as(Role.CLUES), board.as(Role.ANSWER)))
                  .called(board.id())
              : board);
      last = board;
    } else {
      out.accept(entry);
    }
  }

  private static boolean answers(Board board, Board puzzle) {
    if (!isAnswer(board.id())
        || !Names.isPuzzle(puzzle.id())
        || board.grids().size() != 1
        || puzzle.grids().size() != 1) {
      return false;
    }
    Matcher own = NUMBER.matcher(board.id());
    Matcher other = NUMBER.matcher(puzzle.id());
    return !own.lookingAt() || !other.lookingAt() || own.group(1).equals(other.group(1));
  }
}
