package org.sudokuvalidator.input.lines;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.bytes.Block;
import org.sudokuvalidator.input.places.Place;

/** The lines of UTF-8 text. */
public final class TextLines extends Lines {
  private Block.Source blocks;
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
        String text = new String(block.bytes(), start, end - start, UTF_8);
        // Text has as many characters as bytes only if it is ASCII, or its other bytes are no text.
        Line line =
            text.length() == end - start ? Line.ofAscii(number, text) : Line.of(number, text);
        requireText(line);
        return line;
      }
    }
    return null;
  }

  @Override
  protected boolean rewindOver(List<Line> last) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    for (Line line : last) {
      bytes.writeBytes(line.written().getBytes(UTF_8));
      bytes.write('\n');
    }
    bytes.write(block.bytes(), position, block.length() - position);
    block = new Block(bytes.toByteArray(), bytes.size());
    position = 0;
    number -= last.size();
    return true;
  }

  private boolean hasBytes() throws FileFault, IOException {
    if (position < block.length()) {
      return true;
    }
    Block next = blocks.next();
    if (next == null) {
      return false;
    }
    blocks.reuse(block);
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

  /**
   * Refuses what git leaves in a file, and the zero bytes that a crash leaves in place of its last
   * lines.
   */
  private static void requireText(Line line) throws FileFault {
    String text = line.text().text();
    // Digits, dots and commas sort below '<', so one comparison rules out most lines.
    if (!text.isEmpty()
        && text.charAt(0) >= '<'
        && (text.startsWith("<<<<<<< ") || text.startsWith(">>>>>>> "))) {
      throw new FileFault(
          new Fault(
              Fault.Kind.MERGE_CONFLICT,
              line.text().place(),
              "git has left a conflict marker here; finish the merge"));
    }
    int zero = text.indexOf('\0');
    if (zero >= 0) {
      throw new FileFault(
          new Fault(
              Fault.Kind.UNSUPPORTED_PART,
              line.text().at(zero),
              "zero bytes start here, as after a crash or a change of encoding, so the rest of the file was not read; write it again in UTF-8"));
    }
  }

  /** Takes its further blocks from another source, and gives the one that it had. */
  public Block.Source interpose(Block.Source other) {
    Block.Source own = blocks;
    blocks = other;
    return own;
  }

  /** The block that it reads, and in which the next line starts at {@link #position}. */
  public Block block() {
    return block;
  }

  /** The number of the last line that was read. */
  public long number() {
    return number;
  }

  public int position() {
    return position;
  }

  /** Goes on from a later line, so many below the next. */
  public void skipTo(Block later, int start, long lines) {
    block = later;
    position = start;
    number += lines;
  }
}
