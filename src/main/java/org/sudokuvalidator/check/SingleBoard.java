package org.sudokuvalidator.check;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.core.Grid;
import org.sudokuvalidator.core.Mode;
import org.sudokuvalidator.core.Rule;
import org.sudokuvalidator.core.RuleEngine;
import org.sudokuvalidator.input.Board;
import org.sudokuvalidator.input.BoardFile;
import org.sudokuvalidator.input.Fault;
import org.sudokuvalidator.input.FileFault;
import org.sudokuvalidator.input.SkippedLines;

/**
 * One 9x9 puzzle picked out of a file.
 *
 * @param puzzle its clues, which do not clash; null if the board is of no use
 * @param state a saved attempt that keeps the clues but may break other rules, if there is one
 * @param last whether no board follows it in the file
 * @param status why the board is of no use, or else valid
 */
public record SingleBoard(
    @Nullable Grid puzzle, @Nullable Grid state, boolean last, Status status) {
  /** Picks a board by its number from 1. If it is of no use, tells the listener why. */
  public static SingleBoard pick(String path, long number, Listener listener) throws IOException {
    Settings settings = Settings.standard();
    Findings findings = new Findings(path, listener, settings.maxProblems());
    InputStream in = InputStream.nullInputStream();
    try {
      in = Walk.file(path).open(in);
      BoardFile file = new BoardFile(in, settings.read(), new SkippedLines());
      Board board = withoutSolutions(nth(file, number));
      if (isSound(board)) {
        Grid state = board.puzzle() == null ? null : board.main().grid();
        return new SingleBoard(board.clues().grid(), state, file.next() == null, Status.VALID);
      }
      listener.fileStarted(path);
      new BoardChecker(settings, findings).check(board, null);
    } catch (FileFault e) {
      listener.fileStarted(path);
      findings.addFileFault(e.fault());
    } finally {
      Source.close(in);
    }
    Summary summary = new Summary(new Counts(), findings.tally());
    summary.files().add(findings.tally().status(), 1);
    listener.fileFinished(findings.result(""));
    listener.finished(summary);
    return new SingleBoard(null, null, false, findings.tally().status());
  }

  /** Picks the first board of a file, and explains nothing. */
  public static SingleBoard first(String path) throws IOException {
    return pick(path, 1, new Listener() {});
  }

  private static Board nth(BoardFile file, long number) throws FileFault {
    for (long read = 0; ; read++) {
      Board board = file.next();
      if (board == null) {
        throw new FileFault(
            Fault.Kind.NO_BOARD,
            "there is no board " + number + "; pass --board with a number up to " + read);
      }
      if (read + 1 == number) {
        return board;
      }
    }
  }

  private static Board withoutSolutions(Board board) {
    return board.hasSolutions() ? Board.of(board.clues()) : board;
  }

  private static boolean isSound(Board board) {
    if (board.isMalformed()) {
      return false;
    }
    Grid puzzle = board.clues().grid();
    return RuleEngine.check(puzzle, Mode.PARTIAL).isEmpty()
        && RuleEngine.check(board.main().grid(), Mode.PARTIAL, puzzle).stream()
            .noneMatch(violation -> violation.rule() == Rule.GIVEN_CHANGED);
  }
}
