package org.sudokuvalidator.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.sudokuvalidator.check.Validator;
import org.sudokuvalidator.check.board.Progress;
import org.sudokuvalidator.cli.options.OptionParser;
import org.sudokuvalidator.cli.options.Request;
import org.sudokuvalidator.cli.options.UsageException;
import org.sudokuvalidator.cli.options.ValidateOptions;
import org.sudokuvalidator.report.Format;
import org.sudokuvalidator.report.PassedOverNote;
import org.sudokuvalidator.result.Listener;
import org.sudokuvalidator.result.Status;
import org.sudokuvalidator.result.Summary;

/** The validator's entry point. */
public final class ValidateCommand extends Command {
  private static final String NAME = "validateSudoku" + SCRIPT;

  ValidateCommand(Terminal terminal) {
    super(NAME, terminal);
  }

  public static void main(String[] arguments) {
    LauncherWatch.begin();
    Terminal.exit(new ValidateCommand(Terminal.ofProcess()).run(arguments));
  }

  @Override
  int execute(List<String> arguments) throws UsageException, IOException {
    // Starting the option parser takes longer than checking a board.
    if (arePaths(arguments)) {
      return check(Request.plain(arguments, terminal.autoColor()));
    }

    WarmUp.begin();
    ValidateOptions options = new ValidateOptions();
    String information = options.information(OptionParser.parse(NAME, options, arguments));
    if (information.isEmpty()) {
      return check(options.request(terminal.autoColor()));
    }
    terminal.print(information);
    return 0;
  }

  private static boolean arePaths(List<String> arguments) {
    for (String argument : arguments) {
      if (argument.startsWith("-") && argument.length() > 1) {
        return false;
      }
    }
    return !arguments.isEmpty();
  }

  private int check(Request request) throws UsageException, IOException {
    if (Collections.frequency(request.paths(), "-")
            + Collections.frequency(request.settings().otherPaths(), "-")
        > 1) {
      throw new UsageException("standard input can be read only once; give - just one time");
    }
    Progress progress = new Progress();
    if (!terminal.showsProgress()) {
      return check(request, terminal.out(), progress);
    }
    try (ProgressLine line = new ProgressLine(terminal, progress)) {
      line.start();
      return check(request, line, progress);
    }
  }

  private int check(Request request, OutputStream out, Progress progress)
      throws UsageException, IOException {
    Format format = request.format();
    boolean isRows = format != null && format.isRows();
    if (request.outputs().isEmpty() && !isRows) {
      Listener report =
          format == null ? new Listener() {} : format.open(out, request.style(request.color()));
      return validate(request, report, progress).exitCode();
    }
    // First, since only then does the guard see where a path such as new/../board.csv leads.
    for (Path file : request.outputs()) {
      makeDirectoryOf(file);
    }
    ReportGuard.check(request);
    CleanCopy copy =
        request.cleanCopy() == null ? null : new CleanCopy(request, request.cleanCopy());
    try (Outputs outputs = new Outputs()) {
      for (Request.ReportFile file : request.reports()) {
        outputs.add(file, request.style(false));
      }
      if (format != null) {
        outputs.add("the output", format, out, request.style(request.color()));
      }

      PassedOverNote note = new PassedOverNote();
      if (isRows) {
        outputs.add(note);
      }
      if (copy != null) {
        outputs.add(copy);
      }
      Summary summary = validate(request, outputs, progress);
      List<String> lines = note.lines(summary.tally());
      if (!lines.isEmpty()) {
        terminal.complain(NAME, lines.get(0));
      }
      return copy == null ? summary.exitCode() : write(copy, summary.exitCode());
    }
  }

  /**
   * Exits 1 and 3 are usual for a file that needs cleaning, so a copy that is not written gets 4.
   */
  private int write(CleanCopy copy, int exitCode) throws WriteFailure {
    String refusal = copy.write();
    if (refusal.isEmpty()) {
      return exitCode;
    }
    terminal.complain(NAME, refusal);
    return Math.max(exitCode, Status.UNREADABLE.exitCode());
  }

  private static void makeDirectoryOf(Path report) throws WriteFailure {
    Path directory = report.getParent();
    try {
      if (directory != null && !Files.exists(directory, LinkOption.NOFOLLOW_LINKS)) {
        Files.createDirectories(directory);
      }
    } catch (IOException e) {
      throw new WriteFailure(report.toString(), e);
    }
  }

  private Summary validate(Request request, Listener listener, Progress progress)
      throws IOException {
    return new Validator(request.settings(), terminal.in(), listener, progress)
        .run(request.paths());
  }
}
