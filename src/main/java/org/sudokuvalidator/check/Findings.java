package org.sudokuvalidator.check;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.core.Cell;
import org.sudokuvalidator.core.Grid;
import org.sudokuvalidator.input.Fault;
import org.sudokuvalidator.input.Place;

/**
 * Collects what is found in one file: counts everything, and lists problems while there is room.
 */
final class Findings {
  private final String path;
  private final @Nullable Listener listener;
  private final long maxProblems;
  private final Tally tally = new Tally();
  private long listed;
  private boolean drawn;

  Findings(String path, @Nullable Listener listener, long maxProblems) {
    this.path = path;
    this.listener = listener;
    this.maxProblems = maxProblems;
  }

  /** For a worker, which cannot yet know the numbers of its lines and boards. */
  static Findings countOnly(String path) {
    return new Findings(path, null, 0);
  }

  Tally tally() {
    return tally;
  }

  /** Whether another problem would be listed, and so needs a message. */
  boolean hasRoom() {
    return listed < maxProblems;
  }

  /** Takes a problem of the board that is being checked. */
  void report(String rule, Status status, String message, @Nullable Place place, List<Cell> cells)
      throws IOException {
    report(new Problem(rule, status, message, locate(place), tally.boards().total() + 1, cells));
  }

  /** Takes a problem of the file, which counts no board. */
  void addFileFault(Fault fault) throws IOException {
    Status status = fault.kind() == Fault.Kind.UNREADABLE ? Status.UNREADABLE : Status.MALFORMED;
    tally.addProblem(status);
    tally.addRule(fault.kind().id(), 1);
    if (hasRoom()) {
      report(
          new Problem(
              fault.kind().id(),
              status,
              fault.message().get(),
              locate(fault.place()),
              0,
              List.of()));
    }
  }

  private void report(Problem problem) throws IOException {
    if (listener != null) {
      listed++;
      listener.problem(path, problem);
    }
  }

  /** Whether the file's first invalid grid is still to be drawn. */
  boolean wantsDrawing() {
    return !drawn && hasRoom();
  }

  void draw(Grid grid, List<Cell> atFault) throws IOException {
    drawn = true;
    if (listener != null) {
      listener.invalidGrid(grid, atFault);
    }
  }

  FileResult result(String layout) {
    return new FileResult(path, tally, layout, tally.problems() - listed);
  }

  private static Problem.@Nullable Location locate(@Nullable Place place) {
    return place == null
        ? null
        : new Problem.Location(place.line().number(), place.column(), place.line().raw());
  }
}
