package org.sudokuvalidator.check.fast;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.sudokuvalidator.input.board.Alphabet;

/**
 * The bytes that may be cells of one grid of a template: its symbols, and its one kind of blank.
 */
final class CellBytes {
  /** The value of {@link #blank} when blanks are empty fields, as in {@code 5,3,,,7}. */
  static final char EMPTY = ' ';

  /** The value of {@link #blank} when the grid may have no blanks. */
  static final char NONE = '\0';

  final int size;
  final int count;
  final char blank;
  final List<String> names;

  /** The value of each byte; 0 for the blank, and -1 for what is no cell. */
  final byte[] values = new byte[256];

  /** The byte of each value. */
  final byte[] symbols;

  /** Whether the symbols are just the digits from 1 to the size. */
  final boolean digits;

  /** As {@link #values}, but with every symbol, and 0 for all else. */
  private final int[] numbers = new int[256];

  /** Makes the tables. Letters count as cells only if the sample board had letters. */
  CellBytes(Alphabet alphabet, char blank, boolean letters) {
    size = alphabet.size();
    count = size * size;
    this.blank = blank;
    names = alphabet.symbols();
    symbols = new byte[size + 1];
    Arrays.fill(values, (byte) -1);
    for (char c = '0'; c <= 'z'; c++) {
      int value = alphabet.code(c);
      if (value > 0 && Character.isLetterOrDigit(c)) {
        symbols[value] = (byte) c;
        numbers[c] = value;
        values[c] = (byte) (letters || c <= '9' ? value : -1);
      }
    }
    values[blank] = (byte) (blank == NONE ? -1 : 0);
    digits = size <= 9 && alphabet.hasUsualSymbols();
  }

  boolean isFull(byte[] bytes, int start) {
    // Nearly every puzzle has a blank in its first eight cells, which one test finds.
    if (digits && blank != NONE && ByteOps.hasByte(bytes, start, blank)) {
      return false;
    }
    for (int at = start; blank != NONE && at < start + count; at++) {
      if (bytes[at] == blank) {
        return false;
      }
    }
    return true;
  }

  /** Whether the careful reader may refuse a grid, since its zeros could be values. */
  boolean mayCountFromZero(byte[] bytes, int start) {
    int zeros = 0;
    for (int at = start; at < start + count; at++) {
      if (values[bytes[at] & 0xff] == size) {
        return false;
      }
      zeros += bytes[at] == '0' ? 1 : 0;
    }
    return zeros > size && zeros <= 2 * size;
  }

  /** Puts the values of a grid that has been matched into an array. */
  void decode(byte[] bytes, int start, int[] grid) {
    for (int cell = 0; cell < grid.length; cell++) {
      grid[cell] = numbers[bytes[start + cell] & 0xff];
    }
  }

  /** Whether every symbol is one ASCII byte. A Greek letter, for example, is not. */
  boolean hasAllSymbols() {
    return IntStream.rangeClosed(1, size).allMatch(value -> symbols[value] != 0);
  }

  /** Whether a grid's worth of bytes are all cells. */
  boolean areCells(byte[] bytes, int start) {
    if (digits) {
      return ByteOps.areDigitsOrBlank(bytes, start, count, '0' + size, blank == NONE ? '1' : blank);
    }
    int all = 0;
    for (int at = start; at < start + count; at++) {
      all |= values[bytes[at] & 0xff];
    }
    return all >= 0;
  }
}
