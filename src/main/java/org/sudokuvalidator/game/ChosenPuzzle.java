package org.sudokuvalidator.game;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.check.board.BoardChecker;
import org.sudokuvalidator.check.board.Ledger;
import org.sudokuvalidator.check.board.OpenFile;
import org.sudokuvalidator.check.board.Progress;
import org.sudokuvalidator.check.board.Settings;
import org.sudokuvalidator.core.Grid;
import org.sudokuvalidator.core.Mode;
import org.sudokuvalidator.core.Rule;
import org.sudokuvalidator.core.RuleEngine;
import org.sudokuvalidator.files.Walk;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.BoardSource;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.Role;
import org.sudokuvalidator.result.Listener;
import org.sudokuvalidator.result.Summary;

/**
 * One 9x9 puzzle picked out of a file.
 *
 * @param puzzle its clues, which do not clash; null if the board is of no use
 * @param state a saved attempt that keeps the clues but may break other rules, if there is one
 * @param last whether no board follows it in the file
 * @param exitCode the validator's, if the board is of no use
 */
public record ChosenPuzzle(
    @Nullable Grid puzzle, @Nullable Grid state, boolean last, int exitCode) {
  /** Picks a board by its number from 1. If it is of no use, tells the listener why. */
  public static ChosenPuzzle pick(String path, long number, Listener listener) throws IOException {
    Settings settings = Settings.standard();
    Ledger ledger = new Ledger(path, listener, settings);
    try (OpenFile source =
        OpenFile.of(Walk.file(path), InputStream.nullInputStream(), settings, new Progress())) {
      Board found = nth(source, number);
      if (!found.variants().isClassic()) {
        throw new FileFault(
            Fault.Kind.BAD_RULES,
            "this board has rules of its own, and the game knows only the classic ones; pick another");
      }
      Board board = withoutAnswers(found);
      if (isSound(board)) {
        Grid state = board.puzzle() == null ? null : board.main().grid();
        return new ChosenPuzzle(board.grids().get(0).grid(), state, source.nextBoard() == null, 0);
      }
      ledger.add(BoardChecker.check(board, null, settings));
    } catch (FileFault e) {
      ledger.add(e.fault());
    }
    Summary summary = new Summary();
    summary.add(ledger.finish(""));
    listener.finished(summary);
    return new ChosenPuzzle(null, null, false, summary.exitCode());
  }

  /** Picks the first board of a file, and explains nothing. */
  public static ChosenPuzzle first(String path) throws IOException {
    return pick(path, 1, new Listener() {});
  }

  private static Board nth(BoardSource source, long number) throws FileFault, IOException {
    for (long read = 0; ; read++) {
      Board board = source.nextBoard();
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

  /** A saved game keeps its state, but a solution must not be shown. */
  private static Board withoutAnswers(Board board) {
    return board.isMalformed() || board.main().role() == Role.PLAIN
        ? board
        : Board.of(board.at(), board.grids().subList(0, 1)).as(Role.PLAIN);
  }

  private static boolean isSound(Board board) {
    if (board.isMalformed()) {
      return false;
    }
    Grid puzzle = board.grids().get(0).grid();
    return RuleEngine.check(puzzle, Mode.PARTIAL).isEmpty()
        && RuleEngine.check(board.main().grid(), Mode.PARTIAL, puzzle).stream()
            .noneMatch(violation -> violation.rule() == Rule.GIVEN_CHANGED);
  }
}
