package org.sudokuvalidator.input.grids;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Shape;
import org.sudokuvalidator.input.lexer.Cuts;
import org.sudokuvalidator.input.lexer.PackedBoards;
import org.sudokuvalidator.input.lexer.Row;
import org.sudokuvalidator.input.lexer.Words;
import org.sudokuvalidator.input.lines.Line;
import org.sudokuvalidator.input.lines.Lines;
import org.sudokuvalidator.input.places.Place;
import org.sudokuvalidator.input.places.Span;
import org.sudokuvalidator.input.words.Tokens;

/** The boards in a text that is held whole: a field, a prompt or a reply. */
public final class Texts implements Findings {
  /** What is wanted of a text is near its end, so earlier drafts need not be kept. */
  private static final int MOST_KEPT = 100;

  private final int size;
  private final List<Candidate> boards = new ArrayList<>(1);
  private boolean hasWords;

  private Texts(int size) {
    this.size = size;
  }

  public static Texts scan(Span text, Shape shape) {
    Texts found = new Texts(shape.alphabet().size());
    GridFinder finder = new GridFinder(shape, true, found);
    Markup.without(text, shape.cells()).forEachPart('\n', finder::read);
    finder.finish();
    return found;
  }

  /** The boards in a sample of a file, whose places do not matter. */
  static List<Board> boardsIn(String sample, Shape shape) {
    Span text = Span.of(new Place(1, 1, "")).withText(sample);
    return sample.length() < shape.cells()
        ? List.of()
        : scan(text, shape).boards.stream().map(Candidate::read).toList();
  }

  /** A quick test, since most fields are short notes. */
  public static boolean mayHoldBoard(Span text, Shape shape) {
    return text.text().length() * 2 > shape.cells() || !PackedBoards.in(text, shape).isEmpty();
  }

  /** Whether some lines have most of a board. None is taken. */
  public static boolean showBoard(Lines lines, Shape shape) {
    Texts found = new Texts(shape.alphabet().size());
    GridFinder finder = new GridFinder(shape, false, found);
    Line line = lines.peek(0);
    for (int index = 1; line != null && found.boards.isEmpty(); line = lines.peek(index++)) {
      finder.read(line);
      for (Span cell : Objects.requireNonNullElse(line.cells(), List.<Span>of())) {
        found.boards.addAll(mayHoldBoard(cell, shape) ? scan(cell, shape).boards : List.of());
      }
    }
    finder.finish();
    return !found.boards.isEmpty();
  }

  /** The row that a text is, as one string of an array may be; or null. */
  public static @Nullable Row rowOf(Span text, Shape shape) {
    return new Cuts(shape).rowOf(text);
  }

  /** The last boards, good or damaged. A few rows by themselves are none. */
  public List<Candidate> boards() {
    return boards;
  }

  /** Whether there is anything beside the boards. */
  public boolean hasWords() {
    return hasWords;
  }

  @Override
  public void board(Candidate board) {
    hasWords |=
        Tokens.hasWord(board.before().replace("array", "")) || Tokens.hasWord(board.after().text());
    if (board.isOnOneLine() || board.rows() * 2 > size) {
      boards.add(board);
    } else {
      hasWords = true;
    }
    if (boards.size() > 2 * MOST_KEPT) {
      boards.subList(0, MOST_KEPT).clear();
    }
  }

  @Override
  public void words(Words words) {
    hasWords = true;
  }
}
