package org.sudokuvalidator.result;

import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.PassedOver;

/** The totals of a file or a run. Those of the files add up to that of the run. */
public final class Tally {
  private final Counts<Status> boards = new Counts<>(Status.values());
  private final Counts<PassedOver.Kind> passedOver = new Counts<>(PassedOver.Kind.values());

  /**
   * Each count is an array of one, since boxing a new number for each board would slow a large
   * file.
   */
  private final Map<String, long[]> rules = new HashMap<>();

  private final Counts<Shown> valid = new Counts<>(Shown.values());
  private final Score score = new Score();
  private boolean unpaired;
  private Status status = Status.VALID;
  private long problems;
  private @Nullable BoardResult firstBoard;
  private boolean crashed;

  public Counts<Status> boards() {
    return boards;
  }

  /** The valid boards, by what they were shown to be. */
  public Counts<Shown> valid() {
    return valid;
  }

  public Score score() {
    return score;
  }

  /** Whether some file has unfinished boards and full ones, and no pair among them. */
  public boolean hasUnpaired() {
    return unpaired;
  }

  public Counts<PassedOver.Kind> passedOver() {
    return passedOver;
  }

  /** For each rule id, the boards or files that show it. */
  public SortedMap<String, Long> rules() {
    SortedMap<String, Long> sorted = new TreeMap<>();
    for (Map.Entry<String, long[]> rule : rules.entrySet()) {
      sorted.put(rule.getKey(), rule.getValue()[0]);
    }
    return sorted;
  }

  /** The worst status so far. */
  public Status status() {
    return status;
  }

  /** The result of the one board, if there is just one. */
  public @Nullable BoardResult onlyBoard() {
    return boards.total() == 1 ? firstBoard : null;
  }

  public long problems() {
    return problems;
  }

  boolean crashed() {
    return crashed;
  }

  public void markCrashed() {
    crashed = true;
  }

  public void add(BoardResult board) {
    if (board.mark() != null) {
      score.add(board, board.mark());
    }
    firstBoard = firstBoard == null && board.status() == Status.VALID ? board : firstBoard;
    if (board.status() == Status.VALID) {
      addValid(board.shown(), 1);
    } else {
      addBoards(board.status(), 1, board.problems().size());
      for (String rule : board.rules()) {
        addRule(rule, 1);
      }
    }
  }

  public void addValid(Shown shown, long count) {
    boards.add(Status.VALID, count);
    valid.add(shown, count);
  }

  /** Counts boards that are not valid, and have so many problems between them. */
  public void addBoards(Status of, long count, long theirProblems) {
    boards.add(of, count);
    addProblems(of, theirProblems);
  }

  /** Counts the boards, or the files, that show a rule. */
  public void addRule(String rule, long count) {
    rules.computeIfAbsent(rule, unused -> new long[1])[0] += count;
  }

  /** Counts a problem of the file, which counts no board. */
  public void add(Problem problem) {
    addRule(problem.rule(), 1);
    addProblems(problem.status(), 1);
  }

  public void add(PassedOver part) {
    passedOver.add(part.kind(), 1);
  }

  void addFile(Tally file) {
    addMore(file);
    score.add(file.score);
    unpaired |=
        file.valid.of(Shown.UNFINISHED) > 0
            && file.valid.of(Shown.FULL) > 0
            && file.valid.of(Shown.SOLVED) == 0;
    passedOver.add(file.passedOver);
    firstBoard = firstBoard == null ? file.firstBoard : firstBoard;
    crashed |= file.crashed;
  }

  /** Adds the boards and the problems of another tally. */
  public void addMore(Tally other) {
    boards.add(other.boards);
    valid.add(other.valid);
    for (Map.Entry<String, long[]> rule : other.rules.entrySet()) {
      addRule(rule.getKey(), rule.getValue()[0]);
    }
    addProblems(other.status, other.problems);
  }

  private void addProblems(Status of, long count) {
    problems += count;
    status = status.worse(of);
  }
}
