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
        Check a board:    validateSudoku.sh board.csv
        Gate CI:          validateSudoku.sh --strict boards/
        Test a solver:    validateSudoku.sh --puzzle Input --answer Output solver.log
        Check a book:     validateSudoku.sh --givens puzzles/ solutions/
        Mark a class:     validateSudoku.sh -g puzzle.csv --key key.csv -f csv class.zip
        Score a model:    validateSudoku.sh --score replies.jsonl

      Exit codes (the highest wins): 0 all valid, 1 a rule is broken, 2 wrong usage,
        3 some input is not a board, 4 cannot read or write, 5 the validator itself failed""";

  /** The heading that stands above each of these options in the help. */
  private static final Map<String, String> HEADINGS =
      Map.of("--mode", "What to check", "--size", "How to read", "--format", "What to report");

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
        .description(
            "Checks Sudoku boards in text, CSV, JSON, XML and workbooks. It does not solve them.",
            "")
        .footer(FOOTER.replace("validateSudoku.sh", ValidateCommand.NAME));
    // Typed as files for the sake of completion; the text is taken as it was written.
    spec.addPositional(
        PositionalParamSpec.builder()
            .paramLabel("PATH")
            .arity("0..*")
            .type(List.class)
            .auxiliaryTypes(File.class)
            .description("A file, a directory, a zip, or - for standard input.")
            .build());
    for (List<OptionSpec.Builder> group : List.of(checking(), reading(), reporting())) {
      for (OptionSpec.Builder option : group) {
        spec.addOption(option.build());
      }
    }
    return Parsers.of(spec);
  }

  /** Puts headings among the options. picocli's own groups would slow every run that has one. */
  static String withHeadings(String help) {
    String grouped = help;
    for (Map.Entry<String, String> heading : HEADINGS.entrySet()) {
      grouped =
          grouped.replaceFirst(
              "(?m)^ +(-\\w, )?" + heading.getKey() + "=", "\n" + heading.getValue() + ":\n$0");
    }
    return grouped;
  }

  private static List<OptionSpec.Builder> checking() {
    return List.of(
        option("MODE", Mode.class, "partial allows blanks, and complete does not.", "-m", "--mode")
            .completionCandidates(List.of("partial", "complete")),
        option(
            "FILE",
            File.class,
            "The puzzles that the boards must solve: a file, or a folder paired by name.",
            "-g",
            "--givens"),
        text("LABEL", "The column, key, title or sheet that has the puzzles.", "--puzzle"),
        text(
            "LABEL",
            "The column, key, title or sheet that has the answers. Each puzzle needs one.",
            "--answer"),
        flag("Check each board of a sequence alone, never as the answer to another.", "--no-pairs"),
        flag("Count each attempt as a board, and report the share that is solved.", "--score"),
        option(
            "FILE",
            File.class,
            "The right answers, which give wrong ones part marks. Implies --score.",
            "--key"),
        text("LABEL", "The column or key that names each record in reports.", "--id"),
        repeatable("NAME", "Add the rules of diagonal, windoku or jigsaw.", "--variant")
            .completionCandidates(List.of("diagonal", "windoku", "jigsaw")),
        option(
            "FILE", File.class, "The region map of a jigsaw, or one for each board.", "--regions"),
        option("FILE", File.class, "The cages of a killer, such as 15: A1 B1 A2.", "--cages"),
        flag("Fail on any file, title, column or sheet that is not checked.", "--strict"),
        repeatable(
            "GLOB", "In directories and zips, check only the files that match.", "--include"),
        repeatable("GLOB", "In directories and zips, leave out what matches.", "--exclude"));
  }

  private static List<OptionSpec.Builder> reading() {
    return List.of(
        text(
                "N|auto",
                "The side of a board, from 4 to 25. Default: 9, or auto under --score.",
                "--size")
            .completionCandidates(List.of("auto")),
        text("RxC", "The rows and columns of a box. Default: the squarest.", "--box"),
        text("CHARS", "The symbols in order. Default: 1-9, then A-P or 10-25.", "--symbols"),
        repeatable(
            "MARK", "A mark that means a blank, in place of the usual 0, dot and _.", "--blank"),
        text("[SHEET!]B2:J10", "The board's cells in a workbook or a delimited file.", "--range"),
        option("N", long.class, "Ignore the first N lines of each checked file.", "--skip-lines"),
        text(
            "NAME",
            "The encoding of text files. A byte order mark overrides it. Default: UTF-8.",
            "--encoding"));
  }

  private static List<OptionSpec.Builder> reporting() {
    return List.of(
        option(
                "FORMAT",
                Format.class,
                "The report on standard output: text (default), json, junit, github, csv or html.",
                "-f",
                "--format")
            .completionCandidates(List.of("text", "json", "junit", "github", "csv", "html")),
        option(
                "FORMAT=FILE",
                Map.class,
                "Also write a report to a file, as in csv=marks.csv. Repeatable.",
                "--report")
            .auxiliaryTypes(Format.class, String.class),
        option(
            "N",
            long.class,
            "List at most N problems a file; 0 for all. Default: 100.",
            "--max-problems"),
        flag("Write nothing to standard output.", "-q", "--quiet"),
        flag("Say how each file was read, and all that was passed over.", "-v", "--verbose"),
        option(
                "WHEN",
                Color.class,
                "When to colour text: auto (default), always or never.",
                "--color")
            .completionCandidates(List.of("auto", "always", "never")),
        option(
            "N",
            long.class,
            "The number of threads, which never changes the output. Default: all cores.",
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
