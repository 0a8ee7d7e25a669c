package org.sudokuvalidator.cli;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.List;
import org.sudokuvalidator.check.Crashes;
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

  private static String cure(String reason) {
    if (reason.contains("space") || reason.contains("quota")) {
      return "free some space, or write it elsewhere";
    }
    return "send it to a file that this user may write, on a disk with room";
  }

  /** Java gives no error number, and the message is in the user's language: so provoke it again. */
  private static boolean isClosedPipe(String reason) {
    try {
      Pipe pipe = Pipe.open();
      pipe.source().close();
      try (Pipe.SinkChannel sink = pipe.sink()) {
        sink.write(ByteBuffer.allocate(1));
      }
      return false;
    } catch (IOException closed) {
      return reason.equals(Reasons.of(closed));
    }
  }

  final int run(String... arguments) {
    try {
      return execute(List.of(arguments));
    } catch (UsageException e) {
      terminal.complain(
          name, e.reason(), "Try '" + name + " --help' for the options and examples.");
      return USAGE;
    } catch (IOException e) {
      String reason = Reasons.of(e);
      // A reader such as head has seen all it wants. Windows has words of its own for that.
      if (!reason.startsWith("the pipe") && !isClosedPipe(reason)) {
        String target = e instanceof WriteFailure failure ? failure.target() : "the output";
        terminal.complain(name, "cannot write " + target + ": " + reason + "; " + cure(reason));
      }
      return Status.UNREADABLE.exitCode();
    } catch (RuntimeException | Error e) {
      terminal.complain(name, Crashes.describe(e));
      return Summary.CRASH;
    }
  }
}
