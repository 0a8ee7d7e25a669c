package org.sudokuvalidator.input.sequence;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Role;
import org.sudokuvalidator.input.places.Extent;

/**
 * Turns what {@link Pairs} decides into the boards that are checked. A pair is two boards, and the
 * second has both grids. But it is one under {@code --givens}, {@code --answer} or {@code --score}.
 */
final class Outcomes {
  private static final int MOST_TITLES_LISTED = 20;

  private final ReadOptions.Chosen chosen;
  private final boolean puzzlesOnly;
  private final boolean pairIsOneBoard;

  /** Whether a board that stands alone must be complete, so that a puzzle must be known as one. */
  private final boolean answersExpected;

  private final Consumer<Entry> out;

  /** Puzzles that are not passed on until it is known whether the file has pairs. */
  private final Deque<Found> undecided = new ArrayDeque<>();

  private final Set<String> titlesSeen = new LinkedHashSet<>();
  private final Set<Title.Says> saidSoFar = EnumSet.noneOf(Title.Says.class);
  private boolean hasRecords;
  private boolean toldOfTooMany;

  Outcomes(ReadOptions options, Consumer<Entry> out) {
    this.out = out;
    chosen = options.chosen();
    puzzlesOnly = options.puzzlesOnly();
    pairIsOneBoard = chosen.givens() || chosen.score() || !chosen.answer().isEmpty();
    answersExpected = options.expectsAnswers();
  }

  /** Takes an entry that is not of the sequence. */
  void other(Entry entry) {
    if (entry instanceof Board) {
      hasRecords = true;
      decide(Role.PLAIN);
    }
    out.accept(entry);
  }

  void note(Title title) {
    saidSoFar.add(title.says());
    if (chosen.namesBoards()
        && !title.text().isEmpty()
        && titlesSeen.size() <= MOST_TITLES_LISTED) {
      titlesSeen.add(title.text());
    }
  }

  /**
   * Refuses a sequence that lacks a label which the user named, and says whether it has them all.
   */
  boolean requireNamedLabels() {
    String lacking = labelNotSeen();
    if (lacking.isEmpty() || saidSoFar.isEmpty() || hasRecords) {
      return true;
    }
    out.accept(Fault.noSuchLabel(lacking, titlesSeen, null));
    return false;
  }

  private String labelNotSeen() {
    if (!chosen.puzzle().isEmpty() && !saidSoFar.contains(Title.Says.NAMED_PUZZLE)) {
      return chosen.puzzle();
    }
    return saidSoFar.contains(Title.Says.NAMED_ANSWER) ? "" : chosen.answer();
  }

  /** Such as a board under {@code Hint:} with {@code --answer Output}. It counts only if wrong. */
  private boolean isOutsideNamedLabels(Found found) {
    boolean scoresAnyAnswer = chosen.score() && chosen.answer().isEmpty();
    return chosen.namesBoards() && !found.says().isNamed() && !scoresAnyAnswer;
  }

  /** Takes a board that is of no pair. */
  void alone(Found found) {
    decide(Role.PLAIN);
    mention(found);
    Board board =
        found.says().isAnswer() && !puzzlesOnly ? found.board().as(Role.ANSWER) : found.board();
    if (isOutsideNamedLabels(found)) {
      board = found.board().as(Role.OTHER_PUZZLE).standing(Board.Standing.UNASKED);
    } else if (found.says() == Title.Says.NAMED_ANSWER && !chosen.puzzle().isEmpty()) {
      board = withoutPuzzle(board);
    }
    out.accept(board);
  }

  /** Takes a step that another follows. It may have blanks, and is no attempt. */
  void step(Found found) {
    decide(Role.PUZZLE);
    mention(found);
    if (!puzzlesOnly) {
      out.accept(
          found
              .board()
              .as(Role.PUZZLE)
              .standing(pairIsOneBoard ? Board.Standing.UNASKED : Board.Standing.CERTAIN));
    }
  }

  void emptyGrid(Found found) {
    if (pairIsOneBoard && !chosen.givens()) {
      step(found);
    } else {
      alone(found);
    }
  }

  void savedGame(Found puzzle, Found state) {
    Board both =
        Board.joined(puzzle.board().at(), List.of(puzzle.board().as(Role.PUZZLE), state.board()));
    other(
        puzzlesOnly
            ? puzzle.board()
            : both.called(puzzle.board().id()).spanning(linesOf(puzzle.board(), state.board())));
  }

