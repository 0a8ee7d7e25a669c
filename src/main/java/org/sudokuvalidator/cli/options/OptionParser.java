package org.sudokuvalidator.cli.options;

import java.util.List;
import picocli.CommandLine;

/** Sets picocli up in the same way for both commands. */
public final class OptionParser {
  private OptionParser() {}

  /** Fills in the annotated fields of the options, and gives picocli's model of the command. */
  public static CommandLine parse(String command, Object options, List<String> arguments)
      throws UsageException {
    // Looking for Groovy, SQL and time classes would add a fifth to a short run.
    System.setProperty("picocli.disable.closures", "true");
    System.setProperty("picocli.converters.excludes", ".*");
    CommandLine parser =
        new CommandLine(options)
            .setCommandName(command)
            // A file may be called @board.
            .setExpandAtFiles(false);
    try {
      parser.parseArgs(arguments.toArray(new String[0]));
      return parser;
    } catch (CommandLine.ParameterException e) {
      throw new UsageException(e);
    }
  }

  /** The value of an option that takes a whole number, unless it is too small. */
  public static long atLeast(long least, String option, long number) throws UsageException {
    if (number < least) {
      throw new UsageException(
          option + " needs a whole number from " + least + " up, not " + number);
    }
    return number;
  }
}
