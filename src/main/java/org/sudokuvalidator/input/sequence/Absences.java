package org.sudokuvalidator.input.sequence;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Shape;
import org.sudokuvalidator.input.lexer.Words;
import org.sudokuvalidator.input.places.Span;
import org.sudokuvalidator.input.words.Failures;
import org.sudokuvalidator.input.words.Tokens;

/** Finds the words in a gap that stand where a board should, and so are a malformed board. */
final class Absences {
  /** A line with fewer numbers than this, such as {@code 9 9}, is no row, and may give the size. */
  private static final int SMALLEST_ROW = Shape.SMALLEST_SIDE;

  private final Habits habits;
  private final ReadOptions.Chosen chosen;
  private final int cells;
  private final boolean wantsAnswers;
  private final Series series;
  private final int linesAboveFirst;

  /** How many of those come with every board. */
  private final int titleLines;

  /** How many more puzzles than full boards there have been. */
  private int open;

  Absences(Habits habits, List<Words> aboveFirstBoard, ReadOptions options) {
    this.habits = habits;
    chosen = options.chosen();
    cells = options.cells();
    wantsAnswers = !options.puzzlesOnly() && !chosen.skipsAnswers();
    series = new Series(aboveFirstBoard);
    linesAboveFirst = aboveFirstBoard.size();
    titleLines =
        habits.titled() ? (int) aboveFirstBoard.stream().filter(habits::isRegular).count() : 0;
  }

  /**
   * Where the lines of the next board start. Its title belongs to it, and so do as many lines as
   * the first board had above it.
   */
  Span topOf(Gap gap, int heading, Stretch next) {
    if (habits.titled()) {
      return gap.lines()
          .get(Math.min(heading, Math.max(0, gap.lines().size() - titleLines)))
          .line();
    }
    return gap.titles().get(heading).says() == Title.Says.NOTHING
        ? next.board().at()
        : gap.lines().get(heading).line();
  }

  /**
   * The malformed boards of a gap, by the index of their lines. Between grids there is at most one.
   */
  Map<Integer, Found> in(Gap gap, int heading) {
    Map<Integer, Found> listed = inList(gap, heading);
    int skipped = series.firstWithoutBoard(gap);
    Stretch next = gap.next();
    boolean answerDue = next == null || (next.board().isFull() && open == 0);
    open = next == null ? 0 : Math.max(0, open + (next.board().isFull() ? -1 : 1));
    if (!listed.isEmpty()) {
      return listed;
    }
    for (int index = 0; index < gap.lines().size(); index++) {
      Words words = gap.lines().get(index);
      if (words.kind() != Words.Kind.PLAIN) {
        continue;
      }
      if ((answerDue || mayEndAPuzzle(gap, index)) && words.reportFailure()) {
        return missingAt(gap, index, Found.FAILURE);
      }
      if (index == skipped || lacksItsBoard(gap, index, heading)) {
        return missingAt(gap, index, "this title has no board under it; put its board here");
      }
      if (isStump(gap, words) || isAmongUntitledAnswers(gap)) {
        return missingAt(
            gap,
            index,
            "these words stand where a board should; put the board here, or start the line with #");
      }
    }
    return Map.of();
  }

  /**
   * Whether a line above the next puzzle may be all that a solver said of one before it, as {@code
   * No solution} is.
   */
  private boolean mayEndAPuzzle(Gap gap, int index) {
    Stretch previous = gap.previous();
    Stretch next = gap.next();
    if (!wantsAnswers || previous == null || next == null || !next.board().isUnfinished()) {
      return false;
    }
    // A collection may call a puzzle "Unsolvable", where the first has its own title.
    boolean isTitle =
        habits.paired()
            ? habits.isRegular(gap.lines().get(index))
            : habits.titled() && gap.lines().size() <= linesAboveFirst;
    if (isTitle) {
      return false;
    }
    return !previous.board().isUnfinished() || !next.board().main().fits(previous.board().main());
  }

  /**
   * Whether a line is a title by the file's habits, and so needs no mention if it labels a pair.
   */
  boolean isTitle(Gap gap, int index) {
    // A comment is mentioned only if it holds a board, and that is no title.
    if (gap.lines().get(index).kind() == Words.Kind.COMMENT) {
      return false;
    }
    return habits.titled()
        || gap.isLabel(index)
        || habits.isRegular(gap.lines().get(index))
        || gap.previous() == null;
  }

