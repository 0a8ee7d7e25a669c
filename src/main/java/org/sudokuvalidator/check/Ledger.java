package org.sudokuvalidator.check;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.result.BoardResult;
import org.sudokuvalidator.result.FileResult;
import org.sudokuvalidator.result.Listener;
import org.sudokuvalidator.result.Problem;
import org.sudokuvalidator.result.Tally;

/**
 * The one consumer of a file's results: numbers them, counts all, and lists while there is room.
 */
public final class Ledger {
  private static final int MOST_SKIPPED_NAMED = 10;

  private final String path;
  private final Listener listener;
  private final long maxProblems;
  private final Tally tally = new Tally();
  private final List<PassedOver> skipped = new ArrayList<>();
  private long listed;

  public Ledger(String path, Listener listener, long maxProblems) throws IOException {
    this.path = path;
    this.listener = listener;
    this.maxProblems = maxProblems;
    listener.fileStarted(path);
  }

  Tally tally() {
    return tally;
  }

  /** Whether another problem would be listed, and so needs its message. */
  boolean hasRoom() {
    return listed < maxProblems;
  }

  public void add(BoardResult board) throws IOException {
    tally.add(board);
    if (hasRoom() && !board.problems().isEmpty()) {
      long number = tally.boards().total();
      for (Problem problem : board.problems()) {
        list(problem.inBoard(number));
      }
      listener.board(path, number, board);
    }
  }

  /** Takes a fault of the file, which counts no board. */
  public void add(Fault fault) throws IOException {
    Problem problem = Problem.of(fault);
    tally.add(problem);
    list(problem);
  }

  void add(PassedOver part) {
    tally.add(part);
    if (skipped.size() < MOST_SKIPPED_NAMED) {
      skipped.add(part);
    }
  }

  private void list(Problem problem) throws IOException {
    if (hasRoom()) {
      listed++;
      listener.problem(path, problem);
    }
  }

  /** Ends the file. The layout says how it was read, or is empty. */
  public FileResult finish(String layout) throws IOException {
    FileResult result = new FileResult(path, tally, layout, tally.problems() - listed, skipped);
    listener.fileFinished(result);
    return result;
  }
}
