package org.sudokuvalidator.cli.options;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.check.board.Settings;
import org.sudokuvalidator.report.Format;
import org.sudokuvalidator.report.Style;

/**
 * A command line of the validator, understood.
 *
 * @param format what standard output carries; null for nothing
 * @param cleanCopy the file of {@code --write-valid}
 */
public record Request(
    List<String> paths,
    Settings settings,
    @Nullable Format format,
    List<ReportFile> reports,
    @Nullable Path cleanCopy,
    boolean color,
    boolean verbose) {
  /** A report to write beside standard output. */
  public record ReportFile(Format format, Path path) {}

  /** For paths without any option. */
  public static Request plain(List<String> paths, boolean color) {
    return new Request(paths, Settings.standard(), Format.TEXT, List.of(), null, color, false);
  }

  /** The files that the run writes. */
  public List<Path> outputs() {
    List<Path> outputs = pathsOf(reports);
    if (cleanCopy != null) {
      outputs.add(cleanCopy);
    }
    return outputs;
  }

  static List<Path> pathsOf(List<ReportFile> reports) {
    List<Path> paths = new ArrayList<>();
    for (ReportFile report : reports) {
      paths.add(report.path());
    }
    return paths;
  }

  public Style style(boolean colored) {
    return new Style(colored, verbose, settings.maxProblems(), settings.read().chosen().score());
  }
}
