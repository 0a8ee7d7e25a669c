package org.sudokuvalidator.cli;

import java.io.File;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.check.Crashes;
import org.sudokuvalidator.cli.options.UsageException;
import org.sudokuvalidator.files.Reasons;
import org.sudokuvalidator.result.Status;
import org.sudokuvalidator.result.Summary;

/** What both commands do with a failure: one clear line, the right exit code, no stack trace. */
abstract class Command {
  static final int USAGE = 2;

  /** What the names of the launchers end in here. */
  static final String SCRIPT = File.separatorChar == '/' ? ".sh" : ".bat";

  private final String name;
  final Terminal terminal;

  Command(String name, Terminal terminal) {
    this.name = name;
    this.terminal = terminal;
  }

  /** Does the work and gives the exit code. */
  abstract int execute(List<String> arguments) throws UsageException, IOException;

  final int run(String... arguments) {
    try {
      return execute(List.of(arguments));
    } catch (UsageException e) {
      terminal.complain(
          name, e.reason(), "Try '" + name + " --help' for the options and examples.");
      return USAGE;
    } catch (IOException e) {
      if (!isClosedPipe(e)) {
        String target = e instanceof WriteFailure failure ? failure.target() : "the output";
        terminal.complain(
            name,
            "cannot write %s: %s; send it to a file that this user may write, on a disk with room"
                .formatted(target, Reasons.of(e)));
      }
      return Status.UNREADABLE.exitCode();
    } catch (RuntimeException | Error e) {
      terminal.complain(name, Crashes.describe(e));
      return Summary.CRASH;
    }
  }

  private static boolean isClosedPipe(@Nullable Throwable failure) {
    return failure != null
        && (failure instanceof Outlet.ClosedPipe || isClosedPipe(failure.getCause()));
  }
}
