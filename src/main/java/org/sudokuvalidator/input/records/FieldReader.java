package org.sudokuvalidator.input.records;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Shape;
import org.sudokuvalidator.input.grids.Candidate;
import org.sudokuvalidator.input.grids.Sizes;
import org.sudokuvalidator.input.grids.Texts;
import org.sudokuvalidator.input.lexer.PackedBoards;
import org.sudokuvalidator.input.places.Span;

/** Finds the board in one value: all of it, a prompt's puzzle, or a reply's final answer. */
public final class FieldReader {
  /** A text this short is quoted in a message, and not called a reply. */
  private static final int LONGEST_PHRASE = 40;

  private final Shape shape;
  private final @Nullable Sizes sizes;

  public FieldReader(ReadOptions options) {
    shape = options.shape();
    sizes = options.autoSize() ? new Sizes(shape, options.variants().isJigsaw()) : null;
  }

  /** What a value holds, at its own size if the user has asked for that. */
  public Contents survey(Value value) {
    if (value.contents == null) {
      Contents usual = contentsOf(value, shape);
      Shape own = sizes == null || hasGoodBoard(usual) ? shape : shapeOf(value, sizes);
      value.contents = isSame(own, shape) ? usual : contentsOf(value, own);
    }
    return value.contents;
  }

  /** What a value holds at the size of its record's puzzle, if there is one. */
  Contents survey(Value value, @Nullable Board puzzle) {
    if (sizes == null || puzzle == null || puzzle.isMalformed()) {
      return survey(value);
    }
    Shape own = puzzle.main().shape();
    return value.contents != null && isSame(value.contents.shape(), own)
        ? value.contents
        : contentsOf(value, own);
  }

  private static boolean isSame(Shape one, Shape other) {
    return one.alphabet().symbols().equals(other.alphabet().symbols());
  }

  private static boolean hasGoodBoard(Contents contents) {
    List<Board> last = contents.wholeFromLast(1);
    return !last.isEmpty() && !last.get(0).isMalformed();
  }

  private Shape shapeOf(Value value, Sizes all) {
    int length = value.text().text().length();
    if (value.type() == Value.Type.OBJECT || (value.isScalar() && length < Shape.FEWEST_CELLS)) {
      return shape;
    }
    // Sixteen packed 4x4 boards are no 16x16.
    if (!value.children().isEmpty()
        && value.children().get(0).isScalar()
        && survey(value.children().get(0)).isBoard()) {
      return survey(value.children().get(0)).shape();
    }
    // A time such as 2026030210000123 is as long as a 4x4, so a short value must be a good board.
    boolean mayBeDamaged = !value.isScalar() || length > 2 * Shape.FEWEST_CELLS;
    Value sample =
        value.isScalar() && mayBeDamaged ? Value.of(Sizes.sampleOf(value.text())) : value;
    return all.choose(
        tried ->
            contentsOf(sample, tried).wholeFromLast(1).stream()
                .filter(board -> mayBeDamaged || !board.isMalformed())
                .toList());
  }

  private static Contents contentsOf(Value value, Shape shape) {
    Span text = value.text();
    if (!value.isScalar()) {
      return new Contents(
          shape, value.type() == Value.Type.LIST ? Lists.boardIn(value, shape) : null, List.of());
    }
    if (text.text().length() == shape.cells() && shape.alphabet().areCells(text.text())) {
      return new Contents(shape, PackedBoards.read(text, shape), List.of());
    }
    if (!Texts.mayHoldBoard(text, shape)) {
      return Contents.nothing(shape);
    }
    Texts found = Texts.scan(text, shape);
    List<Candidate> boards = found.boards();
    if (found.hasWords() || boards.isEmpty()) {
      return new Contents(shape, null, boards);
    }
    return boards.size() == 1
        ? new Contents(shape, boards.get(0).read(), List.of())
        : new Contents(shape, several(text), boards);
  }

  private static Board several(Span text) {
    return Board.malformed(
        Fault.Kind.BOARD_LENGTH, text, "this text holds several grids; leave just one in it");
  }

