package org.sudokuvalidator.input.pairs;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.board.Place;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Role;
import org.sudokuvalidator.input.words.Vocabulary;

/**
 * The one stage that decides which board answers which, where boards follow each other: grids in a
 * text, lines of a list, sheets, and two lists in a document. Records pass through it unchanged.
 *
 * <p>A board with an answer's label answers one with a puzzle's label before it. Without such
 * labels, a full board answers the unfinished one just before it, if it keeps most of its clues.
 */
public final class Pairs implements Consumer<Entry> {
  /** Two unrelated boards almost never share this many clues. */
  private static final int FEWEST_CLUES_KEPT = 12;

  private static final Label NO_LABEL = Label.of("", ReadOptions.Chosen.NONE);

  private final ReadOptions.Chosen chosen;
  private final boolean puzzlesOnly;
  private final boolean byLikeness;

  /** Whether a puzzle with no answer is a fault. */
  private final boolean needsAnswers;

  private final Consumer<Entry> out;
  private final TitleQueue titles;
  private final ChosenLabels labels;
  private final WaitingPuzzles waiting = new WaitingPuzzles(this::release);

  private final EmptyLabels emptyLabels;

  /** The last board, if it was unfinished. */
  private @Nullable Puzzle previous;

  /** The last labelled board, if it was an answer with no puzzle. */
  private @Nullable Board loneAnswer;

  /** Whether any answer had a label that is not a key's. If none has, "Solution" is scored. */
  private boolean anyAttempt;

  private long puzzles;
  private Label lastCaption = NO_LABEL;

  // Both are set if a list of answers precedes its puzzles, or the lists are too long to pair.
  private boolean anyListedPuzzleAlone;
  private @Nullable Place listedAnswerAlone;

  public Pairs(ReadOptions options, Consumer<Entry> out) {
    this.out = out;
    // A lone board is column 1, so a label of "1" needs no match.
    chosen =
        options.chosen().labels().equals(List.of("1"))
            ? options.chosen().withoutLabels()
            : options.chosen();
    puzzlesOnly = options.puzzlesOnly();
    byLikeness =
        options.purpose() == ReadOptions.Purpose.ANY && !chosen.namesBoards() && !chosen.givens();
    needsAnswers = !chosen.answer().isEmpty() || (chosen.score() && !chosen.givens());
    titles = new TitleQueue(chosen.namesBoards(), out);
    labels = new ChosenLabels(chosen, options.size());
    emptyLabels = new EmptyLabels(out);
  }

  @Override
  public void accept(Entry entry) {
    if (entry instanceof Board board) {
      add(board);
    } else if (entry instanceof PassedOver part
        && (part.kind() == PassedOver.Kind.TITLE || part.kind() == PassedOver.Kind.COMMENT)) {
      titles.add(part, Label.of(part.text(), chosen));
    } else if (entry instanceof PassedOver part && chosen.namesBoards()) {
      labels.offer(part);
    } else {
      out.accept(entry);
    }
  }

  /** Says that the file has ended, whole or cut short by a fault. */
  public void finish(boolean whole) {
    Fault noSuchLabel = labels.fault();
    if (noSuchLabel != null) {
      if (whole) {
        out.accept(noSuchLabel);
      }
      return;
    }
    dropTitles(titles.takeAbove(null), null);
    releaseAll();
    if (anyListedPuzzleAlone && listedAnswerAlone != null) {
      out.accept(
          new PassedOver(
              PassedOver.Kind.COLUMN,
              "the clues of answers that come before their puzzles, or after more than "
                  + WaitingPuzzles.LONGEST_LIST,
              listedAnswerAlone));
    }
  }

  private void add(Board board) {
    List<TitleQueue.Title> above = titles.takeAbove(board.start());
    Board.Caption caption = board.caption();
    if (caption.kind() == Board.Caption.Kind.RECORD || board.grids().size() > 1) {
      labels.addAll();
      dropTitles(above, null);
      releaseAll();
      out.accept(board);
      return;
    }
    lastCaption =
        caption.text().equals(lastCaption.text()) ? lastCaption : Label.of(caption.text(), chosen);
    // A word on the board's own line beats a title, and a title beats the name of its sheet.
    boolean ownWins =
        caption.item() == 0
            && !caption.text().isEmpty()
            && (lastCaption.side() != Label.Side.NEITHER || chosen.namesBoards());
    TitleQueue.Title title =
        ownWins || caption.kind() == Board.Caption.Kind.LONE_RECORD
            ? null
            : TitleQueue.labelOf(board, above);
    dropTitles(above, title);
    Label label = labels.carryOver(title == null ? lastCaption : title.label, board, above);
    labels.add(label.text().isEmpty() ? board.id() : label.text());
    Board labelled = title == null ? board : board.inSeries("", 0);
    switch (label.side()) {
      case PUZZLE -> addPuzzle(labelled, label, title);
      case ANSWER -> addAnswer(labelled, label, title);
      case NEITHER -> addUnlabelled(labelled);
    }
  }

