package org.sudokuvalidator.input.text;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.BoardSource;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.bytes.ByteLines;

/** The source of every format that is read a line at a time. */
public final class LineSource implements BoardSource {
  /** More lines than this are no board to learn from. */
  private static final int LONGEST_SAMPLE = 64;

  private final Lines lines;
  private final Layout layout;
  private final LineReader reader;
  private final Queue<Entry> ready = new ArrayDeque<>();

  /** What was read, and what it gave, since the reader was last at rest. */
  private final List<Span> recentLines = new ArrayList<>();

  private int recentEntries;
  private @Nullable Board lastBoard;
  private boolean ended;

  /** What cut the lines short. It is thrown once the boards above it are taken. */
  private @Nullable Exception failure;

  /** Lines that gave one good board and nothing else, and the fields in them that are free. */
  public record Sample(List<Span> lines, Board board, List<Span> freeFields) {}

  public LineSource(Lines lines, Layout layout) {
    this.lines = lines;
    this.layout = layout;
    reader = layout.reader(this::add);
  }

  private void add(Entry entry) {
    ready.add(entry);
    recentEntries += entry instanceof Board ? 1 : 2;
    lastBoard = entry instanceof Board board ? board : lastBoard;
  }

  @Override
  public @Nullable Entry next() throws FileFault, IOException {
    while (ready.isEmpty() && !ended) {
      readLine();
    }
    if (!ready.isEmpty()) {
      return ready.remove();
    }
    if (failure instanceof IOException cause) {
      throw cause;
    }
    if (failure instanceof FileFault fault) {
      throw fault;
    }
    if (lastBoard == null) {
      throw noBoard(layout.sizeHint());
    }
    return null;
  }

  /** The fault of a text with nothing like a board. The hint may be empty. */
  public static FileFault noBoard(String sizeHint) {
    return new FileFault(
        Fault.Kind.NO_BOARD,
        "no line holds the cells of a board; "
            + (sizeHint.isEmpty() ? "write one row a line, or one whole board a line" : sizeHint));
  }

  /** Whether {@link #next} would have to read a line. */
  public boolean needsLine() {
    return ready.isEmpty() && !ended;
  }

  /** Reads one line, which may give any number of entries. */
  public void readLine() {
    if (reader.isAtRest()) {
      recentLines.clear();
      recentEntries = 0;
    }
    Span line = null;
    try {
      line = lines.next();
    } catch (FileFault | IOException e) {
      failure = e;
    }
    ended = line == null;
    if (line == null) {
      reader.finish();
      return;
    }
    if (recentLines.size() < LONGEST_SAMPLE) {
      recentLines.add(line);
    }
    reader.read(line);
  }

  /** The cursor, if the fast path may move it now over lines that repeat a sample. */
  public @Nullable ByteLines cursorAtRest() {
    return reader.isAtRest() && lines instanceof TextLines text ? text.bytes() : null;
  }

  /** The lines just read, if the fast path may learn from them. Ask only at rest. */
  public @Nullable Sample sample() {
    return recentEntries == 1
            && lastBoard != null
            && !lastBoard.isMalformed()
            && recentLines.size() < LONGEST_SAMPLE
        ? new Sample(recentLines, lastBoard, reader.freeFields())
        : null;
  }

  @Override
  public String describe() {
    return layout.describe();
  }
}
