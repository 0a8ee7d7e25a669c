package org.sudokuvalidator.input.lexer;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.Shape;
import org.sudokuvalidator.input.places.Span;
import org.sudokuvalidator.input.words.Tokens;

/**
 * Reads a row whose blanks are spaces, by the positions of its characters: {@code "53 7 "}, or
 * {@code "5 3 | 7 | "} with a bar after each box.
 */
final class Drawings {
  /** No drawing is wider, with its gaps, bars and indentation. */
  private static final int MOST_CHARACTERS_PER_CELL = 6;

  private final Shape shape;
  private final int size;

  Drawings(Shape shape) {
    this.shape = shape;
    size = shape.alphabet().size();
  }

  /** The row, or null unless every character stands where a cell or a gap belongs. */
  @Nullable Row rowOf(Span line) {
    List<Span> boxes = boxesOf(line);
    int perBox = boxes.size() == 1 ? size : shape.boxWidth();
    if (boxes.size() * perBox != size) {
      return null;
    }
    // "53 | 7 |" is tight, and "5 3   |   7   |" is spaced. No trimming shortens the middle box.
    boolean tight = boxes.get(boxes.size() / 2).text().length() <= perBox;
    int step = tight ? 1 : 2;
    List<Span> cells = new ArrayList<>(size);
    for (int index = 0; index < boxes.size(); index++) {
      Span box = boxes.get(index);
      int length = box.text().length();
      int first = tight ? 0 : marginOf(box, line, boxes.size());
      // An editor may have trimmed the spaces of the last box.
      boolean mayBeTrimmed =
          index > 0 && box.offset() + length == line.offset() + line.text().length();

      int needed = first + step * (perBox - 1) + 1;
      if (first < 0 || (length < needed && !mayBeTrimmed) || length > needed + step - 1) {
        return null;
      }
      for (int at = first; at < needed; at += step) {
        cells.add(at < length ? box.part(at, at + 1) : box.part(length, length));
      }
    }
    return rowOf(line, cells);
  }

  /**
   * Spaced cells keep one space from a bar. Where no bar comes before a box, the one after it
   * counts.
   */
  private int marginOf(Span box, Span line, int boxes) {
    if (box.offset() > line.offset()) {
      return 1;
    }
    return boxes == 1 ? 0 : box.text().length() - 2 * shape.boxWidth();
  }

  private @Nullable Row rowOf(Span line, List<Span> cells) {
    int[] codes = new int[size];
    int filled = 0;
    for (int index = 0; index < size; index++) {
      String cell = cells.get(index).text();
      codes[index] = cell.isBlank() ? Alphabet.SPACE : shape.alphabet().code(cell);
      filled += cell.isBlank() ? 0 : 1;
    }
    String text = line.text();
    Row row = new Row(line, codes, cells::get, false);
    boolean nothingElse =
        filled + Tokens.count(text, ' ') + Tokens.count(text, '|') == text.length();
    return nothingElse && row.badCells == 0 ? row : null;
  }

  /** What stands between the bars, without the indentation of a frame. */
  private List<Span> boxesOf(Span line) {
    if (line.text().length() > MOST_CHARACTERS_PER_CELL * size) {
      return List.of();
    }
    List<Span> boxes = new ArrayList<>(line.split('|'));
    Span last = boxes.get(boxes.size() - 1);
    boxes.removeIf(Span::isEmpty);
    if (boxes.size() * shape.boxWidth() > size && boxes.get(0).text().isBlank()) {
      boxes.remove(0);
    }
    if (!boxes.isEmpty() && last.isEmpty() && (boxes.size() + 1) * shape.boxWidth() == size) {
      boxes.add(last);
    }
    return boxes;
  }
}
