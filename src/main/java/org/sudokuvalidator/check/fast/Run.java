package org.sudokuvalidator.check.fast;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.sudokuvalidator.core.Grid;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.Place;
import org.sudokuvalidator.input.board.PlacedGrid;
import org.sudokuvalidator.input.board.Role;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.bytes.ByteLines;
import org.sudokuvalidator.result.BoardResult;

/** Well-formed boards of one form that follow each other, still as bytes. Any thread may use it. */
public final class Run implements Entry {
  private final Template template;
  private final byte[] text;
  private final long linesAbove;

  /** Where each record starts in the text, and where the last one ends. */
  private final int[] records;

  private final byte[] cells;

  /** Where each grid of each record starts among the cells. */
  private final int[] grids;

  private final Consumer<byte[]> onRelease;

  Run(
      Template template,
      byte[] text,
      long linesAbove,
      int[] records,
      byte[] cells,
      int[] grids,
      Consumer<byte[]> onRelease) {
    this.onRelease = onRelease;
    this.template = template;
    this.text = text;
    this.linesAbove = linesAbove;
    this.records = records;
    this.cells = cells;
    this.grids = grids;
  }

  /** How many boards it has. */
  public int size() {
    return records.length - 1;
  }

  /** On the reading thread: says that the runs before this one will not be used again. */
  public void releaseEarlier() {
    onRelease.accept(text);
  }

  int end() {
    return records[size()];
  }

  /** The role of each board's grid, or of its answer. */
  public Role mainRole() {
    return template.slots[template.slots.length - 1].role;
  }

  /** The first board from an index on that is not surely valid, or the size if there is none. */
  public int nextDoubtful(int from, boolean complete) {
    int slots = template.slots.length;
    CellBytes first = template.slots[0].cells;
    if (!first.digits
        || first.size != 9
        || slots > 2
        || (slots == 2 && template.slots[0].role != Role.PUZZLE)) {
      return from;
    }
    int worst = complete ? FastBoard.FULL : FastBoard.BLANKS;
    int index = from;
    while (index < size() && isValid(index * slots, (index + 1) * slots - 1, worst, first.blank)) {
      index++;
    }
    return index;
  }

  private boolean isValid(int puzzle, int main, int worst, char blank) {
    return FastBoard.check(cells, grids[main]) <= worst
        && (puzzle == main
            || Words.keepsClues(cells, grids[puzzle], blank, cells, grids[main], 81));
  }

  /** The result of a board that is known to be valid. */
  public BoardResult valid(int index) {
    CellBytes kinds = template.slots[0].cells;
    int start = grids[(index + 1) * template.slots.length - 1];
    int filled = 0;
    for (int at = start; at < start + kinds.count; at++) {
      filled += template.shape.alphabet().code((char) cells[at]) > 0 ? 1 : 0;
    }
    return new BoardResult(lineOf(index), "", filled, kinds.count, List.of(), List.of());
  }

  private long lineOf(int index) {
    return linesAbove + (long) index * template.lines + 1;
  }

  /** A board just as the careful reader would give it. */
  public Board board(int index) {
    List<PlacedGrid> placed = new ArrayList<>(template.slots.length);
    Span.Origin origin = offset -> place(index, offset);
    int[] holes = new int[template.steps.length];
    template.match(
        text,
        records[index],
        end(),
        holes,
        new byte[template.inPlace ? 0 : template.slots.length * template.slots[0].cells.count],
        0);
    for (Template.Slot slot : template.slots) {
      int start = grids[index * template.slots.length + placed.size()];
      int[] values = new int[slot.cells.count];
      for (int cell = 0; cell < values.length; cell++) {
        values[cell] = Math.max(0, template.shape.alphabet().code((char) cells[start + cell]));
      }
      Grid grid = template.shape.grid(values);
      placed.add(
          new PlacedGrid(
              grid,
              slot.role,
              template.shape,
              cell -> new Span("", origin, offsetOf(slot, cell, holes))));
    }
    return Board.of(new Place(lineOf(index), 1, ""), placed);
  }

  private int offsetOf(Template.Slot slot, int cell, int[] holes) {
    int step = slot.steps[cell];
    if (template.steps[step].hole == Template.PACKED) {
      return holes[step] + cell;
    }
    int symbol = Template.afterSpaces(text, holes[step]);
    return slot.cells.values[text[symbol] & 0xff] < 0 ? holes[step] : symbol;
  }

  /** Only a malformed line is quoted, so the place needs no text. */
  private Place place(int index, int offset) {
    long line = lineOf(index);
    int lineStart = records[index];
    for (int at = lineStart; template.lines > 1 && at < offset; at++) {
      if (ByteLines.isLineEnd(text[at]) && at >= lineStart) {
        line++;
        lineStart = ByteLines.afterLineEnd(text, at, end());
      }
    }
    return new Place(line, offset - lineStart + 1, "");
  }
}