  private static Map<Integer, Found> missingAt(Gap gap, int index, String message) {
    return Map.of(
        index, Found.missing(gap.lines().get(index).line(), gap.titles().get(index), message));
  }

  /** In a list of one-line boards, each line that is no title is a board, and keeps its place. */
  Map<Integer, Found> inList(Gap gap, int heading) {
    if (gap.lines().isEmpty() || !gap.isInList() || chosen.namesBoards()) {
      return Map.of();
    }
    Map<Integer, Found> absent = new HashMap<>();
    for (int index = 0; index < gap.lines().size(); index++) {
      Words words = gap.lines().get(index);
      if (isBoardOfList(gap, index, index == heading)) {
        absent.put(index, failedLine(words, gap.previous() == null));
        // The rest of a traceback is the same failure.
        if (words.text().startsWith("Traceback") || words.text().startsWith("Exception in")) {
          break;
        }
      }
    }
    return absent;
  }

  private boolean isBoardOfList(Gap gap, int index, boolean isHeading) {
    Words words = gap.lines().get(index);
    if (words.kind() == Words.Kind.COMMENT || (habits.paired() && habits.isRegular(words))) {
      return false;
    }
    if (words.reportFailure()) {
      return true;
    }
    // In a wordy log of pairs, a lost answer shows as a puzzle that waits in vain, so a sentence
    // does no harm.

    if (habits.isRegular(words)
        || gap.isLabel(index)
        || (isHeading && habits.titled())
        || (habits.paired() && !isInBareList(gap) && Tokens.hasLetter(words.text()))) {
      return false;
    }
    return gap.previous() != null || (habits.full() && !Tokens.isDigits(words.text()));
  }

  private boolean isInBareList(Gap gap) {
    return habits.regular().isEmpty() && gap.previous() != null && gap.next() != null;
  }

  private Found failedLine(Words words, boolean atTop) {
    Board failed =
        Board.malformed(
            Fault.Kind.BOARD_LENGTH,
            words.line(),
            "this line holds no board; put its " + cells + " cells here");
    // Advice must be no way to hide a failure.
    if (Failures.isNonAnswer(words.text()) || words.reportFailure()) {
      return new Found(failed, Title.NONE);
    }
    String advice =
        atTop
            ? "; if it is a title, pass --skip-lines " + failed.start().line()
            : "; if it is a note, start it with #";
    return new Found(failed.advising(advice), Title.NONE);
  }

  /**
   * Whether a line is a bare {@code Solution} with no board. It may head {@code Solution 1}
   * instead.
   */
  private boolean lacksItsBoard(Gap gap, int index, int heading) {
    Title title = gap.titles().get(index);
    Title below = heading > index ? gap.titles().get(heading) : Title.NONE;
    return index != heading
        && title.promisesBoard(chosen)
        && (below.says() != title.says() || below.isLike(title));
  }

  /** Whether words are what is left of a board, as {@code 4 1} is. */
  private boolean isStump(Gap gap, Words words) {
    String text = words.text();
    if (Tokens.hasLetter(text) || chosen.namesBoards()) {
      return false;
    }
    boolean likeRow =
        Tokens.consistsOf(text, "0123456789 .,;\t") && Tokens.of(text).size() >= SMALLEST_ROW;
    return likeRow || (gap.previous() == null ? hasLinesLikeBoard(gap) : !habits.isRegular(words));
  }

  /**
   * Above the first board, a lone {@code 9 9} may give its size, but four such lines are a board.
   */
  private static boolean hasLinesLikeBoard(Gap gap) {
    return gap.lines().stream()
            .limit(100)
            .filter(line -> line.text().length() >= SMALLEST_ROW && !Tokens.hasLetter(line.text()))
            .count()
        >= SMALLEST_ROW;
  }

  /** Such as a lone {@code gave up} between two full grids that have no titles. */
  private boolean isAmongUntitledAnswers(Gap gap) {
    Stretch previous = gap.previous();
    Stretch next = gap.next();
    return previous != null
        && previous.board().isFull()
        && previous.above().isEmpty()
        && gap.lines().size() != habits.captions()
        && next != null
        && next.board().isFull()
        && !chosen.namesBoards()
        && IntStream.range(0, gap.lines().size())
            .noneMatch(index -> habits.isRegular(gap.lines().get(index)) || gap.isLabel(index));
  }
}
