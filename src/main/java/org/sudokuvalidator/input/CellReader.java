package org.sudokuvalidator.input;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.core.Cell;
import org.sudokuvalidator.core.Grid;

/** Reads the cells of one board, and holds it to one kind of blank. */
final class CellReader {
  private final ReadOptions options;
  private final Alphabet alphabet;
  private final int size;
  private final Line[] lineOfRow;
  private final int[] offsets;

  /** Codes of the alphabet; 0 in a row that was not read. */
  private final int[] codes;

  /** What was written, unless the cells are single characters of their line. */
  private String @Nullable [] texts;

  CellReader(ReadOptions options, int rows) {
    this.options = options;
    alphabet = options.alphabet();
    size = options.size();
    lineOfRow = new Line[rows];
    offsets = new int[rows * size];
    codes = new int[rows * size];
  }

  /** Takes one row, from a list that holds just its cells. */
  void readRow(int row, Line line, List<Field> cells) {
    if (texts == null) {
      texts = new String[codes.length];
    }
    lineOfRow[row] = line;
    for (int column = 0; column < size; column++) {
      Field cell = cells.get(column);
      int index = row * size + column;
      texts[index] = cell.text();
      offsets[index] = cell.offset();
      codes[index] = alphabet.code(cell.text());
    }
  }

  /** Takes a whole board, from a field of one character a cell. */
  void readPacked(Line line, Field field) {
    String text = field.text();
    for (int row = 0; row < size; row++) {
      lineOfRow[row] = line;
    }
    for (int index = 0; index < codes.length; index++) {
      offsets[index] = field.offset() + index;
      codes[index] = alphabet.code(text.charAt(index));
    }
  }

  /** Adds a fault for each bad cell. Gives the grid only if there are no faults at all. */
  @Nullable PlacedGrid finish(List<Fault> faults) {
    int[] uses = new int[Alphabet.MARKS.length() + 1];
    int[] values = new int[codes.length];
    boolean anyBad = false;
    int kinds = 0;
    for (int index = 0; index < codes.length; index++) {
      int code = codes[index];
      values[index] = Math.max(code, 0);
      if (code == Alphabet.BAD) {
        anyBad = true;
      } else if (code < 0 && uses[-code]++ == 0) {
        kinds++;
      }
    }
    int blank = boardsBlank(uses, kinds);
    if (anyBad || kinds > (blank == 0 ? 0 : 1)) {
      for (int index = 0; index < codes.length; index++) {
        if (codes[index] < 0 && codes[index] != blank) {
          faults.add(badCell(index, blank, uses));
        }
      }
    }
    if (!faults.isEmpty()) {
      return null;
    }
    return new PlacedGrid(
        Grid.of(options.boxHeight(), options.boxWidth(), values), lineOfRow, offsets);
  }

  /** The kind of blank that the board uses most, and first among equals; 0 if it has none. */
  private int boardsBlank(int[] uses, int kinds) {
    int best = 0;
    for (int index = 0; index < codes.length && (best == 0 || kinds > 1); index++) {
      int code = codes[index];
      if (code < 0
          && code != Alphabet.BAD
          && isConvention(code, uses)
          && uses[-code] > uses[-best]) {
        best = code;
      }
    }
    return best;
  }

  private boolean isConvention(int code, int[] uses) {
    return !Alphabet.isWeak(code) || uses[-code] >= size;
  }

  private Fault badCell(int index, int blank, int[] uses) {
    Cell cell = new Cell(index / size, index % size);
    Place place = lineOfRow[cell.row()].at(offsets[index]);
    Supplier<String> message =
        () -> cell + " " + explain(written(index, place), codes[index], blank, uses);
    return new Fault(Fault.Kind.BAD_CELL, place, List.of(cell), message);
  }

  private String written(int index, Place place) {
    return texts == null
        ? Character.toString(place.line().raw().codePointAt(place.offset()))
        : texts[index];
  }

  private String explain(String text, int code, int blank, int[] uses) {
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
    if (!isConvention(code, uses)) {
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
