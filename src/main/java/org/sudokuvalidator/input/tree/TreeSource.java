package org.sudokuvalidator.input.tree;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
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

/**
 * Streams a document. A value of up to 1 MiB is read whole and handed to {@link TreeWalker}. A
 * larger one can be no board or record, so it is taken a child at a time, and its first children
 * show what the rest are like.
 */
final class TreeSource implements BoardSource {
  /** What a value costs beside its text, so that many tiny ones are bounded too. */
  private static final int COST_OF_A_VALUE = 8;

  /** Large values may nest, each with nearly a mebibyte of children above the next. */
  private static final int MOST_AT_ONCE = 4 * ByteLines.LONGEST_LINE;

  private final TreeParser parser;
  private final String description;
  private final Supplier<String> hint;
  private final Queue<Entry> ready = new ArrayDeque<>();
  private final TreeWalker walker;

  /** The large values that are being read, the innermost first. */
  private final Deque<TreeWalker.Siblings> open = new ArrayDeque<>();

  /** The chain of values that the last read left unfinished, the outermost first. */
  private final Deque<Node> unfinished = new ArrayDeque<>();

  /** The cost of what this step has read. */
  private long spent;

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
    spent = 0;
    try {
      if (!started) {
        started = true;
        // A document may have several values at its top, which are read as those of a list are.
        Node top =
            Node.container("", Node.Type.LIST, new Span("", offset -> new Place(1, 1, ""), 0));
        if (fill(top)) {
          walker.siblingsIn(top, true).addAll(top.children());
        }
      } else {
        readChild(open.element());
      }
    } catch (FileFault e) {
      failure = e;
    }
    while (!unfinished.isEmpty()) {
      Node large = unfinished.remove();
      open.push(walker.siblingsIn(large, false));
      open.element().addAll(large.children());
    }
  }

  private void readChild(TreeWalker.Siblings siblings) throws FileFault, IOException {
    Node child = parser.next();
    if (child == null) {
      open.pop();
    } else if (child.isScalar() || fill(child)) {
      siblings.addAll(List.of(child.isScalar() ? child : parser.finish(child)));
    }
  }

  /** Reads the children of a value. False if it is too large, which leaves it unfinished. */
  private boolean fill(Node parent) throws FileFault, IOException {
    unfinished.addLast(parent);
    for (long start = spent; spent - start < ByteLines.LONGEST_LINE && spent < MOST_AT_ONCE; ) {
      Node child = parser.next();
      if (child == null) {
        unfinished.removeLast();
        return true;
      }
      spent += COST_OF_A_VALUE + child.key().length() + child.text().text().length();
      if (!child.isScalar() && !fill(child)) {
        return false;
      }
      parent.children().add(child.isScalar() ? child : parser.finish(child));
    }
    return false;
  }

  @Override
  public String describe() {
    return description;
  }
}
