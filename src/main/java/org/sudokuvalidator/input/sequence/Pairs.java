package org.sudokuvalidator.input.sequence;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.words.Vocabulary;

/**
 * Decides which board of a sequence answers which. An unfinished board is a puzzle, and waits. Once
 * a full board shows that the file has pairs, every full board is an answer, however wrong, and
 * every puzzle needs one.
 */
public final class Pairs implements Consumer<Entry> {
  private final ReadOptions.Chosen chosen;
  private final Outcomes out;
  private final Window window = new Window();
  private final Waiting puzzles = new Waiting();

  /** The full boards at the start of a file, which a generator writes before their puzzles. */
  private final Waiting solutions = new Waiting();

  private boolean hasSequence;
  private boolean hasPairs;
  private boolean solutionsComeFirst;
  private long ordinal;

  /** The puzzle that was last answered, which further answers belong to. */
  private Waiting.@Nullable Half answered;

  /** The first and the last board that waited when there were too many. */
  private List<Found> overflow = List.of();

  /** Gives each board with its puzzle, and passes all other entries on in their order. */
  public Pairs(ReadOptions options, Consumer<Entry> out) {
    chosen = options.chosen();
    this.out = new Outcomes(options, out);
    hasPairs = (chosen.score() || !chosen.answer().isEmpty()) && !chosen.noPairs();
  }

  @Override
  public void accept(Entry entry) {
    hasSequence |= entry instanceof Found;
    window.add(entry);
    release(false);
  }

  /** Whether any board has come that may pair with another. */
  public boolean hasSequence() {
    return hasSequence;
  }

  /** Ends the sequence. */
  public void finish() {
    release(true);
    if (out.requireNamedLabels()) {
      solutions.drain(solution -> out.unclaimed(solution, solutionsComeFirst));
      puzzles.drain(puzzle -> out.unanswered(puzzle, hasPairs));
    }
    out.finish();
  }

  private void release(boolean ended) {
    for (Entry entry = window.poll(ended); entry != null; entry = window.poll(ended)) {
      if (entry instanceof Found found) {
        out.note(found.title());
        route(found);
      } else {
        out.other(entry);
      }
    }
  }

  private void route(Found found) {
    Found next = window.next();
    if (next != null && next.says() == Title.Says.STATE && found.title().isSavedPuzzle()) {
      window.skipNext();
      out.savedGame(found, next);
    } else if (found.says() == Title.Says.STATE) {
      out.alone(
          found.with(
              Board.malformed(
                  Fault.Kind.ROW_COUNT,
                  found.board().at(),
                  "[State] has no [Puzzle] above it to check it against; add one")));
    } else if (found.says() == Title.Says.NAMED_PUZZLE && !chosen.skipsAnswers()) {
      puzzle(found);
    } else if (chosen.noPairs() || chosen.skipsAnswers() || isUnasked(found)) {
      out.alone(found);
    } else if (found.board().isMalformed()) {
      malformed(found);
    } else if (found.board().isFull() || found.says() == Title.Says.NAMED_ANSWER) {
      answerOrAlone(found);
    } else {
      unfinished(found);
    }
  }

  /** Whether a board is neither of the two that the user has named. */
  private boolean isUnasked(Found found) {
    boolean mayBePuzzle =
        chosen.puzzle().isEmpty() && found.board().isUnfinished() && puzzleOfStep(found) == null;
    return !chosen.answer().isEmpty()
        && !found.says().isNamed()
        && found.kind() != Found.Kind.MISSING
        && !mayBePuzzle;
  }

  /** A damaged board takes the place of an answer where one is due, so that the rest still pair. */
  private void malformed(Found found) {
    boolean isAnswer =
        hasPairs || found.kind() == Found.Kind.MISSING || found.says() != Title.Says.NOTHING;
    if (isAnswer && !puzzles.isEmpty() && !isTitledAsNextPuzzle(found)) {
      answer(found, puzzleFor(found), Board.Standing.CERTAIN);
    } else {
      answered = null;
      out.alone(found);
    }
  }

  /** Such as {@code Grid 02} while {@code Grid 01} waits. */
  private boolean isTitledAsNextPuzzle(Found found) {
    return !found.title().words().isEmpty() && found.isTitledLike(puzzles.last().found);
  }

  private void answerOrAlone(Found found) {
    if (!overflow.isEmpty()) {
      tooMany(
          found,
          showsPairs(found, overflow.get(0), overflow.get(1))
              && overflow.get(0).board().isUnfinished());
    } else if (!puzzles.isEmpty()
        && (hasPairs || showsPairs(found, puzzles.first().found, puzzles.last().found))) {
      hasPairs = true;
      answer(found, puzzleFor(found), guess(found, Board.Standing.TAKEN_AS_ANSWER));
    } else if (puzzles.isEmpty() && (ordinal == 0 || solutionsComeFirst) && !chosen.givens()) {
      firstHalf(found);
    } else if (puzzles.isEmpty() && answered != null && !chosen.givens()) {
      answer(found, answered, guess(found, Board.Standing.TAKEN_AS_ANSWER));
    } else {
      out.alone(found);
    }
  }

