package org.sudokuvalidator.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.sudokuvalidator.files.FileIdentity;
import org.sudokuvalidator.input.BoardSources;
import org.sudokuvalidator.input.board.BoardSource;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.ReadOptions;

/** Refuses reports that would be written over an input or over each other. */
final class ReportGuard {
  private static final int LONGEST_LAST_LINE = 1024;

  private ReportGuard() {}

  static void check(Request request) throws UsageException {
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
      if (Files.isRegularFile(path) && holdsBoard(path, request.settings().read())) {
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
    return FileIdentity.isSame(one.toAbsolutePath().normalize(), other.toAbsolutePath().normalize())
        || FileIdentity.isSame(one, other);
  }

  /** A walk leaves a report's file out, so a board in it, good or bad, would be lost unchecked. */
  private static boolean holdsBoard(Path path, ReadOptions options) {
    try (InputStream in = Files.newInputStream(path);
        BoardSource source = BoardSources.open(in, options.forGivens())) {
      return source.nextBoard() != null && !isTextReport(path);
    } catch (FileFault | IOException noBoard) {
      return false;
    }
  }

  /** An earlier report may be replaced, though it draws and quotes boards. */
  private static boolean isTextReport(Path path) throws IOException {
    try (InputStream in = Files.newInputStream(path)) {
      in.skipNBytes(Math.max(0, Files.size(path) - LONGEST_LAST_LINE));
      String end = new String(in.readAllBytes(), StandardCharsets.UTF_8).strip();
      return end.substring(end.lastIndexOf('\n') + 1).matches("[A-Z]+: \\d+ boards? checked.*");
    }
  }
}
