package org.sudokuvalidator.cli;

import static org.sudokuvalidator.cli.Parsers.flag;
import static org.sudokuvalidator.cli.Parsers.option;

import java.io.File;
import java.util.List;
import java.util.Map;
import org.sudokuvalidator.core.Mode;
import org.sudokuvalidator.report.Format;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** The validator's options and help. */
final class ValidateSpec {
  private static final String FOOTER =
      """

      Examples:
        validateSudoku.sh board.csv                         no duplicates; blanks allowed
        validateSudoku.sh --mode complete solved.csv        a finished board
        validateSudoku.sh --givens puzzle.csv submissions/  answers that must keep the clues
        validateSudoku.sh --report junit=sudoku.xml boards/ a log, and a report for CI
        solver < puzzles.txt | validateSudoku.sh -g puzzles.txt -

      Exit codes (the highest that occurs wins):
        0  every board is valid
        1  a board breaks a rule
        2  wrong usage; nothing was checked
        3  some input is not a board
        4  a path cannot be read, a directory has nothing to check, or output cannot be written
        5  the validator itself failed""";

  /** When text is coloured. */
  enum Color {
    AUTO,
    ALWAYS,
    NEVER
  }

  private ValidateSpec() {}

  static CommandLine parser() {
    CommandSpec spec = Parsers.command(ValidateCommand.NAME);
    spec.usageMessage()
        .customSynopsis(ValidateCommand.NAME + " [OPTIONS] PATH...")
        .description("Checks Sudoku boards in CSV and text files. It does not solve them.", "")
        .footer(FOOTER.replace("validateSudoku.sh", ValidateCommand.NAME));
    // Typed as files for the sake of completion; the text is taken as it was written.
    spec.addPositional(
        PositionalParamSpec.builder()
            .paramLabel("PATH")
            .arity("0..*")
            .type(List.class)
            .auxiliaryTypes(File.class)
            .description("A file, a directory, or - for standard input.")
            .build());
    for (OptionSpec.Builder option : checking()) {
      spec.addOption(option.build());
    }
    for (OptionSpec.Builder option : output()) {
      spec.addOption(option.build());
    }
    return Parsers.of(spec);
  }

  private static List<OptionSpec.Builder> checking() {
    return List.of(
        option(
                "MODE",
                Mode.class,
                "partial: no duplicates. complete: no blanks either. Default: partial, but complete for an answer.",
                "-m",
                "--mode")
            .completionCandidates(List.of("partial", "complete")),
        flag("Fail on any file, title, column or sheet that is not checked.", "--strict"),
        option(
            "FILE",
            File.class,
            "Boards must keep the clues of this puzzle. Several puzzles pair off in order.",
            "-g",
            "--givens"),
        text(
            "PUZZLE[,SOLUTION]",
            "The board columns of a table, by name or by number from 1.",
            "--columns"),
        text("N|auto", "The side of a board, from 4 to 25. Default: 9.", "--size"),
        text("[SHEET!]B2:J10", "The board's cells in a workbook or a delimited file.", "--range"),
        text(
            "NAME",
            "The encoding of text without a byte order mark. Default: UTF-8.",
            "--encoding"),
        text(
            "RxC",
            "The rows and columns of a box. Default: the squarest, wider than tall.",
            "--box"),
        text("CHARS", "The symbols in order. Default: 1-9, then A-P or 10-25.", "--symbols"),
        repeatable("MARK", "Only these marks and empty cells are blank.", "--blank"),
        option("N", long.class, "Ignore the first N lines of each checked file.", "--skip-lines"),
        repeatable(
            "GLOB",
            "In directories, check these files instead of *.csv, *.txt and the like.",
            "--include"),
        repeatable("GLOB", "In directories, leave these files and directories out.", "--exclude"));
  }

  private static List<OptionSpec.Builder> output() {
    return List.of(
        option(
                "FORMAT",
                Format.class,
                "What standard output carries: text (default), json, junit or github.",
                "-f",
                "--format")
            .completionCandidates(List.of("text", "json", "junit", "github")),
        option(
                "FORMAT=FILE",
                Map.class,
                "Also write this report, whole or not at all. Repeatable.",
                "--report")
            .auxiliaryTypes(Format.class, String.class),
        option(
            "N",
            long.class,
            "List at most N problems a file; 0 for all. Default: 100.",
            "--max-problems"),
        flag("Write nothing to standard output.", "-q", "--quiet"),
        flag("Also say how each file was read, and which lines were skipped.", "-v", "--verbose"),
        option("WHEN", Color.class, "auto (default), always or never.", "--color")
            .completionCandidates(List.of("auto", "always", "never")),
        option(
            "N",
            long.class,
            "Threads. Default: all cores. The output is the same for any number.",
            "-j",
            "--jobs"),
        flag("Print a completion script for bash and zsh.", "--completion"));
  }

  private static OptionSpec.Builder text(String label, String description, String... names) {
    return option(label, String.class, description, names);
  }

  private static OptionSpec.Builder repeatable(String label, String description, String name) {
    return option(label, List.class, description + " Repeatable.", name)
        .auxiliaryTypes(String.class);
  }
}