  /**
   * Whether a full board after some puzzles is an answer, and not one solved board in a collection.
   */
  private boolean showsPairs(Found full, Found first, Found last) {
    return full.says().isAnswer()
        || !full.isTitledLike(last)
        || (full.kind() != Found.Kind.RECORD
            && (fits(full, first) || fits(full, last) || window.isBalanced()));
  }

  private void unfinished(Found found) {
    Waiting.Half stepOf = puzzleOfStep(found);

    if (stepOf != null && goesOn(found, stepOf)) {
      out.step(found);
    } else if (isTitledAnswer(found) || (stepOf != null && countsAsAnswer(found, stepOf))) {
      Waiting.Half puzzle = puzzleOfUnfinishedAnswer(found, stepOf);
      hasPairs |= puzzle != null;
      if (puzzle == null) {
        out.alone(found);
      } else {
        answer(found, puzzle, guess(found, Board.Standing.TAKEN_AS_LAST_STEP));
      }
    } else if (chosen.givens() && !isTitledPuzzle(found)) {
      out.alone(found);
    } else {
      hasPairs |= chosen.givens();
      puzzle(found);
    }
  }

  /** {@code Solution:} titles an answer, and so does {@code Output:} while a puzzle waits. */
  private boolean isTitledAnswer(Found found) {
    return found.says().isAnswer() || (found.says() == Title.Says.OUTPUT && !puzzles.isEmpty());
  }

  /** A last step is where a solver gave up, as {@code After:} is under {@code Before:}. */
  private boolean countsAsAnswer(Found lastStep, Waiting.Half puzzle) {
    return hasPairs || !lastStep.isTitledLike(puzzle.found);
  }

  private Waiting.@Nullable Half puzzleOfUnfinishedAnswer(
      Found found, Waiting.@Nullable Half stepOf) {
    if (stepOf == null) {
      return puzzles.isEmpty() ? answered : puzzleFor(found);
    }
    // The number in "Solution 2" says more than the clues that the board keeps.
    return isTitledAnswer(found) && !stepOf.taken && !puzzles.isEmpty() ? puzzleFor(found) : stepOf;
  }

  /** The puzzle that an unfinished board is a step towards, or an echo of; or null. */
  private Waiting.@Nullable Half puzzleOfStep(Found found) {
    if (!puzzles.isEmpty() && isStep(found, puzzles.last())) {
      return puzzles.last();
    }
    if (puzzles.size() > 1 && isStep(found, puzzles.first())) {
      return puzzles.first();
    }
    boolean restatesAnswered =
        answered != null && !found.isTitledLike(answered.found) && fits(found, answered.found);
    return restatesAnswered ? answered : null;
  }

  private static boolean isStep(Found found, Waiting.Half half) {
    Found puzzle = half.found;
    if (!found.isTitledLike(puzzle)) {
      return fits(found, puzzle);
    }
    return found.kind() != Found.Kind.RECORD
        && !puzzle.board().isMalformed()
        && found.grid().grid().filledCells() > puzzle.grid().grid().filledCells()
        && found.grid().keeps(puzzle.grid());
  }

  /** Whether the next board is a further step, or the answer. A reference solution is neither. */
  private boolean goesOn(Found step, Waiting.Half puzzle) {
    Found next = window.next();
    if (next == null
        || next.board().isMalformed()
        || puzzle.taken
        || Vocabulary.titlesKey(next.title().words())) {
      return false;
    }
    if (step.says() == Title.Says.OUTPUT && next.says() == Title.Says.ANSWER) {
      return false;
    }
    return next.board().isFull()
        ? puzzleFor(next) == puzzle
        : isStep(next, puzzle) || next.says().isAnswer();
  }

  /** Under {@code --givens} every board is an answer, unless the titles say otherwise. */
  private boolean isTitledPuzzle(Found found) {
    Found other =
        window.ahead().stream().filter(next -> !next.isTitledLike(found)).findFirst().orElse(null);
    if (other == null) {
      return false;
    }
    if (found.title().words().isEmpty()) {
      // An untitled board, directly before one under "Solution:".
      return other.says() != Title.Says.NOTHING && other.equals(window.next());
    }
    // "Puzzle:", and later a title that is not just another word for that.
    return found.titleMeans(Vocabulary.Meaning.PUZZLE)
        && !Vocabulary.hasOnlyPuzzleWords(other.title().text());
  }

