package org.sudokuvalidator.check.lane;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.Objects;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.check.board.Workers;
import org.sudokuvalidator.input.bytes.Block;
import org.sudokuvalidator.input.lines.TextLines;
import org.sudokuvalidator.result.BoardResult;

/**
 * Stands between a text and its reader. It has blocks checked ahead of the reader, and can step
 * over their plain lines. The reader gets the same blocks, and so reads whichever line comes next.
 */
final class PlainLines implements Block.Source {
  /** This keeps several workers busy, and is the same for any number of them. */
  private static final int MOST_BYTES_AHEAD = 512 * 1024;

  private final TextLines lines;
  private final Block.Source blocks;
  private final BlockChecker checker;
  private final Workers workers;
  private final Deque<Task> ahead = new ArrayDeque<>();
  private long bytesAhead;
  private boolean ended;

  /** The block in hand, and the index of its next line. */
  private BlockChecker.Checked checked;

  private int line;
  private long linesTaken;

  private record Task(Block block, FutureTask<BlockChecker.Checked> work) {}

  PlainLines(TextLines lines, BlockChecker checker, Workers workers) {
    this.lines = lines;
    this.checker = checker;
    this.workers = workers;
    blocks = lines.interpose(this);
    checked = checker.check(lines.block());
  }

  @Override
  public @Nullable Block next() throws IOException {
    readAhead();
    return ahead.isEmpty() ? blocks.next() : takeBlock().block;
  }

  private void readAhead() {
    try {
      while (!ended && bytesAhead < MOST_BYTES_AHEAD) {
        Block block = blocks.next();
        ended = block == null;
        if (block != null) {
          Task task = new Task(block, new FutureTask<>(() -> checker.check(block)));
          ahead.add(task);
          bytesAhead += block.bytes().length;
          workers.offer(task.work);
        }
      }
    } catch (IOException thrownAgainWhenItsTurnComes) {
      ended = true;
    }
  }

  private BlockChecker.Checked takeBlock() throws InterruptedIOException {
    Task first = ahead.element();
    // Rather than wait for a worker, do the work that none has started.
    for (Iterator<Task> tasks = ahead.iterator(); !first.work.isDone() && tasks.hasNext(); ) {
      tasks.next().work.run();
    }
    bytesAhead -= ahead.remove().block.bytes().length;
    blocks.reuse(checked.block);
    checked = Workers.await(first.work);
    line = 0;
    return checked;
  }

  /** Passes the lines that the reader has taken. */
  void catchUp() {
    while (line < checked.lines && checked.starts[line] < lines.position()) {
      line++;
    }
  }

  /** The verdict on the next line. The end of the text is not plain. */
  int verdict() throws InterruptedIOException {
    if (line == checked.lines) {
      readAhead();
      // A block of no bytes stands for a line that is too long, which the reader must report.
      if (ahead.isEmpty() || ahead.element().block.length() == 0) {
        return Verdicts.NOT_PLAIN;
      }
      takeBlock();
    }
    return checked.verdicts[line];
  }

  byte[] bytes() {
    return checked.block.bytes();
  }

  /** Where in {@link #bytes} the next line has its puzzle, or else its only board. */
  int board() {
    return checked.firstBoards[line];
  }

  /** The result of the next line, if the checker makes them. */
  BoardResult result() {
    return Objects.requireNonNull(checked.results.get(line)).onLine(number());
  }

  /** The number of the next line. */
  long number() {
    return lines.number() + linesTaken + 1;
  }

  long fingerprint() {
    return checked.fingerprints[line];
  }

  void take() {
    line++;
    linesTaken++;
  }

  /** Moves the reader past the lines that were taken. */
  void handBack() {
    lines.skipTo(checked.block, checked.starts[line], linesTaken);
    linesTaken = 0;
  }
}
