package org.sudokuvalidator.check.lane;

import java.io.IOException;
import java.io.InterruptedIOException;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.check.board.Ledger;
import org.sudokuvalidator.check.board.OpenFile;
import org.sudokuvalidator.check.board.Repeats;
import org.sudokuvalidator.check.board.Settings;
import org.sudokuvalidator.check.board.Workers;
import org.sudokuvalidator.check.join.Join;
import org.sudokuvalidator.core.Cell;
import org.sudokuvalidator.core.repeats.PuzzleKind;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.LineLayout;

/**
 * Enters the boards on the plain lines of one file in its ledger. It knows no places, so a board
 * whose problems are to be listed is left to the reader, as any odd line is.
 */
public final class Lane {
  private final OpenFile file;
  private final Join givens;
  private final Settings settings;
  private final Ledger ledger;
  private final Workers workers;

  private final @Nullable Repeats repeats;
  private final @Nullable PuzzleKind kind;
  private final byte[] values = new byte[ByteOps.CELLS];

  private boolean opened;
  private @Nullable BlockChecker checker;
  private @Nullable PlainLines answers;

  /** The lines of the givens, or else their only puzzle; or neither. */
  private @Nullable PlainLines puzzles;

  private byte @Nullable [] onlyPuzzle;
  private int onlyPuzzleVerdict;

  public Lane(
      OpenFile file,
      Join givens,
      Settings settings,
      Ledger ledger,
      Workers workers,
      @Nullable Repeats repeats) {
    this.repeats = repeats;
    kind =
        repeats == null
            ? null
            : repeats.kindOf(settings.read().shape(), settings.read().variants());
    this.file = file;
    this.givens = givens;
    this.settings = settings;
    this.ledger = ledger;
    this.workers = workers;
  }

  /** Takes the plain lines that come next, if any. The reader goes on after them. */
  public void takePlainLines() throws FileFault, IOException {
    OpenFile many = givens.many();
    if (!file.isBetweenLines() || !givens.isInOrder() || (many != null && !many.isBetweenLines())) {
      return;
    }
    if (!opened) {
      open(many);
    }
    PlainLines own = answers;
    if (checker == null || own == null) {
      return;
    }
    own.catchUp();
    if (puzzles != null) {
      puzzles.catchUp();
    }
    Verdicts verdicts = new Verdicts();
    try {
      take(own, verdicts);
    } finally {
      own.handBack();
      if (puzzles != null) {
        puzzles.handBack();
      }
      givens.skip(verdicts.boards());
      if (verdicts.boards() > 0) {
        ledger.add(
            verdicts.tally(checker.hasPuzzle() || settings.givens() != null), verdicts.lastValid());
      }
    }
  }

  private void open(@Nullable OpenFile many) {
    opened = true;
    LineLayout layout = file.layout();
    checker =
        layout == null ? null : BlockChecker.of(layout, settings, ledger.wantsEverything(), kind);
    if (checker == null
        || (settings.givens() != null && (checker.hasPuzzle() || ledger.wantsEverything()))) {
      return;
    }
    LineLayout ofPuzzles = many == null ? null : many.layout();
    BlockChecker forPuzzles =
        ofPuzzles == null ? null : BlockChecker.of(ofPuzzles, settings.forGivens(), false, null);
    if (many != null && forPuzzles != null) {
      puzzles = new PlainLines(many.lines(), forPuzzles, workers);
    }
    onlyPuzzle = bytesOf(givens.only());
    if (onlyPuzzle != null) {
      onlyPuzzleVerdict = checker.kernel().check(onlyPuzzle, 0, false);
    }
    if (settings.givens() == null || puzzles != null || onlyPuzzle != null) {
      answers = new PlainLines(file.lines(), checker, workers);
    }
  }

  private static byte @Nullable [] bytesOf(@Nullable Board puzzle) {
    if (puzzle == null
        || puzzle.isMalformed()
        || !puzzle.variants().isClassic()
        || puzzle.main().grid().size() != 9) {
      return null;
    }
    byte[] bytes = new byte[FastBoard.BYTES_READ];
    for (int index = 0; index < ByteOps.CELLS; index++) {
      bytes[index] = (byte) ('0' + puzzle.main().grid().valueAt(new Cell(index / 9, index % 9)));
    }
    return bytes;
  }

  private void take(PlainLines own, Verdicts verdicts) throws FileFault, IOException {
    boolean lists = ledger.hasRoom();

    while (true) {
      int verdict = verdictOnNext(own);
      if (verdict == Verdicts.NOT_PLAIN || (lists && Verdicts.hasProblem(verdict))) {
        return;
      }
      if (!Verdicts.hasProblem(verdict) && isRepeat(own)) {
        // The lane can only count a repeat. One that needs a message is left to the reader.
        if (lists || ledger.wantsEverything()) {
          return;
        }
        verdict = Verdicts.of(Verdicts.REPEATED, 1);
      }
      if (ledger.wantsEverything()) {
        ledger.add(own.result());
      } else {
        verdicts.add(verdict);
      }
      own.take();
      if (puzzles != null) {
        puzzles.take();
      }
    }
  }

  private int verdictOnNext(PlainLines own) throws InterruptedIOException {
    int verdict = own.verdict();
    if (verdict != Verdicts.NOT_PLAIN && puzzles != null) {
      int ofPuzzle = puzzles.verdict();
      return ofPuzzle == Verdicts.NOT_PLAIN
          ? ofPuzzle
          : against(ofPuzzle, puzzles.bytes(), puzzles.board(), own);
    }
    return verdict == Verdicts.NOT_PLAIN || onlyPuzzle == null
        ? verdict
        : against(onlyPuzzleVerdict, onlyPuzzle, 0, own);
  }

  private boolean isRepeat(PlainLines own) throws FileFault {
    if (repeats == null || kind == null) {
      return false;
    }
    ByteOps.toValues(own.bytes(), own.board(), values);
    return repeats.repeatOf(values, kind, own.fingerprint(), own.number()) != null;
  }

  /** The verdict on the next answer together with its puzzle. */
  private static int against(int ofPuzzle, byte[] puzzle, int start, PlainLines answers)
      throws InterruptedIOException {
    int changed = ByteOps.changedClues(puzzle, start, answers.bytes(), answers.board());
    return Verdicts.both(
        Verdicts.asPuzzle(ofPuzzle),
        answers.verdict() + Verdicts.of(Verdicts.GIVEN_CHANGED, changed));
  }
}
