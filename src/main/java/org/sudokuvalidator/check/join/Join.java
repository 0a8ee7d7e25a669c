package org.sudokuvalidator.check.join;

import java.util.BitSet;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.check.board.Ledger;
import org.sudokuvalidator.check.board.OpenFile;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.words.Phrase;

/**
 * Hands out the puzzle, or the key, of each board of one file: none, the same for all, or one of
 * many. Many are joined by id if the first answer's id is among theirs, and else in order. Nothing
 * is held for as long as the ids come in the same order.
 */
public final class Join implements AutoCloseable {
  private final @Nullable SideFile side;
  private final @Nullable OpenFile many;
  private final Ledger ledger;
  private Way way;
  private @Nullable ById byId;

  /**
   * The puzzle that was last handed out, its number, and the one after it if that has been read.
   */
  private @Nullable Board last;

  private long number;
  private @Nullable Board ahead;
  private long answers;

  /**
   * The numbers of the puzzles that were given, in order, to malformed answers with no id. A later
   * answer may still claim one by its id.
   */
  private final BitSet guessed = new BitSet();

  /**
   * How many malformed answers have no id and no puzzle. Each is taken to answer one of the puzzles
   * that are left over, so that one bad line is not also reported as a missing answer.
   */
  private long strays;

  private @Nullable Iterator<ById.Held> unanswered;

  /** The number of the last valid answer when the puzzles ran out, or -1 until they do. */
  private long lastValid = -1;

  private enum Way {
    UNDECIDED,
    IN_ORDER,
    BY_ID
  }

  /** Without a side file, no board has a puzzle. */
  Join(@Nullable SideFile side, Ledger ledger) throws FileFault {
    this.side = side;
    this.ledger = ledger;
    many = side == null || side.only() != null ? null : side.open();
    way = many == null ? Way.IN_ORDER : Way.UNDECIDED;
  }

  public static Join none(Ledger ledger) throws FileFault {
    return new Join(null, ledger);
  }

  public String name() {
    return side == null ? "" : side.name();
  }

  /** The number in its file of the puzzle that was last handed out, from 1. */
  public long number() {
    return Math.max(1, number);
  }

  /** The board that serves every answer, if there is just one. */
  public @Nullable Board only() {
    return side == null ? null : side.only();
  }

  /** The file that has a board for each answer, if there is one. */
  public @Nullable OpenFile many() {
    return many;
  }

  /**
   * Whether the next answer is sure to go with the next board of {@link #many}, which is unread.
   */
  public boolean isInOrder() {
    return way == Way.IN_ORDER && ahead == null;
  }

  /** Counts answers that have been compared with their lines of {@link #many} elsewhere. */
  public void skip(long count) {
    answers += count;
    number += many == null ? 0 : count;
  }

  /** The puzzle of the next answer, or null if it has none. */
  public @Nullable Board partnerOf(Board answer) throws FileFault {
    answers++;
    if (side == null || many == null) {
      return only();
    }
    boolean spoilt = answer.id().isEmpty() && answer.isMalformed();
    if (way == Way.UNDECIDED && !spoilt) {
      way = hasId(side, answer.id()) ? Way.BY_ID : Way.IN_ORDER;
    }
    if (way == Way.IN_ORDER) {
      return takeNext();
    }
    if (spoilt && byId == null && peek() != null) {
      guessed.set(Math.toIntExact(number + 1));
      return takeNext();
    }
    strays += spoilt ? 1 : 0;
    return answer.id().isEmpty() ? null : withId(side, answer.id());
  }

  /**
   * An answer as it should be checked, given its partner. One whose id is not among the puzzles' is
   * spoilt.
   */
  public Board requiring(@Nullable Board partner, Board answer) {
    if (partner != null || way != Way.BY_ID || answer.isMalformed()) {
      return answer;
    }
    return answer.spoiltBy(
        new Fault(
            Fault.Kind.NO_PUZZLE,
            answer.start(),
            name()
                + " has no puzzle with this id, though it has the first answer's; correct it, or remove the ids to pair in order"));
  }

  private boolean hasId(SideFile file, String id) throws FileFault {
    Board next = peek();
    if (id.isEmpty() || next == null || next.id().isEmpty()) {
      return false;
    }
    if (next.id().equals(id)) {
      return true;
    }
    try (OpenFile again = file.open()) {
      Board board = file.next(again);
      while (board != null && !board.id().equals(id)) {
        board = file.next(again);
      }
      return board != null;
    }
  }

  private @Nullable Board withId(SideFile file, String id) throws FileFault {
    if (byId == null) {
      Board next = peek();
      if (next != null && next.id().equals(id)) {
        return takeNext();
      }
      if (last != null && last.id().equals(id) && !guessed.get(Math.toIntExact(number))) {
        return last;
      }
      long taken = number;
      byId = new ById(file, own -> own <= taken && !guessed.get((int) own));
      strays += guessed.cardinality();
    }
    return handOut(byId.take(id));
  }

  private @Nullable Board handOut(ById.@Nullable Held held) {
    if (held == null) {
      return null;
    }
    number = held.number;
    return held.board();
  }

  private @Nullable Board peek() throws FileFault {
    if (ahead == null && side != null && many != null) {
      ahead = side.next(many);
    }
    return ahead;
  }

  /** The next of many puzzles, whatever its id; null after the last. */
  public @Nullable Board takeNext() throws FileFault {
    Board puzzle = peek();
    ahead = null;
    last = puzzle;
    number += puzzle == null ? 0 : 1;
    lastValid = puzzle == null && lastValid < 0 ? ledger.lastValid() : lastValid;
    return puzzle;
  }

  /**
   * After the last answer, gives each puzzle whose id no answer had, and then null.
   *
   * @throws FileFault if they were joined in order, and their numbers differ
   */
  public @Nullable Board nextUnanswered() throws FileFault {
    if (way != Way.BY_ID) {
      requireOneAnswerEach();
      return null;
    }
    if (byId == null) {
      return takeNext();
    }
    unanswered = unanswered == null ? byId.unanswered() : unanswered;
    for (; strays > 0 && unanswered.hasNext(); strays--) {
      unanswered.next();
    }
    return handOut(unanswered.hasNext() ? unanswered.next() : null);
  }

  private void requireOneAnswerEach() throws FileFault {
    while (takeNext() != null) {
      // Counts the puzzles that are left.
    }
    if (many != null && answers != number) {
      String lost =
          lastValid < Math.min(answers, number)
              ? "; every answer from board " + (lastValid + 1) + " on fails, so look there"
              : "";
      throw new FileFault(
          Fault.Kind.BOARD_COUNT,
          "this file has "
              + Phrase.count(answers, "board")
              + ", but "
              + name()
              + " has "
              + number
              + "; give each puzzle one answer, in the same order"
              + lost);
    }
  }

  @Override
  public void close() {
    if (many != null) {
      many.close();
    }
  }
}
