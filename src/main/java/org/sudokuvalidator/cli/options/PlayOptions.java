package org.sudokuvalidator.cli.options;

import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.game.Session;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The game's command line. */
@CommandLine.Command(
    customSynopsis = "${COMMAND-NAME} [--board N] FILE",
    description = {"Plays a 9x9 Sudoku from any file that the validator reads.", ""},
    footer = {
      "",
      Session.HELP,
      "Exit code: 0 if solved, 1 if not. A bad file gets the validator's exit code."
    })
public final class PlayOptions {
  @Parameters(
      paramLabel = "FILE",
      arity = "0..1",
      description = "A puzzle, or a saved game to resume.")
  public @Nullable String file;

  @Option(
      names = "--board",
      paramLabel = "N",
      description = "Which board of the file to play. Default: 1.")
  public @Nullable Long board;

  @Mixin public final HelpOptions help = new HelpOptions();
}
