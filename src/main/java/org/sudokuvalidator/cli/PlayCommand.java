package org.sudokuvalidator.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.sudokuvalidator.check.board.Settings;
import org.sudokuvalidator.cli.options.OptionParser;
import org.sudokuvalidator.cli.options.PlayOptions;
import org.sudokuvalidator.cli.options.UsageException;
import org.sudokuvalidator.core.Grid;
import org.sudokuvalidator.game.ChosenPuzzle;
import org.sudokuvalidator.game.Game;
import org.sudokuvalidator.game.Session;
import org.sudokuvalidator.report.Format;
import org.sudokuvalidator.report.Style;
import org.sudokuvalidator.result.Status;

/** The game's entry point. */
public final class PlayCommand extends Command {
  private static final String NAME = "playSudoku" + SCRIPT;

  PlayCommand(Terminal terminal) {
    super(NAME, terminal);
  }

  public static void main(String[] arguments) {
    LauncherWatch.begin();
    Terminal.exit(new PlayCommand(Terminal.ofProcess()).run(arguments));
  }

  @Override
  int execute(List<String> arguments) throws UsageException, IOException {
    PlayOptions options = new PlayOptions();
    String information = options.help.information(OptionParser.parse(NAME, options, arguments));
    if (!information.isEmpty()) {
      terminal.print(information);
      return 0;
    }
    String path = options.file;
    if (path == null || path.equals("-")) {
      throw new UsageException(
          "name the file of a puzzle, such as samples/game-easy.csv; standard input carries the moves");
    }
    return options.board == null
        ? play(path, 1, false)
        : play(path, OptionParser.atLeast(1, "--board", options.board), true);
  }

  private int play(String path, long number, boolean chosen) throws IOException {
    Style style = new Style(terminal.autoColor(), false, Settings.DEFAULT_MAX_PROBLEMS, false);
    ChosenPuzzle board = ChosenPuzzle.pick(path, number, Format.TEXT.open(terminal.out(), style));
    Grid puzzle = board.puzzle();
    if (puzzle == null) {
      return board.exitCode();
    }
    if (!chosen && !board.last()) {
      terminal.print("This is the first board of the file; --board N picks another.\n");
    }
    Session session =
        new Session(
            new Game(puzzle, board.state() == null ? puzzle : board.state()),
            board.state() == null ? null : Path.of(path),
            new BufferedReader(new InputStreamReader(terminal.in(), StandardCharsets.UTF_8)),
            new OutputStreamWriter(terminal.out(), StandardCharsets.UTF_8),
            style,
            terminal.isInteractive());
    return (session.play() ? Status.VALID : Status.INVALID).exitCode();
  }
}
