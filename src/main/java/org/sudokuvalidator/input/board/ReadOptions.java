package org.sudokuvalidator.input.board;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How to read a file.
 *
 * @param autoSize whether each file, sheet or JSON value says its own size
 * @param columns the puzzle and answer columns of a table, by name or number; empty to find them
 * @param encoding that of text without a byte order mark
 */
public record ReadOptions(
    Shape shape,
    boolean autoSize,
    List<String> columns,
    long skipLines,
    @Nullable Range range,
    Charset encoding,
    Purpose purpose,
    Variants variants) {
  private static final ReadOptions STANDARD =
      new ReadOptions(
          new Shape(3, 3, new Alphabet(9, null, null)),
          false,
          List.of(),
          0,
          null,
          UTF_8,
          Purpose.ANY,
          Variants.NONE);

  /** What the boards are read for. */
  public enum Purpose {
    ANY,
    /** They must be complete, so words that report a failure stand for a board. */
    ANSWERS,
    /** They give clues, so answer columns and saved states are left out. */
    PUZZLES
  }

  /** A 9x9 board of digits. */
  public static ReadOptions standard() {
    return STANDARD;
  }

  /** The options for the file that holds the givens of files read with these. */
  public ReadOptions forGivens() {
    return new ReadOptions(
        shape, autoSize, List.of(), 0, null, encoding, Purpose.PUZZLES, variants);
  }

  /** The same, once the shape is known. */
  public ReadOptions with(Shape known) {
    return new ReadOptions(known, false, columns, skipLines, range, encoding, purpose, variants);
  }

  /** The same, for a file that uses these weak marks often. */
  public ReadOptions withCommonMarks(Set<Integer> marks) {
    return new ReadOptions(
        shape.withCommonMarks(marks),
        autoSize,
        columns,
        skipLines,
        range,
        encoding,
        purpose,
        variants);
  }

  /** The same, with more rules. */
  public ReadOptions under(Variants more) {
    return new ReadOptions(
        shape, autoSize, columns, skipLines, range, encoding, purpose, variants.plus(more));
  }

  public Alphabet alphabet() {
    return shape.alphabet();
  }

  /** The side of a board. */
  public int size() {
    return alphabet().size();
  }

  /** The cells of a board. */
  public int cells() {
    return size() * size();
  }

  public boolean puzzlesOnly() {
    return purpose == Purpose.PUZZLES;
  }

  /** Whether these read nine plain rows of ASCII just as {@link #standard()} does. */
  public boolean isPlain() {
    return size() == 9
        && alphabet().hasUsualSymbols()
        && !alphabet().hasNamedBlanks()
        && columns.isEmpty()
        && skipLines == 0
        && range == null
        && !variants.hasMapBeside()
        && encoding.equals(UTF_8);
  }
}
