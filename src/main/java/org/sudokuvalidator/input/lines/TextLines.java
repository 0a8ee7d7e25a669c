package org.sudokuvalidator.input.lines;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.bytes.Block;
import org.sudokuvalidator.input.places.Place;

/** The lines of UTF-8 text. */
public final class TextLines extends Lines {
  private final Block.Source blocks;
  private final long skipped;
  private Block block = new Block(new byte[0], 0);
  private int position;
  private long number;

  /** Leaves out so many lines at the top. The others keep their numbers. */
  public TextLines(Block.Source blocks, long skipped) {
    this.blocks = blocks;
    this.skipped = skipped;
  }

  /** After the fault of a line that is too long, the lines below it can still be read. */
  @Override
  protected @Nullable Line read() throws FileFault, IOException {
    while (hasBytes()) {
      int start = position;
      int end = block.endOfLine(start);
      position = block.startAfter(end);
      if (++number > skipped) {
        return withoutConflict(
            Line.of(number, new String(block.bytes(), start, end - start, UTF_8)));
      }
    }
    return null;
  }

  private boolean hasBytes() throws FileFault, IOException {
    if (position < block.length()) {
      return true;
    }
    Block next = blocks.next();
    if (next == null) {
      return false;
    }
    block = next;
    position = 0;
    if (block.length() == 0) {
      throw new FileFault(
          new Fault(
              Fault.Kind.LINE_TOO_LONG,
              new Place(++number, 1, ""),
              "this line is over 16 MiB; put each row or board on a line of its own, and shorten any reply"));
    }
    return true;
  }

  private static Line withoutConflict(Line line) throws FileFault {
    String text = line.text().text();
    if (text.startsWith("<<<<<<< ") || text.startsWith(">>>>>>> ")) {
      throw new FileFault(
          new Fault(
              Fault.Kind.MERGE_CONFLICT,
              line.text().place(),
              "git has left a conflict marker here; finish the merge"));
    }
    return line;
  }
}
