package org.sudokuvalidator.cli.options;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.check.board.Settings;
import org.sudokuvalidator.report.Format;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options that say what is written, and where. */
@CommandLine.Command(optionListHeading = "%nWhat to report:%n")
final class ReportOptions {
  @Option(
      names = {"-f", "--format"},
      paramLabel = "FORMAT",
      converter = Formats.class,
      completionCandidates = Formats.class,
      description = "The report on standard output: ${COMPLETION-CANDIDATES}. Default: text.")
  Format format = Format.TEXT;

  @Option(
      names = "--report",
      paramLabel = "FORMAT=FILE",
      converter = ReportFiles.class,
      description = "Also write a report to a file, as in csv=marks.csv. Repeatable.")
  List<Request.ReportFile> reports = new ArrayList<>();

  @Option(
      names = "--write-valid",
      paramLabel = "FILE",
      description = "Copy the one checked text file without its boards that are not valid.")
  @Nullable String cleanCopy;

  @Option(
      names = "--max-problems",
      paramLabel = "N",
      description = "List at most N problems a file; 0 for all. Default: ${DEFAULT-VALUE}.")
  private long maxProblems = Settings.DEFAULT_MAX_PROBLEMS;

  @Option(
      names = {"-q", "--quiet"},
      description = "Write nothing to standard output.")
  boolean quiet;

  @Option(
      names = {"-v", "--verbose"},
      description = "Say how each file was read, and all that was passed over.")
  boolean verbose;

  @Option(
      names = "--color",
      paramLabel = "WHEN",
      converter = Colors.class,
      completionCandidates = Colors.class,
      description = "When to colour text: auto (default), always or never.")
  private Color color = Color.AUTO;

  @Option(
      names = {"-j", "--jobs"},
      paramLabel = "N",
      description = "The number of threads, which never changes the output. Default: all cores.")
  private long jobs = Settings.defaultJobs();

  @Option(names = "--completion", description = "Print a completion script for bash and zsh.")
  boolean completion;

  /** When text is coloured. */
  enum Color {
    AUTO,
    ALWAYS,
    NEVER
  }

  /** The values of --color. */
  static final class Colors extends Choices<Color> {
    Colors() {
      super(Color.values());
    }
  }

  /** The values of --format. */
  static final class Formats extends Choices<Format> {
    Formats() {
      super(Format.values());
    }
  }

  /** Reads FORMAT=FILE. A map option would keep only the last of two reports in one format. */
  static final class ReportFiles implements ITypeConverter<Request.ReportFile> {
    @Override
    public Request.ReportFile convert(String text) {
      String[] parts = text.split("=", 2);
      if (parts.length < 2 || parts[1].isEmpty() || parts[1].equals("-")) {
        throw new TypeConversionException("expected a format and a file, as in junit=sudoku.xml");
      }
      return new Request.ReportFile(new Formats().convert(parts[0]), Path.of(parts[1]));
    }
  }

  boolean isColored(boolean autoColor) {
    return color == Color.AUTO ? autoColor : color == Color.ALWAYS;
  }

  long maxProblems() throws UsageException {
    return maxProblems == 0
        ? Long.MAX_VALUE
        : OptionParser.atLeast(0, "--max-problems", maxProblems);
  }

  int jobs() throws UsageException {
    return (int) Math.min(OptionParser.atLeast(1, "--jobs", jobs), Integer.MAX_VALUE);
  }
}
