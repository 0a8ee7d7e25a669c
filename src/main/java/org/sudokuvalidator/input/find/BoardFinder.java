package org.sudokuvalidator.input.find;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Shape;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.table.Finder;
import org.sudokuvalidator.input.table.Found;
import org.sudokuvalidator.input.table.Value;
import org.sudokuvalidator.input.text.TextLines;

/**
 * The one place that finds a board in a value. A value that is just a board is read exactly, by
 * {@link TextBoards} or {@link ArrayBoards}. One with words is searched by {@link Prose}.
 */
public final class BoardFinder implements Finder {
  private static final int SMALLEST_BOARD = 16;

  private static final Pattern LIST_OF_REPLIES =
      Pattern.compile("(?s)\\[(?:None|null|['\"].*?['\"]), ?(?:None|null|['\"])");

  private final ReadOptions options;

  /** Whether this finder has the file's own options, so that each value may cache its result. */
  private final boolean shared;

  /** The sizes to look for in prose, once they have been needed. */
  private List<ReadOptions> proseSizes = List.of();

  public BoardFinder(ReadOptions options) {
    this(options, true);
  }

  private BoardFinder(ReadOptions options, boolean shared) {
    this.options = options;
    this.shared = shared;
  }

  @Override
  public Finder beside(Shape puzzle) {
    return options.autoSize() ? new BoardFinder(options.with(puzzle), false) : this;
  }

  @Override
  public boolean mayHoldBoard(Value value) {
    return !value.isScalar()
        || options.autoSize()
        || !TextBoards.isTooShort(value.text().text(), options);
  }

  @Override
  public Found find(Value value, Seek seek) {
    Found plain = shared ? value.found(this::plain) : plain(value);
    boolean tagged =
        seek == Seek.ANSWER
            && value.isScalar()
            && plain.isBoard()
            && Prose.hasAnswerTag(value.text().text());
    if (plain.holds() != Found.Holds.PROSE && !tagged) {
      return plain;
    }
    if (seek == Seek.BOARD_ONLY) {
      return Found.boardless(Found.Holds.OTHER, value.text(), options.cells());
    }
    Found found = inProse(value.text(), seek);
    return seek == Seek.ANSWER && found.hasBoard() && isListOfReplies(value.text().text())
        ? Found.of(
            Found.Holds.PROSE,
            Board.malformed(
                Fault.Kind.BOARD_LENGTH,
                value.text().place(),
                "this field is a list of replies written as text; give each its own row, or save the table as JSON Lines"))
        : found;
  }

  /**
   * Whether a text is like {@code ['It is 534...', None]}, as pandas writes a list in a CSV field.
   * To take only its last grid would hide the other attempts.
   */
  private static boolean isListOfReplies(String text) {
    return text.endsWith("]") && LIST_OF_REPLIES.matcher(text).lookingAt();
  }

  /** Whether a text has a grid or much of one. JSON may put each cell on a line of its own. */
  public static boolean mentionsGrid(String text, ReadOptions options) {
    return new BoardFinder(options)
        .inProse(TextLines.line(1, text.replaceAll("\\s++", " ")), Seek.ONLY_GRID)
        .hasBoard();
  }

  private Found inProse(Span text, Seek seek) {
    if (!options.autoSize()) {
      return Prose.find(text, seek, options);
    }
    Found first = null;
    proseSizes = proseSizes.isEmpty() ? Sizes.forProse(options) : proseSizes;
    for (ReadOptions sized : proseSizes) {
      Found found = Prose.find(text, seek, sized);
      if (found.hasBoard() && !found.board().isMalformed()) {
        return found;
      }
      first = first == null ? found : first;
    }
    return first == null ? Prose.find(text, seek, options) : first;
  }

  /** What a value holds without a search of its prose. PROSE here means only that it has words. */
  private Found plain(Value value) {
    if (options.autoSize() && TextBoards.hasSentence(value.text().text(), options.alphabet())) {
      return Found.boardless(Found.Holds.PROSE, value.text(), options.cells());
    }
    Found asGiven = read(value, options);
    boolean settled =
        !options.autoSize()
            || value.type() == Value.Type.OBJECT
            || (value.isScalar() && value.text().text().length() < SMALLEST_BOARD)
            || (asGiven.isBoard() && !asGiven.board().isMalformed());
    return settled ? asGiven : read(value, sized(value));
  }

  private ReadOptions sized(Value value) {
    // Try each string as a board first, since sixteen packed 4x4 boards look like one 16x16.
    List<Shape> ofParts =
        value.children().stream()
            .filter(Value::isScalar)
            .map(part -> find(part, Seek.BOARD_ONLY))
            .filter(found -> found.isBoard() && !found.board().isMalformed())
            .map(found -> found.board().main().shape())
            .toList();
    if (ofParts.size() * 2 > value.children().size()) {
      return options.with(ofParts.get(0));
    }
    // A timestamp such as 2026030210000123 is as long as a 4x4, so a short value must be well
    // formed.
    boolean mayBeDamaged = !value.isScalar() || value.text().text().length() > 2 * SMALLEST_BOARD;
    return Sizes.choose(
        options,
        tried ->
            Stream.of(read(value, tried))
                .filter(Found::hasBoard)
                .map(Found::board)
                .filter(board -> mayBeDamaged || !board.isMalformed())
                .toList());
  }

  private static Found read(Value value, ReadOptions options) {
    return value.isScalar()
        ? TextBoards.read(value.text(), options)
        : ArrayBoards.read(value, options);
  }
}
