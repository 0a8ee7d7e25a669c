package org.sudokuvalidator.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.check.Settings;
import org.sudokuvalidator.core.Grid;
import org.sudokuvalidator.files.Selection;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.report.Format;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** Turns the validator's command line into a request, or says what is wrong with it. */
final class ValidateOptions {
  private static final int DEFAULT_SIZE = 9;
  private static final int LARGEST_SIZE = 25;

  private final CommandLine parser = ValidateSpec.parser();
  private final ParseResult parsed;

  ValidateOptions(List<String> arguments) throws UsageException {
    parsed = Parsers.parse(parser, arguments);
  }

  /** The text to print instead of checking anything; else empty. */
  String information() {
    return parsed.hasMatchedOption("--completion")
        ? Completion.script(parser.getCommandSpec())
        : Parsers.information(parser, parsed);
  }

  Request request(boolean autoColor) throws UsageException {
    List<String> paths =
        parser.getCommandSpec().positionalParameters().get(0).originalStringValues();
    if (paths.isEmpty()) {
      throw new UsageException("name a file or a directory to check, or - for standard input");
    }
    boolean quiet = parsed.hasMatchedOption("--quiet");
    boolean verbose = parsed.hasMatchedOption("--verbose");
    Format format = parsed.matchedOptionValue("--format", Format.TEXT);
    ValidateSpec.Color color = parsed.matchedOptionValue("--color", ValidateSpec.Color.AUTO);
    try {
      List<Request.ReportFile> reports = reports();
      return new Request(
          paths,
          settings(reports),
          quiet ? null : format,
          reports,
          color == ValidateSpec.Color.AUTO ? autoColor : color == ValidateSpec.Color.ALWAYS,
          verbose);
    } catch (IllegalArgumentException e) {
      throw new UsageException(e);
    }
  }

  private Settings settings(List<Request.ReportFile> reports) throws UsageException {
    List<Path> reportPaths = new ArrayList<>();
    for (Request.ReportFile report : reports) {
      reportPaths.add(report.path());
    }

    long maxProblems = Parsers.number(parsed, "--max-problems", Settings.DEFAULT_MAX_PROBLEMS, 0);
    return new Settings(
        readOptions(),
        parsed.matchedOptionValue("--mode", null),
        optional("--givens"),
        new Selection(values("--include"), values("--exclude"), reportPaths),
        maxProblems == 0 ? Long.MAX_VALUE : maxProblems,
        (int)
            Math.min(
                Parsers.number(parsed, "--jobs", Settings.defaultJobs(), 1), Integer.MAX_VALUE),
        parsed.hasMatchedOption("--strict"),
        true);
  }

  private ReadOptions readOptions() throws UsageException {
    Grid shape = shape();
    List<String> blanks = parsed.hasMatchedOption("--blank") ? values("--blank") : null;
    return new ReadOptions(
        shape.boxHeight(),
        shape.boxWidth(),
        new Alphabet(shape.size(), optional("--symbols"), blanks),
        columns(),
        Parsers.number(parsed, "--skip-lines", 0, 0),
        false);
  }

  /** An empty grid of the size and box asked for. */
  private Grid shape() throws UsageException {
    long size = Parsers.number(parsed, "--size", DEFAULT_SIZE, 4);
    String box = optional("--box");
    if (size > LARGEST_SIZE) {
      throw new UsageException("--size must be from 4 to 25, not " + size);
    }
    if (box == null) {
      return Grid.of(new int[(int) size][(int) size]);
    }
    if (!box.matches("[0-9]{1,2}[xX][0-9]{1,2}")) {
      throw new UsageException("--box needs rows and columns, such as 2x3, not '" + box + "'");
    }
    String[] sides = box.split("[xX]", -1);
    int height = Integer.parseInt(sides[0]);
    int width = Integer.parseInt(sides[1]);
    int side = height * width;
    if (parsed.hasMatchedOption("--size") && size != side) {
      throw new UsageException(
          "--box "
              + box
              + " makes the size "
              + side
              + ", not "
              + size
              + "; give just one of the two");
    }
    return Grid.of(
        height, width, new int[Math.min(side, LARGEST_SIZE) * Math.min(side, LARGEST_SIZE)]);
  }

  private List<String> columns() throws UsageException {
    String text = optional("--columns");
    if (text == null) {
      return List.of();
    }
    List<String> columns = new ArrayList<>();
    for (String column : text.split(",", -1)) {
      columns.add(column.strip());
      if (columns.size() > 2 || column.strip().matches("0*|[0-9]{10,}")) {
        throw new UsageException(
            "--columns needs one or two names, or numbers from 1, such as puzzle,solution; not '"
                + text
                + "'");
      }
    }
    return columns;
  }

  private List<Request.ReportFile> reports() throws UsageException {
    List<Request.ReportFile> reports = new ArrayList<>();
    OptionSpec option = parsed.matchedOption("--report");
    // Not the option's map, which would keep only the last of two reports in one format.
    for (Object typed : option == null ? List.of() : option.typedValues()) {
      for (Map.Entry<?, ?> report : ((Map<?, ?>) typed).entrySet()) {
        String file = (String) report.getValue();
        if (file.isEmpty() || file.equals("-")) {
          throw new UsageException("--report needs FORMAT=FILE, such as junit=sudoku.xml");
        }
        reports.add(new Request.ReportFile((Format) report.getKey(), Path.of(file)));
      }
    }
    return reports;
  }

  private List<String> values(String name) {
    OptionSpec option = parsed.matchedOption(name);
    return option == null ? List.of() : option.originalStringValues();
  }

  private @Nullable String optional(String name) {
    return values(name).isEmpty() ? null : values(name).get(0);
  }
}
