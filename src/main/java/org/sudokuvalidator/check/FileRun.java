package org.sudokuvalidator.check;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.check.board.BoardChecker;
import org.sudokuvalidator.check.board.Ledger;
import org.sudokuvalidator.check.board.OpenFile;
import org.sudokuvalidator.check.board.Repeats;
import org.sudokuvalidator.check.board.Settings;
import org.sudokuvalidator.check.board.Workers;
import org.sudokuvalidator.check.join.Join;
import org.sudokuvalidator.check.lane.Lane;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.result.BoardResult;

/**
 * Takes the entries of one open file to its ledger, each board with its puzzle, its key and its
 * rules.
 */
final class FileRun {
  private final Settings settings;
  private final RuleFiles rules;
  private final Join puzzles;
  private final Join keys;
  private final Ledger ledger;
  private final Marker marker;
  private final @Nullable Repeats repeats;

  FileRun(Sides sides, Join puzzles, Join keys, Ledger ledger) {
    settings = sides.settings().against(puzzles.name());
    rules = sides.rules;
    repeats = sides.repeats;
    this.puzzles = puzzles;
    this.keys = keys;
    this.ledger = ledger;
    marker = new Marker(settings, ledger);
  }

  void check(OpenFile file, Workers workers) throws FileFault, IOException {
    Lane lane =
        settings.score() || rules.hasMapForEach()
            ? null
            : new Lane(file, puzzles, settings, ledger, workers, repeats);
    for (Entry entry = file.next(); entry != null; entry = file.next()) {
      if (entry instanceof Board board) {
        check(board);
      } else if (entry instanceof PassedOver part) {
        ledger.add(part);
      } else {
        ledger.add((Fault) entry);
      }
      if (lane != null) {
        lane.takePlainLines();
      }
    }
    rules.requireAllMapsUsed(ledger.tally().boards().total());
    reportUnanswered(puzzles, true);
    reportUnanswered(keys, settings.givens() == null);
  }

  private void check(Board read) throws FileFault, IOException {
    if (read.standing() == Board.Standing.UNASKED) {
      addIfWrong(read);
      return;
    }
    Board board = rules.withMap(read, ledger.tally().boards().total());
    if (settings.score()) {
      marker.add(board, puzzles, keys);
    } else {
      Board puzzle = puzzles.partnerOf(board);
      BoardResult result = BoardChecker.check(puzzles.requiring(puzzle, board), puzzle, settings);
      ledger.add(repeats == null ? result : repeats.compare(board, result, settings));
    }
  }

  /** Checks a board that has no label which the user named. It has no puzzle, and is no attempt. */
  private void addIfWrong(Board board) throws IOException {
    BoardResult result = BoardChecker.check(board, null, settings);
    if (!result.problems().isEmpty()) {
      ledger.add(result);
    }
  }

  private void reportUnanswered(Join join, boolean counts) throws FileFault, IOException {
    for (Board left = join.nextUnanswered(); left != null && counts; left = join.nextUnanswered()) {
      Fault missing =
          new Fault(
              Fault.Kind.MISSING_BOARD,
              null,
              "no answer has the id of the board at "
                  + join.name()
                  + ":"
                  + left.at().line()
                  + "; add one");
      marker.addFailure(missing, left.id(), join.number(), left.isUnfinished() ? left : null);
    }
  }
}
