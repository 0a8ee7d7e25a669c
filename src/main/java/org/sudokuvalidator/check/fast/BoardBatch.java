package org.sudokuvalidator.check.fast;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.Place;
import org.sudokuvalidator.input.board.PlacedGrid;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.bytes.ByteLines;

/** Consecutive well-formed boards that match one template, still as bytes. Thread-safe. */
public final class BoardBatch implements Entry {
  final Template template;
  final byte[] cells;

  /** Where each grid of each record starts among the cells. */
  private final int[] grids;

  private final byte[] text;
  private final long linesAbove;

  /** Where each record starts in the text, and where the last one ends. */
  private final int[] records;

  private final Consumer<byte[]> onRelease;

  BoardBatch(
      Template template,
      byte[] text,
      long linesAbove,
      int[] records,
      byte[] cells,
      int[] grids,
      Consumer<byte[]> onRelease) {
    this.template = template;
    this.text = text;
    this.linesAbove = linesAbove;
    this.records = records;
    this.cells = cells;
    this.grids = grids;
    this.onRelease = onRelease;
  }

  /** How many boards it has. */
  public int size() {
    return records.length - 1;
  }

  /** Some of its boards, as a batch of their own. */
  public BoardBatch slice(int from, int to) {
    int slots = template.slots.length;
    return to - from == size()
        ? this
        : new BoardBatch(
            template,
            text,
            lineOf(from) - 1,
            Arrays.copyOfRange(records, from, to + 1),
            cells,
            Arrays.copyOfRange(grids, from * slots, to * slots),
            onRelease);
  }

  /** On the reading thread: says that the batches before this one will not be used again. */
  public void releaseEarlier() {
    onRelease.accept(text);
  }

  /** Where one grid of a record starts among the cells. */
  int start(int index, int slot) {
    return grids[index * template.slots.length + slot];
  }

  int end() {
    return records[size()];
  }

  long lineOf(int index) {
    return linesAbove + (long) index * template.lines + 1;
  }

  /** The id that the input gives a board, such as {@code q-17}. */
  String idOf(int index) {
    int step = template.idStep;
    if (step < 0) {
      return template.sample.id();
    }
    int[] holes = holesOf(index);
    return new String(
        text,
        holes[step],
        holes[step + 1] - template.steps[step + 1].before.length - holes[step],
        ISO_8859_1);
  }

  private int[] holesOf(int index) {
    int[] holes = new int[template.steps.length];
    byte[] unused =
        new byte[template.inPlace ? 0 : template.slots.length * template.slots[0].cells.count];
    template.match(text, records[index], end(), holes, unused, 0);
    return holes;
  }

  /** A board just as the careful reader would give it. */
  public Board board(int index) {
    List<PlacedGrid> placed = new ArrayList<>(template.slots.length);
    int[] holes = template.inPlace ? new int[0] : holesOf(index);
    int[] values = new int[template.slots[0].cells.count];
    for (Template.Slot slot : template.slots) {
      int start = start(index, placed.size());
      slot.cells.decode(cells, start, values);
      placed.add(
          new PlacedGrid(
              template.shape.grid(values),
              slot.role,
              template.shape,
              cell ->
                  new Span(
                      "",
                      offset -> place(index, offset, cell == 0),
                      template.inPlace ? start + cell : offsetOf(slot, cell, holes))));
    }
    return new Board(
        place(index, records[index], true),
        idOf(index),
        placed,
        List.of(),
        template.sample.variants(),
        template.sample.caption(),
        null);
  }

  private int offsetOf(Template.Slot slot, int cell, int[] holes) {
    int step = slot.steps[cell];
    if (template.steps[step].hole == Template.PACKED) {
      return holes[step] + cell;
    }
    int symbol = Template.afterSpaces(text, holes[step]);
    return slot.cells.values[text[symbol] & 0xff] < 0 ? holes[step] : symbol;
  }

  /**
   * The place of an offset. The line's text is needed only at the start of a board or a grid, where
   * a mismatched puzzle or ruleset is reported; violations are shown on a drawing.
   */
  private Place place(int index, int offset, boolean withText) {
    long line = lineOf(index);
    int lineStart = records[index];
    for (int at = lineStart; template.lines > 1 && at < offset; at++) {
      if (ByteLines.isLineEnd(text[at]) && at >= lineStart) {
        line++;
        lineStart = ByteLines.afterLineEnd(text, at, end());
      }
    }
    int end = template.lines == 1 ? records[index + 1] - 2 : offset;
    while (withText && !ByteLines.isLineEnd(text[end])) {
      end++;
    }
    String quoted = withText ? new String(text, lineStart, end - lineStart, ISO_8859_1) : "";
    return new Place(line, offset - lineStart + 1, quoted);
  }
}
