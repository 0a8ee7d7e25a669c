package org.sudokuvalidator.input;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The boards of one file, streamed. Take them one at a time with {@link #next()}; or, if the layout
 * is a list, whose lines stand alone, as chunks to read on any thread.
 */
public final class BoardFile {
  private final Chunks chunks;
  private final Chunk head;
  private final Layout layout;
  private final LineReader reader;
  private Chunk current;
  private boolean finished;
  private long boards;

  /** Reads the head of the stream and decides its layout. The caller closes the stream. */
  public BoardFile(InputStream in, ReadOptions options, SkippedLines skipped) throws FileFault {
    try {
      chunks = new Chunks(TextStream.of(in));
    } catch (IOException e) {
      throw FileFault.unreadable(e);
    }
    head = chunks.head(options.skipLines());
    current = head;
    long linesBefore = head.lineNumber();
    List<Line> lines = new ArrayList<>();
    while (head.hasLine()) {
      lines.add(head.nextLine());
    }
    head.moveTo(0, linesBefore);
    layout = new LayoutVote(lines, options).winner(chunks.isExhausted());
    reader =
        layout instanceof ListLayout list
            ? new ListReader(list, options, skipped)
            : new GridReader((GridLayout) layout, options, skipped);
  }

  public Layout layout() {
    return layout;
  }

  /** The next board, or null after the last. A file without any board is a fault. */
  public @Nullable Board next() throws FileFault {
    Board board = reader.poll();
    while (board == null && !finished) {
      advance();
      board = reader.poll();
    }
    if (board == null) {
      requireCleanEnd(current.lineNumber(), boards);
    }
    boards++;
    return board;
  }

  private void advance() {
    if (current.hasLine()) {
      reader.read(current.nextLine());
      return;
    }
    Chunk next = chunks.next();
    if (next == null) {
      reader.finish();
      finished = true;
    } else {
      next.moveTo(0, current.lineNumber());
      chunks.recycle(current);
      current = next;
    }
  }

  /** The first chunk, with its lines numbered. */
  public Chunk head() {
    return head;
  }

  /** The next chunk after the head, whose lines are not yet numbered, or null after the last. */
  public @Nullable Chunk nextChunk() {
    return chunks.next();
  }

  /** Takes back a chunk that is no longer used. */
  public void recycle(Chunk chunk) {
    chunks.recycle(chunk);
  }

  /** After the last chunk: throws what cut the file short, or that it held no board. */
  public void requireCleanEnd(long linesRead, long boardsRead) throws FileFault {
    chunks.requireCleanEnd(linesRead);
    if (boardsRead == 0) {
      throw FileFault.noBoard(layout.sizeHint());
    }
  }
}
