package org.sudokuvalidator.check;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.Board;
import org.sudokuvalidator.input.BoardFile;
import org.sudokuvalidator.input.Chunk;
import org.sudokuvalidator.input.FileFault;
import org.sudokuvalidator.input.ListLayout;
import org.sudokuvalidator.input.ListReader;

/**
 * Checks a list chunk by chunk. Workers only count. A chunk with something to list is checked again
 * in order, where the numbers of its lines and boards are known; so output never depends on
 * threads.
 */
final class ListChecker {
  private final ListLayout layout;
  private final Settings settings;
  private final @Nullable Board givens;
  private final @Nullable FastLines fast;

  private record Counted(Chunk chunk, long lines, Tally tally) {}

  ListChecker(ListLayout layout, Settings settings, @Nullable Board givens) {
    this.layout = layout;
    this.settings = settings;
    this.givens = givens;
    fast = FastLines.of(layout, settings);
  }

  void check(BoardFile file, Findings findings, Workers workers) throws IOException, FileFault {
    check(file.head(), findings, true);
    long headLines = file.head().lineNumber();
    long lines = headLines;
    Chunk next = file.nextChunk();
    Workers.InOrder<Counted> queue = workers.new InOrder<>();
    while (next != null || !queue.isEmpty()) {
      if (next != null && !queue.isFull()) {
        Chunk chunk = next;
        queue.add(() -> count(chunk, headLines));
        next = file.nextChunk();
      } else {
        Counted counted = queue.take();
        merge(counted, lines, findings);
        lines += counted.lines;
        file.recycle(counted.chunk);
      }
    }
    file.requireCleanEnd(lines, findings.tally().boards().total());
  }

  /** Any line numbers do here, so long as they are past those that the layout knows. */
  private Counted count(Chunk chunk, long headLines) throws IOException {
    Findings findings = Findings.countOnly("");
    chunk.moveTo(0, headLines);
    check(chunk, findings, false);
    return new Counted(chunk, chunk.lineNumber() - headLines, findings.tally());
  }

  private void merge(Counted counted, long linesBefore, Findings findings) throws IOException {
    boolean listsProblems = counted.tally.problems() > 0 && findings.hasRoom();
    boolean listsSkipped =
        counted.tally.skipped().count() > 0 && findings.tally().skipped().hasRoom();
    if (listsProblems || listsSkipped) {
      counted.chunk.moveTo(0, linesBefore);
      check(counted.chunk, findings, false);
    } else {
      findings.tally().add(counted.tally);
    }
  }

  private void check(Chunk chunk, Findings findings, boolean isHead) throws IOException {
    Tally tally = findings.tally();
    ListReader reader = new ListReader(layout, settings.read(), tally.skipped());
    BoardChecker checker = new BoardChecker(settings, findings);
    while (chunk.hasLine()) {
      // The first board may be the only one, and then its filled cells are reported.
      if (fast != null && !(isHead && tally.boards().total() == 0)) {
        tally.addBoards(Status.VALID, fast.skipValid(chunk));
      }
      Board board = chunk.hasLine() ? reader.boardOn(chunk.nextLine()) : null;
      if (board != null) {
        checker.check(board, givens);
      }
    }
  }
}
