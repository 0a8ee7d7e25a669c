package org.sudokuvalidator.input.lexer;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.places.Span;
import org.sudokuvalidator.input.words.Failures;
import org.sudokuvalidator.input.words.Tokens;

/** A line cut into cells. It may be too long or too short, and may hold a whole board. */
public final class Row implements Piece {
  /** Typing errors and unknown blanks are of few kinds, but a table of marks has many. */
  private static final int MOST_KINDS_OF_BAD_CELL = 2;

  public final Span line;

  /** The {@link Alphabet} code of each cell. */
  public final int[] codes;

  /** Whether its cells may be empty, and so may be a sheet's padding. */
  public final boolean delimited;

  /** The index of its first cell that is not empty, and the index after its last. */
  public final int start;

  public final int end;
  public final int badCells;

  private final IntFunction<Span> written;
  private Span whole;
  private String words = "";
  private @Nullable Fault fault;

  Row(Span line, int[] codes, IntFunction<Span> written, boolean delimited) {
    this.line = line;
    whole = line;
    this.codes = codes;
    this.written = written;
    this.delimited = delimited;
    int first = 0;
    int last = codes.length;
    while (first < last && codes[first] == Alphabet.EMPTY) {
      first++;
    }
    while (first < last && codes[last - 1] == Alphabet.EMPTY) {
      last--;
    }
    start = first;
    end = first == last ? 0 : last;
    badCells = count(Alphabet.BAD);
  }

  /** A row whose cells come apart already, as those of a sheet or an array do. */
  public static Row of(Span line, List<Span> cells, Alphabet alphabet) {
    int[] codes = new int[cells.size()];
    for (int index = 0; index < codes.length; index++) {
      codes[index] = alphabet.code(cells.get(index).text());
    }
    return new Row(line, codes, cells::get, true);
  }

  /** Notes that its cells start at an index of a longer text. */
  void follow(Span text, int index) {
    whole = text;
    words = text.text().substring(0, index).strip();
  }

  void spoil(Fault why) {
    fault = why;
  }

  /** Its line with any words before its cells. */
  public Span whole() {
    return whole;
  }

  /** The words before its cells, such as {@code Row 3:} or {@code grid =}. */
  public String words() {
    return words;
  }

  /** Why its cells cannot be trusted, if that is so. */
  public @Nullable Fault fault() {
    return fault;
  }

  public int width() {
    return codes.length;
  }

  /** A cell as it is written; past the last, the end of the line. */
  public Span cell(int index) {
    return index < codes.length ? written.apply(index) : line.end();
  }

  public boolean isEmpty() {
    return end == 0;
  }

  public boolean hasWords() {
    return !words.isEmpty();
  }

  public int count(int code) {
    int count = 0;
    for (int own : codes) {
      count += own == code ? 1 : 0;
    }
    return count;
  }

  /** Whether it has one kind of cell all along, as a ruled line has. */
  public boolean isUniform() {
    return count(codes[0]) == codes.length;
  }

  /** Whether it holds a whole board, or so much that it must have been meant to. */
  public boolean isBoard(int size) {
    int cells = size * size;
    return Math.abs(width() - cells) <= 1 || end - start > Math.max(cells / 2, 2 * size + 2);
  }

  /** True for {@code 5,5,,TODO} and {@code o,7,o,o}, but not for {@code Name:,Zoé,Class,7}. */
  public boolean isMostlyCells() {
    if (badCells == 0) {
      return true;
    }
    int filled = width() - count(Alphabet.EMPTY);
    int longWords = 0;
    Set<String> kinds = new HashSet<>();
    for (int index = start; index < end && longWords * 2 <= filled; index++) {
      if (codes[index] == Alphabet.BAD) {
        String text = cell(index).text();
        longWords += Tokens.hasWord(text) && !Failures.isSpreadsheetError(text) ? 1 : 0;
        kinds.add(kinds.size() > MOST_KINDS_OF_BAD_CELL ? "" : text);
      }
    }
    return longWords * 2 <= filled
        && (badCells * 2 <= filled || kinds.size() <= MOST_KINDS_OF_BAD_CELL);
  }
}
