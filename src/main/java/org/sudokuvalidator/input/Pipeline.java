package org.sudokuvalidator.input;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.BoardSource;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.EntryReader;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.LineLayout;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.grids.Sizes;
import org.sudokuvalidator.input.lines.TextLines;
import org.sudokuvalidator.input.sequence.Pairs;
import org.sudokuvalidator.input.words.Tokens;

/** Runs a reader as far as is needed for the next entry, and its boards through {@link Pairs}. */
public final class Pipeline implements BoardSource {
  private final Queue<Entry> ready = new ArrayDeque<>();
  private final ReadOptions options;
  private final String head;
  private final Pairs pairs;
  private final EntryReader reader;

  /** The lines that the reader takes, if the file is a text. */
  private final @Nullable TextLines lines;

  private boolean ended;
  private boolean anyBoard;
  private boolean anyGoodBoard;

  /** What ended the file early. It is thrown once the entries before it have been taken. */
  private @Nullable Exception failure;

  private @Nullable UnaryOperator<Fault> sizeAdvice;

  /** Opens a reader that gives its entries to a consumer. */
  interface Opener {
    EntryReader open(Consumer<Entry> out) throws FileFault, IOException;
  }

  Pipeline(ReadOptions options, String head, @Nullable TextLines lines, Opener opener)
      throws FileFault, IOException {
    this.head = head;
    this.lines = lines;
    this.options = options;
    pairs = new Pairs(options, ready::add);
    reader = opener.open(pairs);
  }

  @Override
  public @Nullable Entry next() throws FileFault, IOException {
    while (ready.isEmpty() && !ended) {
      readMore();
    }
    Entry entry = ready.poll();
    if (entry instanceof Board board) {
      anyBoard = true;
      anyGoodBoard |= !board.isMalformed();
      return anyGoodBoard || board.isUnparsed() ? board : withSizeAdvice(board);
    }
    anyBoard |= entry instanceof Fault;
    if (entry != null) {
      return entry;
    }
    FileFault.rethrow(failure);
    if (!anyBoard) {
      throw new FileFault(sizeAdvice().apply(reader.noBoard()));
    }
    return null;
  }

  private void readMore() {
    try {
      ended = !reader.readMore();
    } catch (FileFault | IOException e) {
      failure = e;
      ended = true;
    }
    if (ended) {
      try {
        reader.finish();
      } catch (FileFault e) {
        failure = failure == null ? e : failure;
      }
      pairs.finish();
    }
  }

  /**
   * A board of another size is told so once, in place of all that is wrong with it at this size.
   */
  private Board withSizeAdvice(Board board) {
    Fault first = board.faults().get(0);
    Fault advised = sizeAdvice().apply(first);
    return advised.equals(first) ? board : board.withFaults(List.of(advised));
  }

  private UnaryOperator<Fault> sizeAdvice() {
    if (sizeAdvice == null) {
      sizeAdvice =
          new Sizes(options.shape(), options.variants().isJigsaw())
              .adviceOn(sample(), options.autoSize());
    }
    return sizeAdvice;
  }

  private String sample() {
    String start = head.substring(0, Math.min(head.length(), Sizes.SAMPLE_OF_FILE));
    return head.isEmpty() || options.range() != null
        ? reader.sample()
        : Tokens.plain(start.lines().collect(Collectors.joining("\n")));
  }

  /** How the lines of a text are written, if each is a record by itself. */
  public @Nullable LineLayout layout() {
    return lines == null ? null : reader.layout();
  }

  /**
   * The lines that are left, if all before them have been given out and none waits for a later one.
   */
  public @Nullable TextLines unread() {
    return lines != null
            && lines.isCaughtUp()
            && ready.isEmpty()
            && !ended
            && anyGoodBoard
            && !pairs.hasSequence()
        ? lines
        : null;
  }

  @Override
  public String describe() {
    return reader.describe();
  }

  @Override
  public void close() {
    reader.close();
  }
}
