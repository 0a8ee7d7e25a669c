package org.sudokuvalidator.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.sudokuvalidator.cli.options.Request;
import org.sudokuvalidator.cli.options.UsageException;
import org.sudokuvalidator.files.FileIdentity;
import org.sudokuvalidator.report.Format;

/** Refuses reports that would be written over an input, over each other, or over a board. */
final class ReportGuard {
  private static final int SAMPLE_BYTES = 1 << 16;

  /** Three rows of the smallest board. */
  private static final int FEWEST_CELLS = 12;

  /** Such as "Older," but not "A", "ABCD", "12.." or sixteen letters, which may be cells. */
  private static final Pattern WORD = Pattern.compile("\\b\\p{L}\\p{Ll}{1,14}\\b\\p{Punct}?");

  private static final Pattern BINARY = Pattern.compile("[\\p{Cntrl}\\x{fffd}&&\\S]");

  private ReportGuard() {}

  static void check(Request request) throws UsageException {
    List<String> inputs = new ArrayList<>(request.paths());
    inputs.addAll(request.settings().otherPaths());
    List<Path> earlier = new ArrayList<>();
    for (Path path : request.outputs()) {
      boolean isReport = earlier.size() < request.reports().size();
      for (String input : inputs) {
        if (isInput(path, input) || (!isReport && isIn(path, input))) {
          throw new UsageException(
              (isReport ? "--report" : "--write-valid")
                  + " would write over "
                  + path
                  + ", which is to be read; name another file");
        }
      }
      for (Path other : earlier) {
        if (isSame(path, other)) {
          throw new UsageException(
              "two outputs would be written to " + path + "; give each its own file");
        }
      }
      earlier.add(path);
      if (isReport
          && Files.isRegularFile(path)
          && !FileIdentity.isOwnStream(path.toString())
          && !isExpendable(path)) {
        throw new UsageException(
            "--report would write over "
                + path
                + ", which is no report and may hold a board; name another file, or delete it");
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

  /** Whether a file lies in a folder that is read. */
  private static boolean isIn(Path file, String folder) {
    try {
      return Files.exists(file) && file.toRealPath().startsWith(Path.of(folder).toRealPath());
    } catch (IOException | InvalidPathException notThere) {
      return false;
    }
  }

  private static boolean isSame(Path one, Path other) {
    return FileIdentity.isSame(one.toAbsolutePath().normalize(), other.toAbsolutePath().normalize())
        || FileIdentity.isSame(one, other);
  }

  /** A walk leaves a report's file out, so a board in it, good or bad, would be lost unchecked. */
  private static boolean isExpendable(Path path) {
    try (InputStream in = Files.newInputStream(path)) {
      String head = new String(in.readNBytes(SAMPLE_BYTES), StandardCharsets.UTF_8);
      in.skipNBytes(Math.max(0, Files.size(path) - 2L * SAMPLE_BYTES));
      String tail = new String(in.readAllBytes(), StandardCharsets.UTF_8);
      return Format.isReport(head + tail) || (tail.isEmpty() && isProse(head));
    } catch (IOException unknown) {
      return false;
    }
  }

  /**
   * Whether a text has too little but words to be a board. The reader is not asked, as it knows
   * only one size and one set of symbols. A line without a space, such as "abcd", may be a row.
   */
  private static boolean isProse(String text) {
    int cells = 0;
    for (String line : text.lines().toList()) {
      String rest = line.strip().contains(" ") ? WORD.matcher(line).replaceAll("") : line;
      cells += rest.replace(" ", "").length();
    }
    return cells < FEWEST_CELLS && !BINARY.matcher(text).find();
  }
}
