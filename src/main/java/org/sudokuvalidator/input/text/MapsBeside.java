package org.sudokuvalidator.input.text;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.rules.RegionMaps;
import org.sudokuvalidator.input.text.split.Decoration;

/**
 * For jigsaws as grids: takes each region map out of the lines, and pairs it with the grid beside
 * it.
 */
final class MapsBeside implements LineReader {
  private final LineReader reader;
  private final int size;
  private final Consumer<Entry> out;

  /** The last lines, from one with N labels on, until it is known whether they are a map. */
  private final Deque<Span> held = new ArrayDeque<>();

  private @Nullable Board board;
  private @Nullable Board map;

  MapsBeside(Function<Consumer<Entry>, LineReader> reader, int size, Consumer<Entry> out) {
    this.size = size;
    this.out = out;
    this.reader = reader.apply(this::add);
  }

  @Override
  public void read(Span line) {
    held.add(line);
    while (!held.isEmpty()
        && (!isRow(held.element())
            || held.size() > 3 * size
            || (!isRow(line) && !Decoration.is(line.text())))) {
      reader.read(held.remove());
    }
    List<String> labels =
        held.stream()
            .filter(this::isRow)
            .flatMap(row -> RegionMaps.labelsOn(row.text(), size).stream())
            .toList();
    if (RegionMaps.isMap(labels, size)) {
      Span start = held.element();
      held.clear();
      reader.read(start.part(0, 0));
      requireBoard();
      map = Board.of(start.place(), List.of()).under(RegionMaps.rulesOf(labels));
      pair();
    } else if (labels.size() >= size * size) {
      reader.read(held.remove());
    }
  }

  private boolean isRow(Span line) {
    return line.text().length() < size * size * size
        && !Decoration.is(line.text())
        && RegionMaps.labelsOn(line.text(), size).size() == size;
  }

  private void add(Entry entry) {
    if (entry instanceof Board next) {
      release();
      board = next;
      pair();
    } else {
      out.accept(entry);
    }
  }

  private void pair() {
    if (board != null && map != null) {
      board = board.under(map.variants());
      map = null;
      release();
    }
  }

  /** A board that has got no map is refused when it is checked. */
  private void release() {
    if (board != null) {
      out.accept(board);
    }
    board = null;
  }

  private void requireBoard() {
    if (map != null) {
      out.accept(
          Board.malformed(
              Fault.Kind.MISSING_BOARD,
              map.start(),
              "this region map has no board beside it; add the board"));
    }
  }

  @Override
  public void finish() {
    held.forEach(reader::read);
    reader.finish();
    release();
    requireBoard();
  }

  @Override
  public boolean isAtRest() {
    return false;
  }
}
