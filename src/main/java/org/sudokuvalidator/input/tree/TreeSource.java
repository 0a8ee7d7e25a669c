package org.sudokuvalidator.input.tree;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Queue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.BoardSource;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.Place;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.bytes.ByteLines;
import org.sudokuvalidator.input.table.Value;

/**
 * Streams a document. A value of up to 16 MiB is read whole and handed to {@link TreeWalker}. A
 * larger one can be no board or record, so it is taken a child at a time, and its first children
 * show what the rest are like.
 */
final class TreeSource implements BoardSource {
  private final TreeParser parser;
  private final String description;
  private final Supplier<String> hint;
  private final Queue<Entry> ready = new ArrayDeque<>();
  private final TreeWalker walker;

  /** The large values that are being read, the innermost first. */
  private final Deque<TreeWalker.Siblings> open = new ArrayDeque<>();

  /** The chain of values that the last read left unfinished, the outermost first. */
  private final Deque<Value> unfinished = new ArrayDeque<>();

  /** How much this step has read. */
  private long characters;

  private long values;

  private boolean started;
  private boolean anyBoard;
  private @Nullable String knownHint;
  private @Nullable FileFault failure;

  TreeSource(TreeParser parser, String description, ReadOptions options, Supplier<String> hint) {
    this.parser = parser;
    this.description = description;
    this.hint = hint;
    walker = new TreeWalker(options, ready::add);
  }

  @Override
  public @Nullable Entry next() throws FileFault, IOException {
    while (ready.isEmpty() && failure == null && !(started && open.isEmpty())) {
      step();
    }
    Entry entry = ready.poll();
    if (entry instanceof Board board) {
      anyBoard = true;
      return board.isMalformed() ? board.advising(hint()) : board;
    }
    if (entry == null && failure != null) {
      throw failure;
    }
    if (entry == null && !anyBoard) {
      throw new FileFault(walker.noBoard().advising(hint()));
    }
    return entry;
  }

  private String hint() {
    knownHint = knownHint == null ? hint.get() : knownHint;
    return knownHint;
  }

  private void step() throws IOException {
    characters = 0;
    values = 0;
    try {
      if (!started) {
        started = true;
        // A document may have several values at its top, which are read as those of a list are.
        Value top =
            Value.container("", Value.Type.LIST, new Span("", offset -> new Place(1, 1, ""), 0));
        if (fill(top)) {
          walker.top(top, true).addWhole(top.children());
        }
      } else {
        readChild(open.element());
      }
    } catch (FileFault e) {
      failure = e;
    }
    while (!unfinished.isEmpty()) {
      Value large = unfinished.remove();
      open.push(open.isEmpty() ? walker.top(large, false) : open.element().inside(large));
      // Overwrite each child once it is read, so that it and its boards can be garbage collected.
      for (int index = 0; index < large.children().size(); index++) {
        open.element().add(large.children().set(index, large));
      }
    }
  }

  private void readChild(TreeWalker.Siblings siblings) throws FileFault, IOException {
    Value child = parser.next();
    if (child == null) {
      open.pop();
    } else if (child.isScalar() || fill(child)) {
      siblings.add(child.isScalar() ? child : parser.finish(child));
    }
  }

  /** Reads the children of a value. False if it is too large, which leaves it unfinished. */
  private boolean fill(Value parent) throws FileFault, IOException {
    unfinished.addLast(parent);
    long charactersBefore = characters;
    long valuesBefore = values;
    while (hasRoom(characters - charactersBefore, values - valuesBefore)) {
      Value child = parser.next();
      if (child == null) {
        unfinished.removeLast();
        return true;
      }
      values++;
      characters += child.key().length() + child.text().text().length();
      if (!child.isScalar() && !fill(child)) {
        return false;
      }
      parent.children().add(child.isScalar() ? child : parser.finish(child));
    }
    return false;
  }

  /**
   * Whether more may be read. The total is bounded too, since large values may nest and each level
   * may hold nearly a record's worth.
   */
  private boolean hasRoom(long ownCharacters, long ownValues) {
    return ownCharacters < ByteLines.LONGEST_RECORD
        && ownValues < TreeParser.MOST_VALUES
        && characters < 2L * ByteLines.LONGEST_RECORD
        && values < 2L * TreeParser.MOST_VALUES;
  }

  @Override
  public String describe() {
    return description;
  }
}