  private void puzzle(Found found) {
    if (!overflow.isEmpty()) {
      boolean due =
          overflow.get(0).board().isFull()
              && ordinal++ == 0
              && (overflow.get(0).says().isAnswer() || fits(overflow.get(0), found));
      overflow = List.of(overflow.get(0), found);
      tooMany(found, due);
      return;
    }
    if (ordinal++ == 0 && !solutions.isEmpty()) {
      solutionsComeFirst = startsPuzzlesOfSolutions(found);
      if (!solutionsComeFirst) {
        solutions.drain(solution -> out.unclaimed(solution, false));
      }
    }
    if (!solutions.isEmpty()) {
      hasPairs = true;
      Waiting.Half solution = solutions.partnerOf(found, half -> fits(half.found, found));
      solutions.take(solution);
      out.puzzleAfterAnswer(
          new Waiting.Half(found, ordinal),
          solution,
          guess(solution.found, Board.Standing.TAKEN_AS_ANSWER));
    } else if (found.board().isMalformed()
        || found.grid().grid().filledCells() > 0
        || found.says().isNamed()) {
      out.puzzle(wait(puzzles, found, ordinal), hasPairs);
    } else {
      // Any board answers an empty grid, so it needs none, and shows nothing.
      answered = new Waiting.Half(found, ordinal);
      answered.taken = true;
      out.emptyGrid(found);
    }
  }

  /** Whether the full boards above the first puzzle are answers, and no part of a collection. */
  private boolean startsPuzzlesOfSolutions(Found puzzle) {
    Found first = solutions.first().found;
    boolean ofOneList = puzzle.kind() == Found.Kind.RECORD && first.isTitledLike(puzzle);
    return first.says().isAnswer()
        || (!ofOneList && (fits(first, puzzle) || fits(solutions.last().found, puzzle)));
  }

  private void firstHalf(Found full) {
    boolean puzzleToCome = false;
    boolean isAnswer = false;
    for (Found next : window.ahead()) {
      if (next.board().isUnfinished()) {
        puzzleToCome = true;
        isAnswer = isAnswer || solutionsComeFirst || full.says().isAnswer() || fits(full, next);
      }
    }
    Found half =
        isAnswer ? full.with(full.board().standing(Board.Standing.BEFORE_ITS_PUZZLE)) : full;
    out.firstHalf(wait(solutions, half, 0), puzzleToCome);
  }

  private Waiting.Half wait(Waiting queue, Found found, long number) {
    if (queue.size() == Waiting.MOST) {
      overflow = List.of(queue.first().found, found);
      queue.drain(half -> out.unanswered(half, false));
      Waiting.Half last = new Waiting.Half(found, number);
      last.taken = true;
      return last;
    }
    return queue.add(found, number);
  }

  /** Checks a board alone after too many have waited. If it is half of a pair, the file fails. */
  private void tooMany(Found found, boolean isOfPair) {
    if (isOfPair) {
      out.tooMany(found);
    }
    out.alone(found);
  }

  private void answer(Found found, Waiting.Half puzzle, Board.Standing standing) {
    Found next = window.next();
    boolean nextIsKey =
        next != null && next.isRivalOf(found) && next.titleMeans(Vocabulary.Meaning.KEY);
    if (chosen.score() && isKey(found, puzzle, next)) {
      out.key(found, puzzle);
      return;
    }
    if (chosen.score() && nextIsKey && puzzle.task == null && puzzles.size() <= 1) {
      out.key(Objects.requireNonNull(next), puzzle);
    }
    puzzles.take(puzzle);
    answered = puzzle;
    out.pair(puzzle, found, standing);
  }

  /**
   * Under {@code --score}, {@code Expected:} is no attempt, nor is {@code Solution:} beside
   * another.
   */
  private static boolean isKey(Found found, Waiting.Half puzzle, @Nullable Found next) {
    boolean besideAnother = puzzle.taken || (next != null && next.isRivalOf(found));
    return found.board().isFull()
        && !found.says().isNamed()
        && found.titleMeans(Vocabulary.Meaning.KEY)
        && (besideAnother || Vocabulary.titlesKey(found.title().words()));
  }

  private Waiting.Half puzzleFor(Found answer) {
    return puzzles.partnerOf(answer, puzzle -> fits(answer, puzzle.found));
  }

  /** A pairing is a guess, with a cure to name, unless a title or an option asked for it. */
  private Board.Standing guess(Found answer, Board.Standing guess) {
    return answer.says() != Title.Says.NOTHING || chosen.score() ? Board.Standing.CERTAIN : guess;
  }

  private static boolean fits(Found board, Found puzzle) {
    return !board.board().isMalformed()
        && !puzzle.board().isMalformed()
        && board.grid().fits(puzzle.grid());
  }
}
