package org.sudokuvalidator.input.board;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.places.Range;

/**
 * How to read a file.
 *
 * @param autoSize whether the size is detected for each file, sheet or JSON value
 * @param chosen the labels that the user named
 * @param encoding the encoding of text files; a byte order mark overrides it
 */
public record ReadOptions(
    Shape shape,
    boolean autoSize,
    Chosen chosen,
    long skipLines,
    @Nullable Range range,
    Charset encoding,
    Purpose purpose,
    Variants variants) {
  private static final ReadOptions STANDARD =
      new ReadOptions(
          new Shape(3, 3, new Alphabet(9, null, null)),
          false,
          Chosen.NONE,
          0,
          null,
          UTF_8,
          Purpose.ANY,
          Variants.NONE);

  /** What the boards are read for. */
  public enum Purpose {
    ANY,
    /** The boards must be complete, so text such as {@code timeout} counts as a failed board. */
    ANSWERS,
    /** The boards are the answers that attempts are compared with. */
    KEYS,
    /** The boards supply clues, so answer columns and saved states are skipped. */
    PUZZLES
  }

  /**
   * What the options say about the boards to check. A label is empty if it was not given.
   *
   * @param score whether each attempt is to be a board of its own
   * @param givens whether the puzzles come from another file
   * @param noPairs whether boards that follow each other are each checked alone
   */
  public record Chosen(
      String puzzle, String answer, String id, boolean score, boolean givens, boolean noPairs) {
    public static final Chosen NONE = new Chosen("", "", "", false, false, false);

    /** Whether the user has named the boards, so that nothing else is checked or mentioned. */
    public boolean namesBoards() {
      return !puzzle.isEmpty() || !answer.isEmpty();
    }

    /** Whether a puzzle was named and no answer is wanted. */
    public boolean skipsAnswers() {
      return !puzzle.isEmpty() && answer.isEmpty() && !score;
    }

    /** Whether replies are scored and their puzzles are in another file. */
    public boolean scoresAgainstGivens() {
      return score && givens;
    }

    /** The labels of the boards that were named. */
    public List<String> labels() {
      return Stream.of(puzzle, answer).filter(label -> !label.isEmpty()).toList();
    }
  }

  /** A 9x9 board of digits. */
  public static ReadOptions standard() {
    return STANDARD;
  }

  /** The options for the file that holds the givens of files read with these. */
  public ReadOptions forGivens() {
    return new ReadOptions(
        shape,
        autoSize,
        new Chosen("", "", chosen.id, false, false, false),
        0,
        null,
        encoding,
        Purpose.PUZZLES,
        variants);
  }

  /** The options for the file that holds the keys. */
  public ReadOptions forKeys() {
    return new ReadOptions(
        shape,
        autoSize,
        new Chosen("", "", chosen.id, false, true, false),
        0,
        null,
        encoding,
        Purpose.KEYS,
        variants);
  }

  public ReadOptions with(Shape other) {
    return new ReadOptions(other, autoSize, chosen, skipLines, range, encoding, purpose, variants);
  }

  /** The same, with more rules. */
  public ReadOptions under(Variants more) {
    return new ReadOptions(
        shape, autoSize, chosen, skipLines, range, encoding, purpose, variants.plus(more));
  }

  public Alphabet alphabet() {
    return shape.alphabet();
  }

  /** The number of cells in a row. */
  public int size() {
    return alphabet().size();
  }

  /** The number of cells in a board. */
  public int cells() {
    return size() * size();
  }

  /** Whether a board that stands alone must be complete. */
  public boolean expectsAnswers() {
    return purpose == Purpose.ANSWERS || purpose == Purpose.KEYS;
  }

  /** Whether the file is not checked itself, but holds givens or keys. */
  public boolean isSideFile() {
    return purpose == Purpose.PUZZLES || purpose == Purpose.KEYS;
  }

  public boolean puzzlesOnly() {
    return purpose == Purpose.PUZZLES;
  }
}
