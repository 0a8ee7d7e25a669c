package org.sudokuvalidator.input.board;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.sudokuvalidator.core.Cell;
import org.sudokuvalidator.input.places.Span;

/** Builds a board from the text of its cells, and requires all its blanks to be written alike. */
public final class CellReader {
  /**
   * What a sheet shows for a formula with no saved value. Like #REF!, it is never taken for a
   * title.
   */
  public static final String UNCOMPUTED = "#UNCOMPUTED!";

  private final IntFunction<Span> written;
  private final Shape shape;
  private final Alphabet alphabet;
  private final int size;
  private final int[] codes;

  /**
   * A bit for each kind of blank that occurs, at its code negated. Bad cells count as one kind. A
   * good board has one bit or none.
   */
  private final int kindsOfBlank;

  private CellReader(int[] codes, IntFunction<Span> written, Shape shape) {
    this.codes = codes;
    this.written = written;
    this.shape = shape;
    alphabet = shape.alphabet();
    size = alphabet.size();
    int kinds = 0;
    for (int code : codes) {
      kinds |= 1 << (valueOf(code) - code);
    }
    // Bit 0 is that of the values.
    kindsOfBlank = kinds & ~1;
  }

  /** The value of a code, or 0 for a blank. Blanks fall at random, so a branch would mispredict. */
  private static int valueOf(int code) {
    return code & ~(code >> (Integer.SIZE - 1));
  }

  /** How many cells have a code. */
  private int uses(int code) {
    int uses = 0;
    for (int own : codes) {
      uses += own == code ? 1 : 0;
    }
    return uses;
  }

  /**
   * Reads cells that are already {@link Alphabet} codes, with 0 where a fault covers a cell. It
   * overwrites the codes.
   */
  public static Board read(
      Span start, int[] codes, IntFunction<Span> written, List<Fault> faults, Shape shape) {
    // The marks that the user has named may be mixed with empty cells.
    for (int index = 0; shape.alphabet().hasNamedBlanks() && index < codes.length; index++) {
      codes[index] = codes[index] == Alphabet.ZERO ? Alphabet.EMPTY : codes[index];
    }
    return new CellReader(codes, written, shape).board(start, faults);
  }

  private Board board(Span start, List<Fault> shapeFaults) {
    List<Fault> faults = new ArrayList<>(shapeFaults);
    int blank = boardsBlank();
    boolean anyBadCell = (kindsOfBlank & ~(1 << -blank)) != 0;
    for (int index = 0; anyBadCell && index < codes.length; index++) {
      if (codes[index] != blank && codes[index] < 0) {
        faults.add(badCell(index, blank));
      }
    }
    if (faults.isEmpty() && blank == Alphabet.ZERO && mayCountFromZero()) {
      faults.add(countsFromZero());
    }
    if (!faults.isEmpty()) {
      return Board.malformed(start, faults);
    }
    for (int index = 0; index < codes.length; index++) {
      codes[index] = valueOf(codes[index]);
    }
    return Board.of(start, List.of(new PlacedGrid(shape.grid(codes), Role.PLAIN, shape, written)));
  }

  /**
   * Whether the values may run from 0 to N-1. If 0 were read as a blank, such a board would pass as
   * unfinished even with a wrong 0 in it.
   */
  private boolean mayCountFromZero() {
    for (int code : codes) {
      if (code == size) {
        return false;
      }
    }
    int zeros = uses(Alphabet.ZERO);
    return size >= 9 && alphabet.hasUsualSymbols() && zeros > size && zeros <= 2 * size;
  }

  private Fault countsFromZero() {
    int first =
        IntStream.range(0, codes.length)
            .filter(index -> codes[index] == Alphabet.ZERO)
            .findFirst()
            .orElseThrow();
    return Fault.ofCell(
            new Cell(first / size, first % size),
            written.apply(first),
            "this board has no "
                + size
                + " and few zeros, so 0 may be a value or a blank; write its blanks as dots, or its values from 1")
        .advising(
            ", or pass --symbols "
                + "0123456789ABCDEFGHIJKLMNO".substring(0, size)
                + " or --blank 0");
  }

