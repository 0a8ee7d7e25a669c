package org.sudokuvalidator.input.lines;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.FileFault;

/** The lines of a text or a sheet, with a look ahead. */
public abstract class Lines {
  private final List<Line> ahead = new ArrayList<>();

  /** The index in {@link #ahead} of the next line. */
  private int next;

  /** What a look ahead ran into. It is thrown when the lines before it have been taken. */
  private @Nullable Exception failure;

  /** Reads one more line, or gives null after the last. */
  protected abstract @Nullable Line read() throws FileFault, IOException;

  /** Takes the next line, or gives null after the last. */
  public final @Nullable Line next() throws FileFault, IOException {
    if (next < ahead.size()) {
      Line line = ahead.get(next++);
      if (next * 2 > ahead.size()) {
        ahead.subList(0, next).clear();
        next = 0;
      }
      return line;
    }
    Exception due = failure;
    failure = null;
    FileFault.rethrow(due);
    return read();
  }

  /** The line so many below the next, or null if there is none or it cannot be read. */
  public final @Nullable Line peek(int distance) {
    try {
      while (next + distance >= ahead.size() && failure == null) {
        Line line = read();
        if (line == null) {
          return null;
        }
        ahead.add(line);
      }
    } catch (FileFault | IOException e) {
      failure = e;
    }
    return failure != null && next + distance >= ahead.size() ? null : ahead.get(next + distance);
  }

  /**
   * Turns the lines that were only looked at back into unread input, where that is possible.
   * Nothing changes for the reader, but those lines can then be checked in blocks, as later ones
   * are.
   */
  public final void putBack() {
    if (failure == null && rewindOver(ahead.subList(next, ahead.size()))) {
      ahead.clear();
      next = 0;
    }
  }

  /** Makes {@link #read} give the last lines again, or says that it cannot. */
  protected boolean rewindOver(List<Line> last) {
    return false;
  }

  /** Whether no line has been looked at that was not taken. */
  public final boolean isCaughtUp() {
    return next == ahead.size() && failure == null;
  }

  /** The first lines as one text, of about so many characters at most. */
  public final String sample(int characters) {
    StringBuilder text = new StringBuilder();
    Line line = peek(0);
    for (int index = 1; line != null && text.length() < characters; line = peek(index++)) {
      String more = line.text().text();
      text.append(more, 0, Math.min(more.length(), characters)).append('\n');
    }
    return text.toString();
  }
}
