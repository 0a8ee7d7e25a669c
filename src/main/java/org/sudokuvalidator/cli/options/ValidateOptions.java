package org.sudokuvalidator.cli.options;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.sudokuvalidator.check.board.Settings;
import org.sudokuvalidator.files.Selection;
import org.sudokuvalidator.input.board.ReadOptions;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/**
 * The validator's command line. An option is an annotated field in one of the groups, and the help
 * and the completion script follow from it.
 *
 * <p>The groups are mixins, because an {@code ArgGroup} starts afresh when one of its options is
 * repeated, and so would lose a {@code --strict} that came before.
 */
@CommandLine.Command(
    customSynopsis = "${COMMAND-NAME} [OPTIONS] PATH...",
    description = {
      "Checks Sudoku boards in text, CSV, JSON, XML and workbooks. It does not solve them.",
      ""
    },
    footer =
        """

        Examples:
          Check a board:    ${COMMAND-NAME} board.csv
          Gate CI:          ${COMMAND-NAME} --strict boards/
          Test a solver:    ${COMMAND-NAME} --score solver.log
          Check a book:     ${COMMAND-NAME} --givens puzzles/ solutions/
          Mark a class:     ${COMMAND-NAME} -g puzzle.csv --key key.csv -f csv class.zip
          Score a model:    ${COMMAND-NAME} --score replies.jsonl
          Audit a data set: ${COMMAND-NAME} --distinct --not-in train.csv test.csv

        Exit codes (the highest wins): 0 all valid, 1 a rule is broken, 2 wrong usage,
          3 some input is not a board, 4 cannot read or write, 5 the validator itself failed\
        """)
public final class ValidateOptions {
  @Parameters(
      paramLabel = "PATH",
      description = "A file, a directory, a zip, or - for standard input.")
  private List<String> paths = new ArrayList<>();

  @Mixin private final CheckOptions checking = new CheckOptions();
  @Mixin private final InputOptions reading = new InputOptions();
  @Mixin private final ReportOptions reporting = new ReportOptions();
  @Mixin private final HelpOptions help = new HelpOptions();

  /** The text to print instead of checking anything; else empty. */
  public String information(CommandLine parser) {
    return reporting.completion
        ? Completion.script(parser.getCommandSpec())
        : help.information(parser);
  }

  /** What the options ask for, unless they are wrong. */
  public Request request(boolean autoColor) throws UsageException {
    if (paths.isEmpty()) {
      throw new UsageException("name a file or a directory to check, or - for standard input");
    }
    try {
      return new Request(
          paths,
          settings(),
          reporting.quiet ? null : reporting.format,
          reporting.reports,
          reporting.cleanCopy == null ? null : Path.of(reporting.cleanCopy),
          reporting.isColored(autoColor),
          reporting.verbose);
    } catch (IllegalArgumentException e) {
      throw new UsageException(e);
    }
  }

  private Settings settings() throws UsageException {
    ReadOptions read = reading.readOptions(checking);
    List<Path> reports = Request.pathsOf(reporting.reports);
    return new Settings(
        read,
        checking.mode,
        checking.sideFiles(),
        new Selection(checking.include, checking.exclude, reports, read.encoding()),
        reporting.maxProblems(),
        reporting.jobs(),
        checking.strict,
        checking.audit());
  }
}
