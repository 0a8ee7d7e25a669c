package org.sudokuvalidator.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.sudokuvalidator.check.Selection;
import org.sudokuvalidator.check.SingleBoard;
import org.sudokuvalidator.check.Status;

/** Refuses reports that would be written over an input or over each other. */
final class ReportGuard {
  private ReportGuard() {}

  static void check(Request request) throws UsageException, IOException {
    List<String> inputs = new ArrayList<>(request.paths());
    if (request.settings().givens() != null) {
      inputs.add(request.settings().givens());
    }
    List<Path> earlier = new ArrayList<>();
    for (Request.ReportFile report : request.reports()) {
      Path path = report.path();
      for (String input : inputs) {
        if (isInput(path, input)) {
          throw new UsageException(
              "--report would write over " + path + ", which is to be read; name another file");
        }
      }
      for (Path other : earlier) {
        if (isSame(path, other)) {
          throw new UsageException(
              "two reports would be written to " + path + "; give each its own file");
        }
      }
      earlier.add(path);
      if (Files.isRegularFile(path) && holdsBoard(path)) {
        throw new UsageException(
            "--report would write over the board in " + path + "; name another file");
      }
    }
  }

  private static boolean isInput(Path report, String input) {
    try {
      return isSame(report, Path.of(input.equals("-") ? "/dev/stdin" : input))
          && (Files.isRegularFile(report) || !Files.exists(report));
    } catch (InvalidPathException reportedWhenItIsRead) {
      return false;
    }
  }

  private static boolean isSame(Path one, Path other) {
    return Selection.isSameFile(
            one.toAbsolutePath().normalize(), other.toAbsolutePath().normalize())
        || Selection.isSameFile(one, other);
  }

  /** A walk leaves a report's file out, so a board in it would be lost without being checked. */
  private static boolean holdsBoard(Path path) throws IOException {
    return SingleBoard.first(path.toString()).status().compareTo(Status.INVALID) <= 0;
  }
}