  /** Releases the titles that name no board. A label among them may mean a missing board. */
  private void dropTitles(List<TitleQueue.Title> above, TitleQueue.@Nullable Title kept) {
    for (TitleQueue.Title title : above) {
      if (title.equals(kept)) {
        continue;
      }
      Label label = title.label;
      // Under "Solution 2" and then "Final answer:", the one board serves both.
      boolean superseded =
          kept != null
              && kept.label.side() == label.side()
              && !kept.label.words().equals(label.words());
      if (Label.matches(label.text(), chosen.puzzle()) && label.side() == Label.Side.PUZZLE) {
        releaseAll();
        out.accept(
            Board.malformed(Fault.Kind.MISSING_BOARD, title.place(), EmptyLabels.MESSAGE)
                .called(label.text()));
      } else if (label.side() == Label.Side.ANSWER && !superseded) {
        addEmptyAnswer(title);
      }
      titles.settle(title, false);
    }
  }

  private void addEmptyAnswer(TitleQueue.Title title) {
    Puzzle puzzle = waiting.newest();
    if (puzzle != null
        && !puzzle.answered
        && !puzzlesOnly
        && emptyLabels.add(title, puzzle, needsAnswers)) {
      waiting.markAnswered(puzzle);
    }
  }

  private void addPuzzle(Board board, Label label, TitleQueue.@Nullable Title title) {
    // Under --givens, a full board called "Sudoku" is someone's answer.
    boolean filledIn = chosen.givens() && !chosen.namesBoards() && isFull(board);
    // If each solution is printed above its puzzle, do not pair the puzzle with the next one.
    boolean underItsAnswer = !needsAnswers && loneAnswer != null && isLike(board, loneAnswer);
    loneAnswer = null;
    if (filledIn || underItsAnswer || answersPrevious(board)) {
      titles.settle(title, false);
      addUnlabelled(board);
      return;
    }
    releasePrevious();
    Puzzle puzzle =
        new Puzzle(
            board,
            label,
            title,
            ++puzzles,
            needsAnswers || (chosen.givens() && !chosen.skipsAnswers()));
    if (board.caption().item() > WaitingPuzzles.LONGEST_LIST) {
      waiting.release();
      release(puzzle);
    } else {
      waiting.add(puzzle);
      previous = mayBeLikeNext(board) ? puzzle : null;
    }
    if (!puzzle.held) {
      out.accept(board);
    }
  }

  private void addAnswer(Board board, Label label, TitleQueue.@Nullable Title title) {
    Puzzle puzzle = waiting.puzzleOf(board, label);
    if (puzzle == null
        && needsAnswers
        && label.isHeading()
        && previous != null
        && previous.label.side() == Label.Side.NEITHER) {
      puzzle = previous;
    }
    titles.settle(title, puzzle != null);
    if (puzzle != null) {
      emptyLabels.prove(label);
      titles.settle(puzzle.title, true);
      boolean isKey =
          chosen.score()
              && chosen.answer().isEmpty()
              && puzzle.label.side() == Label.Side.PUZZLE
              && Vocabulary.ofName(label.text()) == Vocabulary.Meaning.KEY;
      anyAttempt |= !isKey;
      if (isKey && puzzle.key == null) {
        puzzle.key = board.as(Role.ANSWER);
        waiting.closeAfterThis(puzzle);
      } else {
        answer(puzzle, board.as(Role.ANSWER));
      }
    } else {
      addAnswerWithNoPuzzle(board, label);
    }
  }

  private void addAnswerWithNoPuzzle(Board board, Label label) {
    boolean listed = board.caption().item() > 0;
    loneAnswer = isFull(board) ? board : null;
    listedAnswerAlone = listed && listedAnswerAlone == null ? board.start() : listedAnswerAlone;
    if (!chosen.puzzle().isEmpty()
        || (board.caption().item() > 1
            && waiting.newest() != null
            && waiting.newest().board.caption().item() > 1)) {
      out.accept(
          board.spoiltBy(
              new Fault(
                  Fault.Kind.NO_PUZZLE,
                  board.start(),
                  "this answer has no puzzle to go with it; add the puzzle before it")));
    } else {
      boolean sure =
          !chosen.answer().isEmpty()
              || (label.isHeading() && Vocabulary.isSolutionOrAnswer(label.text()));
      addAlone(sure ? board.as(Role.ANSWER) : board);
    }
  }

