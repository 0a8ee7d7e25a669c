package org.sudokuvalidator.input.board;

import java.util.List;

/**
 * How a file is written if each of its lines is a record by itself, as one of its first shows.
 *
 * @param delimiter that of a table, {@link #WORDS} or {@link #JSON}
 * @param line the text of that record
 * @param fields its values from left to right
 * @param id the index of the field that names it, or -1
 */
public record LineLayout(char delimiter, String line, List<Field> fields, int id) {
  /** Stands for any spaces, colons, quotes or brackets, as in {@code a7 1004...0001:2}. */
  public static final char WORDS = ' ';

  public static final char JSON = '"';

  /** What a field's value does to the verdict. */
  public enum Use {
    BOARD,
    /** Nothing, unless it holds a board. */
    NOTE,
    /** Nothing at all. */
    IGNORED,
    /** It is empty here, and a value in it may be reported. */
    EMPTY
  }

  /** One value of the record. Only a board's role means anything. */
  public record Field(Use use, Role role) {}
}
