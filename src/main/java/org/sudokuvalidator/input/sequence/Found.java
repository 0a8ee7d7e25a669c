package org.sudokuvalidator.input.sequence;

import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.board.PlacedGrid;
import org.sudokuvalidator.input.places.Span;
import org.sudokuvalidator.input.words.Vocabulary;

/**
 * A board of a sequence, before it is known what it is for.
 *
 * @param heading the line of its title, to report as passed over unless the board is of a pair
 */
public record Found(Board board, Title title, Kind kind, @Nullable PassedOver heading)
    implements Entry {
  static final String FAILURE =
      "these words report a failure where an answer should be; put the answer here";

  /** What the board was read from. */
  public enum Kind {
    BOARD,
    /** A record with just this board. Records of one list never answer each other. */
    RECORD,
    /** Words that stand for an answer that is not there. */
    MISSING
  }

  public Found(Board board, Title title) {
    this(board, title, Kind.BOARD, null);
  }

  /** Stands for the board that some words, an empty sheet or an empty list should have been. */
  public static Found missing(Span at, Title title, String message) {
    return new Found(
        Board.malformed(Fault.Kind.MISSING_BOARD, at, message).called(title.text()),
        title,
        Kind.MISSING,
        null);
  }

  PlacedGrid grid() {
    return board.main();
  }

  Title.Says says() {
    return title.says();
  }

  boolean isTitledLike(Found other) {
    return title.isLike(other.title);
  }

  boolean titleMeans(Vocabulary.Meaning meaning) {
    return Vocabulary.ofName(title.text()) == meaning;
  }

  /** Whether it is a second answer beside another, as {@code Expected:} is after {@code Got:}. */
  boolean isRivalOf(Found answer) {
    return board.isFull() && !isTitledLike(answer);
  }

  Found withoutHeading() {
    return new Found(board, title, kind, null);
  }

  public Found with(Board other) {
    return new Found(other, title, kind, heading);
  }
}