  /** Takes a puzzle that starts to wait. */
  void puzzle(Waiting.Half half, boolean hasPairs) {
    if (half.taken) {
      alone(half.found);
    } else if (!pairIsOneBoard && answersExpected && !hasPairs) {
      undecided.add(half.found);
    } else if (!pairIsOneBoard) {
      out.accept(
          hasPairs && !puzzlesOnly ? half.found.board().as(Role.PUZZLE) : half.found.board());
    }
  }

  /** Takes a full board that starts to wait for its puzzle. */
  void firstHalf(Waiting.Half half, boolean puzzleToCome) {
    half.held = (pairIsOneBoard || puzzlesOnly) && puzzleToCome && !half.taken;
    if (half.taken) {
      alone(half.found);
    } else if (!half.held) {
      alone(half.found.withoutHeading());
    }
  }

  void pair(Waiting.Half puzzle, Found answer, Board.Standing standing) {
    decide(Role.PUZZLE);
    if (!puzzlesOnly) {
      out.accept(
          joined(puzzle, pairIsOneBoard ? Role.PUZZLE : Role.CLUES, answer.board())
              .standing(standing));
    }
  }

  void puzzleAfterAnswer(Waiting.Half puzzle, Waiting.Half answer, Board.Standing standing) {
    out.accept(
        puzzlesOnly
            ? puzzle.found.board()
            : joined(puzzle, Role.PUZZLE, answer.found.board()).standing(standing));
  }

  private Board joined(Waiting.Half half, Role role, Board answer) {
    Board puzzle = half.found.board();
    if (chosen.score() && half.task == null) {
      half.task = new Board.Task(puzzle, null, half.ordinal);
    }
    return Board.joined(answer.at(), List.of(puzzle.as(role), answer.as(Role.ANSWER)))
        .called(answer.id().isEmpty() ? puzzle.id() : answer.id())
        .under(puzzle.variants())
        .under(answer.variants())
        .spanning(linesOf(puzzle, answer))
        .attempting(half.task);
  }

  private static List<Extent> linesOf(Board one, Board other) {
    List<Extent> lines = new ArrayList<>(one.lines());
    lines.addAll(other.lines());
    return lines;
  }

  /** Takes the reference solution of a puzzle, under {@code --score}. */
  void key(Found key, Waiting.Half puzzle) {
    if (puzzle.task == null) {
      puzzle.task = new Board.Task(puzzle.found.board(), key.board(), puzzle.ordinal);
    }
  }

  /** Takes a puzzle that waited in vain, or any board that waited when there were too many. */
  void unanswered(Waiting.Half half, boolean hasPairs) {
    Board puzzle = half.found.board();
    decide(Role.PLAIN);
    if (hasPairs && !puzzlesOnly) {
      Board missing =
          Board.malformed(
              Fault.Kind.MISSING_BOARD, puzzle.at(), "this puzzle has no answer; add one after it");
      out.accept(
          joined(
              half,
              Role.PUZZLE,
              pairIsOneBoard ? missing : missing.advising(Board.Standing.TAKEN_AS_ANSWER.cure())));
    } else if (pairIsOneBoard && (half.held || !puzzle.isFull())) {
      alone(half.found);
    } else {
      mention(half.found);
    }
  }

  /** Takes a full board that no puzzle came for. */
  void unclaimed(Waiting.Half half, boolean othersHavePuzzles) {
    if (othersHavePuzzles && !puzzlesOnly) {
      out.accept(withoutPuzzle(half.found.board()));
    } else if (half.held) {
      alone(half.found);
    } else {
      mention(half.found);
    }
  }

  private static Board withoutPuzzle(Board answer) {
    return answer.spoiltBy(
        new Fault(
            Fault.Kind.NO_PUZZLE,
            answer.start(),
            "this answer has no puzzle to go with it; add the puzzle before it"));
  }

  void tooMany(Found found) {
    if (!toldOfTooMany && !puzzlesOnly) {
      toldOfTooMany = true;
      out.accept(
          new Fault(
                  Fault.Kind.BOARD_COUNT,
                  found.board().start(),
                  "over 100,000 boards wait for the other half of their pair, so none was compared; put the puzzles in a file of their own")
              .advising(", and pass it as --givens"));
    }
  }

  void finish() {
    decide(Role.PLAIN);
  }

  private void decide(Role role) {
    while (!undecided.isEmpty()) {
      out.accept(undecided.remove().board().as(role));
    }
  }

  /** Reports a title that turned out to label no pair. */
  private void mention(Found found) {
    if (found.heading() != null) {
      out.accept(found.heading());
    }
  }
}
