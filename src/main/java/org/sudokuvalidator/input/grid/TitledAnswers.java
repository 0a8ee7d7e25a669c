package org.sudokuvalidator.input.grid;

import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.PassedOver;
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

  /** Such as {@code Difficulty: easy}, which may stand between a caption and its board. */
  private static final Pattern DETAIL = Pattern.compile("\\p{L}[^:]*+: *+\\S");

  private final Consumer<Entry> out;
  private @Nullable Board last;
  private String lastCaption = "";

  /** The title that says what the next board is; empty if there has been none. */
  private String caption = "";

  public TitledAnswers(Consumer<Entry> out) {
    this.out = out;
  }

  public static boolean isAnswer(String title) {
    return !title.isEmpty() && ANSWER.matcher(title).lookingAt();
  }

  @Override
  public void accept(Entry entry) {
    if (entry instanceof Board board) {
      String own = isCaption(board.id()) ? board.id() : caption;
      out.accept(
          last != null
                  && last.grids().size() == 1
                  && board.grids().size() == 1
                  && answers(own, lastCaption)
              ? Board.joined(board.start(), List.of(last.as(Role.CLUES), board.as(Role.ANSWER)))
                  .called(board.id())
              : board);
      last = board;
      lastCaption = own;
      caption = "";
      return;
    }
    if (entry instanceof PassedOver part && part.isSaid() && isCaption(part.text())) {
      caption = part.text();
    }
    out.accept(entry);
  }

  private static boolean isCaption(String title) {
    return !DETAIL.matcher(title).lookingAt() || isAnswer(title) || Names.isPuzzle(title);
  }

  private static boolean answers(String caption, String above) {
    if (!isAnswer(caption) || !Names.isPuzzle(above)) {
      return false;
    }
    Matcher own = NUMBER.matcher(caption);
    Matcher other = NUMBER.matcher(above);
    return !own.lookingAt() || !other.lookingAt() || own.group(1).equals(other.group(1));
  }
}
