package org.sudokuvalidator.input;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.core.Cell;
import org.sudokuvalidator.core.Grid;

/** Reads the cells of one board, and holds it to one kind of blank. */
final class CellReader {
  private final WrittenCells cells;
  private final Alphabet alphabet;
  private final int size;
  private final int[] codes;

  /** How often each kind of blank occurs, by its code negated. */
  private final int[] uses = new int[1 - Alphabet.BAD];

  private CellReader(WrittenCells cells, Alphabet alphabet) {
    this.cells = cells;
    this.alphabet = alphabet;
    size = alphabet.size();
    codes = cells.codes(alphabet);
  }

  /** Adds a fault for each bad cell. Gives the grid only if there are no faults at all. */
  static @Nullable PlacedGrid read(WrittenCells cells, ReadOptions options, List<Fault> faults) {
    int[] values = cells.codes(options.alphabet());
    int kinds = 0;
    // No branch here: blanks fall at random, and mispredicting them was a sixth of a bad file's
    // time.
    for (int index = 0; index < values.length; index++) {
      int unlessValue = values[index] >> (Integer.SIZE - 1);
      kinds |= (1 << -values[index]) & unlessValue;
      values[index] &= ~unlessValue;
    }
    int kind = -Integer.numberOfTrailingZeros(kinds);
    if (kinds != 0
        && (Integer.bitCount(kinds) > 1 || kind == Alphabet.BAD || Alphabet.isWeak(kind))) {
      new CellReader(cells, options.alphabet()).addBadCells(faults);
    }
    return faults.isEmpty()
        ? new PlacedGrid(Grid.of(options.boxHeight(), options.boxWidth(), values), cells)
        : null;
  }

  private void addBadCells(List<Fault> faults) {
    for (int code : codes) {
      uses[Math.max(0, -code)] += code < 0 ? 1 : 0;
    }
    int blank = boardsBlank();
    for (int index = 0; index < codes.length; index++) {
      if (codes[index] < 0 && codes[index] != blank) {
        faults.add(badCell(index, blank));
      }
    }
  }

  /** The kind of blank that the board uses most, and first among equals; 0 if it has none. */
  private int boardsBlank() {
    int best = 0;
    for (int code : codes) {
      if (code < 0 && code != Alphabet.BAD && isConvention(code) && uses[-code] > uses[-best]) {
        best = code;
      }
    }
    return best;
  }

  private boolean isConvention(int code) {
    return !Alphabet.isWeak(code) || uses[-code] >= size;
  }

  private Fault badCell(int index, int blank) {
    Cell cell = new Cell(index / size, index % size);
    Supplier<String> message = () -> cell + " " + explain(cells.text(index), codes[index], blank);
    return new Fault(Fault.Kind.BAD_CELL, cells.place(index), List.of(cell), message);
  }

  private String explain(String text, int code, int blank) {
    String holds = text.isEmpty() ? "is empty" : "holds " + Field.quote(text);
    if (code == Alphabet.BAD) {
      return holds
          + ", which is not "
          + alphabet.describe()
          + (alphabet.hasNamedBlanks()
              ? " or a mark given with --blank; correct it"
              : " or a blank; correct it, or pass --blank "
                  + Field.quote(text)
                  + " if it marks a blank");
    }
    if (!isConvention(code)) {
      return holds
          + ", which marks a blank only on a board that has "
          + size
          + " or more of it; correct it, or pass --blank "
          + mark(code)
          + (blank < Alphabet.EMPTY ? " --blank " + mark(blank) : "");
    }
    return holds
        + ", but this board's other blanks are "
        + (blank == Alphabet.EMPTY ? "empty" : mark(blank))
        + "; use one kind, or allow both with"
        + (code == Alphabet.EMPTY ? "" : " --blank " + mark(code))
        + (blank == Alphabet.EMPTY ? "" : " --blank " + mark(blank));
  }

  private static String mark(int code) {
    return "'" + Alphabet.MARKS.charAt(-1 - code) + "'";
  }
}
