package org.sudokuvalidator.input.pairs;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.Place;
import org.sudokuvalidator.input.board.Role;

/** A board that a later one may answer. */
final class Puzzle {
  final Label label;
  final TitleQueue.@Nullable Title title;

  /** Its number among the puzzles of its file. */
  final long number;

  /** Whether it is held back, so that it and its answer can be counted as one board. */
  final boolean held;

  Board board;
  boolean answered;

  /** Under {@code --score}, the answer with a key's label that has come for it. */
  @Nullable Board key;

  Puzzle(Board board, Label label, TitleQueue.@Nullable Title title, long number, boolean held) {
    this.board = board;
    this.label = label;
    this.title = title;
    this.number = number;
    this.held = held;
  }

  void forgetPlaces() {
    if (!board.isMalformed()) {
      board = board.withGrids(List.of(board.main().cluesOnly().as(board.main().role())));
    }
  }

  /**
   * An answer with this puzzle's clues attached. A puzzle that was held back is checked with it.
   */
  Board with(Board answer) {
    Board pair =
        held
            ? Board.joined(answer.start(), List.of(board.as(Role.PUZZLE), answer))
            : board.isMalformed() || answer.isMalformed()
                ? answer
                : Board.of(answer.start(), List.of(board.main().cluesOnly(), answer.main()));
    return pair.under(board.variants())
        .under(answer.variants())
        .called(answer.id().isEmpty() ? board.id() : answer.id())
        .attempting(new Board.Task(board, key, number));
  }

  Board missingAnswer(Place place, String cause) {
    return with(Board.malformed(Fault.Kind.MISSING_BOARD, place, cause));
  }
}
