package org.sudokuvalidator.check;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.Board;
import org.sudokuvalidator.input.BoardFile;
import org.sudokuvalidator.input.Fault;
import org.sudokuvalidator.input.FileFault;
import org.sudokuvalidator.input.ListLayout;

/** Checks one file. Whatever goes wrong with it becomes its problem, so that the run goes on. */
final class FileChecker {
  /** Up to this size, a worker checks a whole file rather than its chunks. */
  static final long SMALL_FILE = 64 * 1024;

  private final Settings settings;
  private final @Nullable Givens givens;
  private final InputStream standardInput;

  FileChecker(Settings settings, @Nullable Givens givens, InputStream standardInput) {
    this.settings = settings;
    this.givens = givens;
    this.standardInput = standardInput;
  }

  /** For a worker: the result of a small file that has nothing to list, or else null. */
  @Nullable FileResult checkIfClean(Source source) throws IOException {
    FileResult result = FastGrid.check(source, settings);
    if (result == null && source.isWithin(SMALL_FILE)) {
      result = check(source, Findings.countOnly(source.name()), new Workers(1), new Progress());
    }
    return result != null && result.tally().status() == Status.VALID ? result : null;
  }

  /** Throws only if the findings cannot be written. */
  FileResult check(Source source, Findings findings, Workers workers, Progress progress)
      throws IOException {
    String layout = "";
    InputStream in = InputStream.nullInputStream();
    try {
      in = source.open(standardInput);
      BoardFile file =
          new BoardFile(progress.counting(in), settings.read(), findings.tally().skipped());
      layout = file.layout().describe();
      checkBoards(file, findings, workers);
    } catch (FileFault e) {
      findings.addFileFault(withAdvice(e.fault(), source));
    } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
      findings.tally().markCrashed();
      findings.addFileFault(
          new FileFault(
                  Fault.Kind.UNREADABLE, "this file was not fully checked: " + Crashes.describe(e))
              .fault());
    } finally {
      Source.close(in);
    }
    return findings.result(layout);
  }

  private void checkBoards(BoardFile file, Findings findings, Workers workers)
      throws FileFault, IOException {
    Board puzzle = givens == null ? null : givens.only();
    BoardChecker checker = new BoardChecker(settings, findings);
    if (givens != null && puzzle == null) {
      givens.pairOff(file, checker);
    } else if (file.layout() instanceof ListLayout list) {
      new ListChecker(list, settings, puzzle).check(file, findings, workers);
    } else {
      for (Board board = file.next(); board != null; board = file.next()) {
        checker.check(board, puzzle);
      }
    }
  }

  /** Adds what the reader cannot know: how the file came to be read. */
  private Fault withAdvice(Fault fault, Source source) {
    boolean foreign =
        fault.kind() == Fault.Kind.NO_BOARD || fault.kind() == Fault.Kind.UNSUPPORTED_FILE;
    String advice =
        settings.read().puzzlesOnly()
            ? " (these are the givens, so no answer was checked)"
            : source.walked() && foreign ? "; to leave this file out, pass --exclude" : "";
    return new Fault(fault.kind(), fault.place(), () -> fault.message().get() + advice);
  }
}
