package org.sudokuvalidator.check;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.check.board.BoardChecker;
import org.sudokuvalidator.check.board.Ledger;
import org.sudokuvalidator.check.board.Settings;
import org.sudokuvalidator.check.join.Join;
import org.sudokuvalidator.core.Grid;
import org.sudokuvalidator.core.Mode;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.PlacedGrid;
import org.sudokuvalidator.input.board.Role;
import org.sudokuvalidator.input.places.Place;
import org.sudokuvalidator.input.places.Span;
import org.sudokuvalidator.result.BoardResult;
import org.sudokuvalidator.result.Mark;
import org.sudokuvalidator.result.Problem;
import org.sudokuvalidator.result.Shown;
import org.sudokuvalidator.result.Status;

/**
 * Scores the attempts of one file. The rules and the clues alone say whether an attempt is right,
 * since a puzzle may have several solutions. A key only says how much of a wrong one is right.
 */
final class Marker {
  private final Settings settings;
  private final Ledger ledger;

  // The puzzle and key of the last attempt, which the next attempt may share.
  private Board.@Nullable Task task;
  private @Nullable Board givens;
  private @Nullable Board puzzle;
  private @Nullable PlacedGrid key;
  private long number;

  Marker(Settings settings, Ledger ledger) {
    this.settings = settings;
    this.ledger = ledger;
  }

  /**
   * Checks an attempt and enters it in the ledger. Its puzzle and its key come from the joins if
   * they are in other files, and else from its own record.
   */
  @SuppressWarnings("ReferenceEquality") // The attempts of one record share one task.
  void add(Board attempt, Join puzzles, Join keys) throws FileFault, IOException {
    if (attempt.task() == null || attempt.task() != task) {
      start(attempt, puzzles, keys);
    }
    Board joined = puzzles.requiring(givens, attempt);
    Board checked =
        puzzle != null || joined.isMalformed()
            ? joined
            : joined.spoiltBy(
                new Fault(
                        Fault.Kind.NO_PUZZLE,
                        attempt.start(),
                        "this board has no puzzle to be scored against; put its puzzle beside it")
                    .advising(", or pass --puzzle or --givens"));
    BoardResult result = BoardChecker.check(checked, givens, settings);
    int blanks = blanksOf(puzzle);
    ledger.add(
        result.marked(
            new Mark(
                puzzle == null ? 0 : number,
                blanks,
                correct(checked, result, blanks),
                key != null)));
  }

  /** Counts an answer that is not there, as a failed attempt if there is a score. */
  void addFailure(Fault why, String id, long puzzleNumber, @Nullable Board ofPuzzle)
      throws IOException {
    Span at = Span.of(Objects.requireNonNullElse(why.place(), new Place(0, 0, "")));
    BoardResult result =
        BoardChecker.check(Board.malformed(at, List.of(why)).called(id), null, settings);
    ledger.add(
        settings.score()
            ? result.marked(new Mark(puzzleNumber, blanksOf(ofPuzzle), Mark.UNKNOWN, false))
            : result);
  }

  private void start(Board attempt, Join puzzles, Join keys) throws FileFault, IOException {
    Board.Task next = attempt.task();
    task = next;
    givens = puzzles.partnerOf(attempt);
    PlacedGrid saved = attempt.puzzle();
    puzzle =
        givens != null
            ? givens
            : next != null
                ? next.puzzle()
                : saved == null ? null : attempt.withGrids(List.of(saved));
    number =
        givens != null
            ? puzzles.number()
            : next != null && next.number() > 0 ? next.number() : number + (puzzle == null ? 0 : 1);
    // A key belongs to the puzzle, whatever the answer is called.
    Board fromFile = keys.partnerOf(bearerOfId(attempt, puzzles));
    Board own = settings.sideFiles().key() != null || next == null ? fromFile : next.key();
    key = null;
    if (own != null && puzzle != null && !puzzle.isMalformed()) {
      Fault bad = badKey(own, puzzle.under(attempt.variants()), settings);
      if (bad == null) {
        key = own.main();
      } else {
        ledger.add(
            fromFile == null
                ? bad
                : bad.retold(
                    attempt.start(),
                    "in " + keys.name() + " on line " + bad.line() + ", " + bad.message(),
                    ""));
      }
    }
  }

  /**
   * The board whose id finds the key: the puzzle, if it is one of many and has an id; else the
   * attempt.
   */
  private Board bearerOfId(Board attempt, Join puzzles) {
    return givens != null && puzzles.only() == null && !givens.id().isEmpty() ? givens : attempt;
  }

  /** The fault of a key that does not solve its puzzle, or null. */
  static @Nullable Fault badKey(Board key, Board puzzle, Settings settings) {
    Board pair =
        key.isMalformed()
            ? key
            : Board.of(key.at(), List.of(puzzle.main().as(Role.CLUES), key.main().as(Role.ANSWER)))
                .under(puzzle.variants())
                .under(key.variants());
    List<Problem> problems = BoardChecker.check(pair, null, settings.in(Mode.COMPLETE)).problems();
    return problems.isEmpty()
        ? null
        : new Fault(
            Fault.Kind.BAD_KEY,
            problems.get(0).place(),
            "the key does not solve its puzzle ("
                + problems.get(0).message()
                + "), so it is not used; correct it");
  }

  private int correct(Board attempt, BoardResult result, int blanks) {
    if (result.status() == Status.VALID && result.shown() == Shown.SOLVED) {
      return blanks;
    }
    if (result.status() == Status.MALFORMED || key == null || puzzle == null) {
      return Mark.UNKNOWN;
    }
    // Count the cells that match the key, less the clues, to get the correctly filled blanks.
    return key.cluesKeptBy(attempt.main()) - puzzle.main().cluesKeptBy(attempt.main());
  }

  private static int blanksOf(@Nullable Board puzzle) {
    Grid grid = puzzle == null || puzzle.isMalformed() ? null : puzzle.main().grid();
    return grid == null ? Mark.UNKNOWN : grid.size() * grid.size() - grid.filledCells();
  }
}