  private void addUnlabelled(Board board) {
    if (chosen.namesBoards()) {
      previous =
          chosen.puzzle().isEmpty() && mayBeLikeNext(board)
              ? new Puzzle(board, NO_LABEL, null, puzzles + 1, true)
              : null;
      return;
    }
    // A solver's steps or another list may precede the answer; an unrelated board ends the wait.
    Puzzle newest = waiting.newest();
    boolean between =
        newest != null
            && !chosen.givens()
            && (board.caption().item() > 0 || (!newest.answered && isLike(newest.board, board)));
    if (!between && !answersPrevious(board)) {
      waiting.release();
    }
    addAlone(board);
  }

  /** Takes a board that no label ties to another. */
  private void addAlone(Board board) {
    Puzzle puzzle = previous;
    if (puzzle != null && answersPrevious(board)) {
      answer(puzzle, board);
      return;
    }
    releasePrevious();
    boolean candidate = byLikeness && mayBeLikeNext(board) && board.main().role() == Role.PLAIN;
    previous = candidate ? new Puzzle(board, NO_LABEL, null, ++puzzles, needsAnswers) : null;
    if (previous == null || !previous.held) {
      out.accept(board);
    }
  }

  private void answer(Puzzle puzzle, Board answer) {
    if (puzzle.label.side() == Label.Side.PUZZLE) {
      waiting.markAnswered(puzzle);
    }
    puzzle.answered = true;
    puzzles = Math.max(puzzles, puzzle.number);
    releasePrevious();
    if (!puzzlesOnly) {
      out.accept(puzzle.with(answer));
    }
  }

  private boolean answersPrevious(Board board) {
    return byLikeness
        && previous != null
        && board.caption().kind() == Board.Caption.Kind.LOOSE
        && isFull(board)
        && isLike(previous.board, board)
        && previous.board.main().cluesKeptBy(board.main()) >= FEWEST_CLUES_KEPT;
  }

  private static boolean isLike(Board puzzle, Board other) {
    return !puzzle.isMalformed()
        && !other.isMalformed()
        && puzzle.main().isMostlyKeptBy(other.main());
  }

  private static boolean isFull(Board board) {
    return !board.isMalformed() && board.main().isFull();
  }

  private static boolean mayBeLikeNext(Board board) {
    return board.caption().kind() == Board.Caption.Kind.LOOSE && board.isUnfinished();
  }

  private void releaseAll() {
    releasePrevious();
    waiting.release();
  }

  /** Forgets the last board. If it was held back as a puzzle with no label, it goes on alone. */
  private void releasePrevious() {
    if (previous != null
        && previous.held
        && !previous.answered
        && previous.label.side() == Label.Side.NEITHER
        && !chosen.namesBoards()) {
      out.accept(previous.board);
    }
    previous = null;
  }

  /** Finishes a labelled puzzle once no more answers can come for it. */
  private void release(Puzzle puzzle) {
    titles.settle(puzzle.title, false);
    if (puzzle.answered) {
      return;
    }
    anyListedPuzzleAlone |= puzzle.board.caption().item() > 0;
    if (puzzle.key != null && !anyAttempt) {
      Board attempt = puzzle.key;
      puzzle.key = null;
      out.accept(puzzle.with(attempt));
    } else if (needsAnswers || (waiting.isSkipped(puzzle) && !puzzlesOnly)) {
      out.accept(
          puzzle.missingAnswer(
              puzzle.board.start(), "this puzzle has no answer; add one after it"));
    } else if (puzzle.held) {
      out.accept(puzzle.board);
    }
  }

  /** Whether no title or puzzle is waiting, so that the fast path may take boards. */
  public boolean isAtRest() {
    return titles.isEmpty() && waiting.newest() == null;
  }

  /** Whether boards like this one pass through unchanged, apart from {@link #pairsByLikeness}. */
  public boolean letsPass(Board board) {
    return board.caption().kind() == Board.Caption.Kind.RECORD
        || (!chosen.namesBoards() && board.caption().text().isEmpty());
  }

  /** Whether a full board like this one must come through here if it follows an unfinished one. */
  public boolean pairsByLikeness(Board board) {
    return byLikeness
        && board.caption().kind() == Board.Caption.Kind.LOOSE
        && board.grids().size() == 1;
  }

  public boolean followsUnfinished() {
    return previous != null;
  }

  /** Takes the last board of a batch of the fast path, or null if it cannot pair by likeness. */
  public void skipTo(@Nullable Board last) {
    previous =
        last != null && mayBeLikeNext(last) ? new Puzzle(last, NO_LABEL, null, 0, false) : null;
  }
}
