package org.sudokuvalidator.input.lines;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.places.Place;
import org.sudokuvalidator.input.places.Span;
import org.sudokuvalidator.input.words.Tokens;

/**
 * A line of text, or a row of a sheet.
 *
 * @param number from 1
 * @param text of a sheet's row, its cells with commas between them
 * @param cells a sheet's cells; null for a text
 */
public record Line(long number, Span text, @Nullable List<Span> cells) {
  /**
   * A line of text. Full-width digits and the like become ASCII, but a report quotes it as it is.
   */
  public static Line of(long number, String written) {
    return new Line(number, new Span(Tokens.plain(written), new Origin(number, written), 0), null);
  }

  static Line ofAscii(long number, String written) {
    return new Line(number, new Span(written, new Origin(number, written), 0), null);
  }

  /** The line as its file has it. */
  public String written() {
    return text.place().text();
  }

  /** Not a record, whose first comparison takes longer than checking a board. */
  private static final class Origin implements Span.Origin {
    private final long number;
    private final String written;

    Origin(long number, String written) {
      this.number = number;
      this.written = written;
    }

    @Override
    public long lineAt(int offset) {
      return number;
    }

    @Override
    public Place at(int offset) {
      int column = written.codePointCount(0, Math.min(offset, written.length())) + 1;
      return new Place(number, column, written);
    }
  }
}
