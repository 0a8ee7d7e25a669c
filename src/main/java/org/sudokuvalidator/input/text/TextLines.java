package org.sudokuvalidator.input.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.Place;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.bytes.ByteLines;
import org.sudokuvalidator.input.bytes.Content;
import org.sudokuvalidator.input.words.Tokens;

/** The lines of a text file, with look-alike characters made plain. */
public final class TextLines implements Lines {
  private static final int QUOTED_OF_OVERLONG = 200;

  private final ByteLines bytes;
  private final List<Span> head = new ArrayList<>();

  private record Line(long number, String raw) implements Span.Origin {
    @Override
    public Place at(int offset) {
      return new Place(number, raw.codePointCount(0, offset) + 1, raw);
    }
  }

  public TextLines(Content text, long skipLines) {
    bytes = new ByteLines(text, skipLines);
  }

  /** A line of a file, as it is read. */
  public static Span line(long number, String raw) {
    return new Span(Tokens.plain(raw), new Line(number, raw), 0);
  }

  /** The cursor below the lines, which the fast path moves too. */
  public ByteLines bytes() {
    return bytes;
  }

  @Override
  public List<Span> head() throws FileFault, IOException {
    if (!head.isEmpty()) {
      return head;
    }
    if (!bytes.hasLine()) {
      requireCleanEnd();
    }
    int start = bytes.position();
    long above = bytes.number();

    while (bytes.position() < bytes.limit()) {
      head.add(line(bytes.number() + 1, bytes.next()));
    }
    bytes.moveTo(start, above);
    return head;
  }

  @Override
  public boolean endsInHead() {
    return bytes.isLastChunk();
  }

  @Override
  public @Nullable Span next() throws FileFault, IOException {
    if (bytes.hasLine()) {
      return line(bytes.number() + 1, bytes.next());
    }
    requireCleanEnd();
    return null;
  }

  private void requireCleanEnd() throws FileFault, IOException {
    if (bytes.isOverlong()) {
      Place place =
          new Place(bytes.number() + 1, 1, new String(bytes.chunk(), 0, QUOTED_OF_OVERLONG, UTF_8));
      throw new FileFault(
          new Fault(
              Fault.Kind.LINE_TOO_LONG,
              place,
              "this line is over 1 MiB, so the rest of the file was not read; put each row or board on a line of its own"));
    }
    IOException failure = bytes.failure();
    if (failure != null) {
      throw failure;
    }
  }
}
