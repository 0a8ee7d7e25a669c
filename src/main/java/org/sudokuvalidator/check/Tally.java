package org.sudokuvalidator.check;

import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.sudokuvalidator.input.SkippedLines;

/** The totals of a chunk, a file or a run. Those of the parts add up to that of the whole. */
public final class Tally {
  private final Counts boards = new Counts();
  private final Map<String, Counter> rules = new HashMap<>();
  private final SkippedLines skipped = new SkippedLines();
  private Status status = Status.VALID;
  private long problems;
  private int filledCells;
  private boolean crashed;

  /** Counts in place, since boxing a new number for each problem slows a file full of them. */
  private static final class Counter {
    long value;
  }

  public Counts boards() {
    return boards;
  }

  /** For each rule id, the boards or files that show it. */
  public SortedMap<String, Long> rules() {
    SortedMap<String, Long> counts = new TreeMap<>();
    for (Map.Entry<String, Counter> rule : rules.entrySet()) {
      counts.put(rule.getKey(), rule.getValue().value);
    }
    return counts;
  }

  public long skippedTitles() {
    return skipped.titles();
  }

  SkippedLines skipped() {
    return skipped;
  }

  /** The worst status so far. */
  public Status status() {
    return status;
  }

  /** The cells that hold a value, if there is just one board. */
  public int filledCells() {
    return filledCells;
  }

  long problems() {
    return problems;
  }

  boolean crashed() {
    return crashed;
  }

  void addBoards(Status of, long count) {
    boards.add(of, count);
    status = status.worse(of);
  }

  void addValidBoard(int filled) {
    addBoards(Status.VALID, 1);
    filledCells = filled;
  }

  void addProblem(Status of) {
    problems++;
    status = status.worse(of);
  }

  void addRule(String id, long count) {
    Counter counter = rules.get(id);
    if (counter == null) {
      counter = new Counter();
      rules.put(id, counter);
    }
    counter.value += count;
  }

  void markCrashed() {
    crashed = true;
  }

  void add(Tally part) {
    boards.add(part.boards);
    for (Map.Entry<String, Counter> rule : part.rules.entrySet()) {
      addRule(rule.getKey(), rule.getValue().value);
    }
    skipped.addCounts(part.skipped);
    status = status.worse(part.status);
    problems += part.problems;
    filledCells = Math.max(filledCells, part.filledCells);
    crashed |= part.crashed;
  }
}