  /**
   * The puzzle of a prompt: the last unfinished grid that the key solves, or else the last that has
   * a clue, or else the last of all. So worked examples and empty templates do no harm.
   */
  public Board puzzleIn(Value value, Supplier<@Nullable Board> key) {
    Contents contents = survey(value);
    List<Board> grids = contents.wholeFromLast(Integer.MAX_VALUE);
    if (grids.size() < 2) {
      return grids.isEmpty()
          ? none(value, value.text(), "this text", contents.shape())
          : grids.get(0);
    }
    List<Board> puzzles = grids.stream().filter(grid -> !grid.isFull()).toList();
    List<Board> withClues =
        puzzles.stream()
            .filter(grid -> grid.isMalformed() || grid.main().grid().filledCells() > 0)
            .toList();
    Board solution = withClues.size() > 1 ? key.get() : null;
    return withClues.stream()
        .filter(
            grid ->
                solution != null
                    && solution.isFull()
                    && !grid.isMalformed()
                    && solution.main().keeps(grid.main()))
        .findFirst()
        .orElse((!withClues.isEmpty() ? withClues : !puzzles.isEmpty() ? puzzles : grids).get(0));
  }

  /** The answer of a reply: its last whole grid, but not a copy of the puzzle after a full one. */
  Board answerIn(Value value, @Nullable Board puzzle) {
    Span reply = value.text();
    Value part = answerPartOf(value);
    Contents contents = survey(part, puzzle);
    // A reply may be just the puzzle again, and then the answer.
    if (puzzle != null
        && contents.inProse().size() == 2
        && isCopy(contents.inProse().get(0).read(), puzzle)) {
      contents = new Contents(contents.shape(), null, contents.inProse());
    }
    if (contents.plain() != null) {
      return contents.plain();
    }
    List<Board> last = contents.wholeFromLast(1);
    if (last.isEmpty()) {
      return none(value, part.text(), Replies.describe(reply, part.text()), contents.shape());
    }
    if (Replies.isList(reply.text())) {
      return Board.malformed(
          Fault.Kind.BOARD_LENGTH,
          reply,
          "this field is a list of replies written as text; give each its own row, or save the table as JSON Lines");
    }
    if (puzzle != null && isCopy(last.get(0), puzzle)) {
      return contents.wholeFromLast(Integer.MAX_VALUE).stream()
          .filter(grid -> !isCopy(grid, puzzle))
          .findFirst()
          .filter(Board::isFull)
          .orElse(last.get(0));
    }
    return last.get(0);
  }

  private static Value answerPartOf(Value reply) {
    if (reply.answerPart == null) {
      Span part = Replies.answerPart(reply.text());
      reply.answerPart =
          part.text().length() == reply.text().text().length() ? reply : Value.of(part);
    }
    return reply.answerPart;
  }

  /**
   * The board of a value that nothing shows to be a prompt or a reply, and so may have only one.
   */
  public Board onlyBoardIn(Value value) {
    return survey(value).wholeFromLast(2).size() > 1
        ? several(value.text()).advising(", or name its field with --puzzle or --answer")
        : answerIn(value, null);
  }

  private static boolean isCopy(Board board, Board puzzle) {
    return board.isUnfinished()
        && !puzzle.isMalformed()
        && board.main().grid().equals(puzzle.main().grid());
  }

  private static Board none(Value value, Span at, String where, Shape shape) {
    int size = shape.alphabet().size();
    String text = value.text().text();
    String message =
        value.isEmpty()
            ? "a board is missing here; put its " + shape.cells() + " cells here"
            : text.length() <= LONGEST_PHRASE && text.indexOf('<') < 0
                ? "there is no whole board in "
                    + (text.isEmpty() ? "this value" : value.text().quoted())
                    + "; one needs "
                    + shape.cells()
                    + " cells"
                : where
                    + " holds no whole grid; one needs "
                    + size
                    + " rows of "
                    + size
                    + " cells, or "
                    + shape.cells()
                    + " cells on one line";
    return Board.malformed(Fault.Kind.BOARD_LENGTH, at, message);
  }
}
