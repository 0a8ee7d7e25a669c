package org.sudokuvalidator.input.text;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.BoardSource;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.bytes.ByteLines;
import org.sudokuvalidator.input.table.FreeFields;

/** The source of every format that is read a line at a time. */
public final class LineSource implements BoardSource {
  /** A board that takes this many lines is not used as a sample for the fast path. */
  private static final int LONGEST_SAMPLE = 64;

  private final Lines lines;
  private final Layout layout;
  private final LineReader reader;
  private final Queue<Entry> ready = new ArrayDeque<>();

  /** What was read, and what it gave, since the reader was last at rest. */
  private final List<Span> recentLines = new ArrayList<>();

  private final Supplier<String> hint;
  private @Nullable String knownHint;
  private @Nullable PassedOver countLine;
  private long boards;
  private int recentEntries;
  private @Nullable Board lastBoard;
  private boolean ended;

  /** The error that ended reading. It is thrown after the boards before it are returned. */
  private @Nullable Exception failure;

  /**
   * A pattern for the fast path: lines that gave just one good board, and their unchecked fields.
   */
  public record Sample(List<Span> lines, Board board, FreeFields free) {}

  /** The hint adds advice to a fault, such as to try another size. It is computed at most once. */
  public LineSource(Lines lines, Layout layout, Supplier<String> hint) {
    this.lines = lines;
    this.layout = layout;
    this.hint = hint;
    reader = layout.reader(this::add);
  }

  private void add(Entry entry) {
    recentEntries += entry instanceof Board ? 1 : 2;
    if (entry instanceof Board board) {
      boards++;
      lastBoard = board;
    } else if (entry instanceof PassedOver part && part.kind() == PassedOver.Kind.COUNT) {
      countLine = part;
    }
    ready.add(entry instanceof Board board && board.isMalformed() ? board.advising(hint()) : entry);
  }

  private String hint() {
    knownHint = knownHint == null ? hint.get() : knownHint;
    return knownHint;
  }

  /** Takes note of boards that the fast path has taken. */
  public void countBoards(int taken) {
    boards += taken;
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
      throw new FileFault(noBoard().advising(hint()));
    }
    return null;
  }

  /** The fault of a text with nothing like a board. */
  public static Fault noBoard() {
    return new Fault(
        Fault.Kind.NO_BOARD,
        null,
        "no line holds the cells of a board; write one row a line, or one whole board a line");
  }

  /** Whether {@link #next} would have to read a line. */
  public boolean needsLine() {
    return ready.isEmpty() && !ended;
  }

  /** Reads one line, which may give any number of entries. */
  public void readLine() {
    try {
      ended = !passLineToReader();
    } catch (FileFault | IOException e) {
      failure = e;
      ended = true;
    }
    if (ended) {
      reader.finish();
      if (countLine != null && !countLine.text().matches("0*" + boards)) {
        ready.add(new PassedOver(PassedOver.Kind.TITLE, countLine.text(), countLine.place()));
      }
    }
  }

  /** False after the last line. */
  private boolean passLineToReader() throws FileFault, IOException {
    if (reader.isAtRest()) {
      recentLines.clear();
      recentEntries = 0;
    }
    Span line = lines.next();
    if (line == null) {
      return false;
    }
    if (recentLines.size() < LONGEST_SAMPLE) {
      recentLines.add(line);
    }

    reader.read(line);
    return true;
  }

  /** The cursor, if the fast path may move it now over lines that repeat a sample. */
  public @Nullable ByteLines cursorAtRest() {
    return reader.isAtRest() && lines instanceof TextLines text ? text.bytes() : null;
  }

  /** The lines just read, if the fast path may use them as a sample. The reader must be at rest. */
  public @Nullable Sample sample() {
    if (recentEntries != 1
        || recentLines.stream().anyMatch(line -> line.text().contains("\n"))
        || lastBoard == null
        || lastBoard.isMalformed()
        || recentLines.size() == LONGEST_SAMPLE) {
      return null;
    }
    FreeFields free = reader.freeFields();
    return free == null ? null : new Sample(recentLines, lastBoard, free);
  }

  @Override
  public String describe() {
    return layout.describe();
  }
}