  /** The kind of blank that the board uses most, and first among equals; 0 if it has none. */
  private int boardsBlank() {
    int best = 0;
    int unseen = kindsOfBlank & ~(1 << -Alphabet.BAD);
    for (int index = 0; unseen != 0; index++) {
      int code = codes[index];
      if (code < 0 && (unseen & (1 << -code)) != 0) {
        unseen &= ~(1 << -code);
        best = isConvention(code) && (best == 0 || uses(code) > uses(best)) ? code : best;
      }
    }
    return best;
  }

  /**
   * Whether a mark counts as a blank here. A weak mark must be used often. A grid of only NaN is
   * refused, since a failed computation writes one.
   */
  private boolean isConvention(int code) {
    return !Alphabet.isWeak(code)
        || ((uses(code) >= size || shape.usesAsBlank(code)) && !isAllWords(code));
  }

  private boolean isAllWords(int code) {
    return Alphabet.mark(code).length() > 1 && uses(code) == codes.length;
  }

  private Fault badCell(int index, int blank) {
    Cell cell = new Cell(index / size, index % size);
    Span text = written.apply(index);
    int code = codes[index];
    if (text.text().equals(UNCOMPUTED)) {
      return Fault.ofCell(
          cell,
          text,
          "the formula in "
              + text.place().sheetCell()
              + " has no saved value; open the workbook in a spreadsheet program and save it");
    }
    String why;
    String advice;
    if (text.text().contains("\ufffd")) {
      why = "bytes that are not text in this encoding; save the file as UTF-8";
      advice = ", or name its encoding, as in --encoding windows-1252";
    } else if (code == Alphabet.BAD || isAllWords(code)) {
      why =
          "which is not "
              + alphabet.describe()
              + (alphabet.hasNamedBlanks() ? " or a mark given with --blank" : " or a blank")
              + "; correct it";
      why +=
          arePencilMarks(text.text())
              ? " (pencil marks are not read, so write such a cell as a blank)"
              : "";
      advice =
          mayBeBlank(text.text())
              ? ", or pass --blank " + text.quoted() + " if it marks a blank"
              : "";
    } else if (!isConvention(code)) {
      why = "which marks a blank only on a board that has " + size + " or more of it; correct it";
      advice = code == Alphabet.SPACE ? "" : ", or pass" + option(code) + option(blank);
    } else {
      why =
          "but this board's other blanks are "
              + (blank == Alphabet.EMPTY ? "empty" : mark(blank))
              + "; use one kind";
      advice = ", or allow both with" + option(code) + option(blank);
    }
    String holds = text.isEmpty() ? " is empty, " : " holds " + text.quoted() + ", ";
    return Fault.ofCell(cell, text, cell + holds + why).advising(advice);
  }

  /**
   * Calling {@code **7**} or the pencil marks {@code 16} a blank would hide values. -1 is a common
   * blank.
   */
  private boolean mayBeBlank(String text) {
    return !alphabet.hasNamedBlanks()
        && !arePencilMarks(text)
        && (distinctValues(text) == 0 || text.length() <= 2);
  }

  private boolean arePencilMarks(String text) {
    return text.length() > 1 && distinctValues(text) == text.length();
  }

  private long distinctValues(String text) {
    return text.chars().filter(c -> alphabet.code((char) c) > 0).distinct().count();
  }

  /** The {@code --blank} option that allows a mark; empty for an empty cell, which needs none. */
  private static String option(int code) {
    return code < Alphabet.EMPTY ? " --blank " + mark(code) : "";
  }

  private static String mark(int code) {
    return "'" + Alphabet.mark(code) + "'";
  }
}
