package org.sudokuvalidator.input.pairs;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.BoardSource;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.ReadOptions;

/** The entries of any source, after they have been through {@link Pairs}. */
public final class PairedSource implements BoardSource {
  private final BoardSource source;
  private final Queue<Entry> ready = new ArrayDeque<>();
  private final Pairs pairs;
  private boolean ended;

  /** What cut the source short. It is thrown once the boards that were held back are taken. */
  private @Nullable Exception failure;

  public PairedSource(BoardSource source, ReadOptions options) {
    this.source = source;
    pairs = new Pairs(options, ready::add);
  }

  @Override
  public @Nullable Entry next() throws FileFault, IOException {
    while (needsEntry()) {
      pull();
    }
    if (ready.isEmpty() && failure instanceof FileFault fault) {
      throw fault;
    }
    if (ready.isEmpty() && failure instanceof IOException cause) {
      throw cause;
    }
    return ready.poll();
  }

  private void pull() {
    Entry entry = null;
    try {
      entry = source.next();
    } catch (FileFault | IOException e) {
      failure = e;
    }
    ended = entry == null || (entry instanceof Fault fault && fault.endsFile());
    if (ended) {
      pairs.finish(entry == null && failure == null);
    }
    if (entry != null) {
      pairs.accept(entry);
    }
  }

  /** Whether {@link #next} would have to ask the source. */
  public boolean needsEntry() {
    return ready.isEmpty() && !ended;
  }

  public BoardSource source() {
    return source;
  }

  public Pairs pairs() {
    return pairs;
  }

  @Override
  public String describe() {
    return source.describe();
  }

  @Override
  public void close() {
    source.close();
  }
}
