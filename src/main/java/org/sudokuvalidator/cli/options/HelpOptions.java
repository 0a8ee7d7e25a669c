package org.sudokuvalidator.cli.options;

import static picocli.CommandLine.Model.UsageMessageSpec.SECTION_KEY_OPTION_LIST;
import static picocli.CommandLine.Model.UsageMessageSpec.SECTION_KEY_OPTION_LIST_HEADING;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;

/**
 * The help and the version of either command. Picocli's standard options for them excuse whatever
 * else is on the line, so a file called -hard.csv would get the help and exit 0.
 */
public final class HelpOptions {
  @Option(
      names = {"-h", "--help"},
      description = "Show this help.")
  private boolean help;

  @Option(
      names = {"-V", "--version"},
      description = "Show the version.")
  private boolean version;

  /** The help or the version, if one was asked for; else empty. */
  public String information(CommandLine parser) {
    if (help) {
      return usage(parser);
    }
    return version ? "sudoku-validator " + versionNumber() + "\n" : "";
  }

  /** On the module path a package has no manifest, and outside the jar there is no version. */
  private static String versionNumber() {
    return Objects.requireNonNullElse(
        HelpOptions.class.getPackage().getImplementationVersion(), "(development build)");
  }

  private static String usage(CommandLine parser) {
    parser.setUsageHelpWidth(100).setUsageHelpLongOptionsMaxWidth(26);
    parser.getCommandSpec().usageMessage().sortOptions(false);
    parser.getHelpSectionMap().remove(SECTION_KEY_OPTION_LIST_HEADING);
    parser.getHelpSectionMap().put(SECTION_KEY_OPTION_LIST, HelpOptions::optionsInGroups);
    return parser.getUsageMessage(Help.Ansi.OFF);
  }

  /** The command's own options, and then those of each mixin under its heading. */
  private static String optionsInGroups(Help help) {
    List<OptionSpec> own = new ArrayList<>(help.commandSpec().options());
    StringBuilder groups = new StringBuilder();
    for (CommandSpec group : help.commandSpec().mixins().values()) {
      own.removeAll(group.options());
      groups.append(help.createHeading(group.usageMessage().optionListHeading()));
      groups.append(help.optionListExcludingGroups(group.options()));
    }
    return help.optionListExcludingGroups(own) + groups;
  }
}
