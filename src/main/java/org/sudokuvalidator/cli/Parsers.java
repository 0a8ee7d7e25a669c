package org.sudokuvalidator.cli;

import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** Sets picocli up for both commands. Its annotations would double the time to start. */
final class Parsers {
  private Parsers() {}

  /** Call first. Looking for Groovy, SQL and time classes would add a fifth to a short run. */
  static CommandSpec command(String name) {
    System.setProperty("picocli.disable.closures", "true");
    System.setProperty("picocli.converters.excludes", ".*");
    return CommandSpec.create().name(name).interpolateVariables(false);
  }

  /** Adds --help and --version, after the command's own options. */
  static CommandLine of(CommandSpec spec) {
    spec.addOption(flag("Show this help.", "-h", "--help").build());
    spec.addOption(flag("Show the version.", "-V", "--version").build());
    spec.usageMessage().sortOptions(false).width(100).longOptionsMaxWidth(26);
    // A file may be called @board.
    spec.parser().expandAtFiles(false).caseInsensitiveEnumValuesAllowed(true);
    return new CommandLine(spec);
  }

  static OptionSpec.Builder flag(String description, String... names) {
    return OptionSpec.builder(names).type(boolean.class).arity("0").description(description);
  }

  static OptionSpec.Builder option(
      String label, Class<?> type, String description, String... names) {
    return OptionSpec.builder(names).paramLabel(label).type(type).description(description);
  }

  static ParseResult parse(CommandLine parser, List<String> arguments) throws UsageException {
    try {
      return parser.parseArgs(arguments.toArray(new String[0]));
    } catch (CommandLine.ParameterException e) {
      throw new UsageException(e);
    }
  }

  /** The help or the version, if one was asked for; else empty. */
  static String information(CommandLine parser, ParseResult parsed) {
    if (parsed.hasMatchedOption("--help")) {
      return parser.getUsageMessage(CommandLine.Help.Ansi.OFF);
    }
    if (!parsed.hasMatchedOption("--version")) {
      return "";
    }
    String version = Parsers.class.getPackage().getImplementationVersion();
    // On the module path a package has no manifest, and outside the jar there is no version.
    return "sudoku-validator " + Objects.requireNonNullElse(version, "(development build)") + "\n";
  }

  /** The value of an option that takes a whole number. */
  static long number(ParseResult parsed, String name, long fallback, long least)
      throws UsageException {
    long number = parsed.matchedOptionValue(name, fallback);
    if (number < least) {
      throw new UsageException(name + " needs a whole number from " + least + " up, not " + number);
    }
    return number;
  }
}
