package org.sudokuvalidator.input.text;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.lines.Line;
import org.sudokuvalidator.input.lines.Lines;
import org.sudokuvalidator.input.rules.RegionMaps;
import org.sudokuvalidator.input.sequence.Found;

/**
 * For jigsaws as grids: takes each region map out of the lines, and gives it to the grid beside it.
 */
final class MapsBeside implements Consumer<Entry> {
  private final int size;
  private final Consumer<Entry> out;

  /** The maps that have no board yet, each as a board with no grid. */
  private final Deque<Board> maps = new ArrayDeque<>();

  private @Nullable Found board;

  MapsBeside(int size, Consumer<Entry> out) {
    this.size = size;
    this.out = out;
  }

  /** Takes the next lines if they are a map, and says whether they were. */
  boolean takeMap(Lines lines) throws FileFault, IOException {
    List<String> labels = new ArrayList<>();
    int taken = 0;
    for (Line line = lines.peek(0);
        line != null && labels.size() < size * size && taken < 3 * size;
        line = lines.peek(++taken)) {
      String text = line.text().text();
      List<String> own =
          text.length() > size * size * size ? List.of() : RegionMaps.labelsIn(line.text(), size);
      if (own.size() != size && (taken == 0 || text.chars().anyMatch(Character::isLetterOrDigit))) {
        return false;
      }
      labels.addAll(own.size() == size ? own : List.of());
    }
    if (!RegionMaps.isMap(labels, size)) {
      return false;
    }
    maps.add(
        Board.of(Objects.requireNonNull(lines.peek(0)).text(), List.of())
            .under(RegionMaps.rulesOf(labels)));
    for (; taken > 0; taken--) {
      lines.next();
    }
    return true;
  }

  /** The nth board has the nth map, which may be read a little later. */
  @Override
  public void accept(Entry entry) {
    if (entry instanceof Found found) {
      release();
      board = found;
    } else {
      out.accept(entry);
    }
  }

  /** A board that has got no map is refused when it is checked. */
  private void release() {
    Found held = board;
    if (held != null) {
      out.accept(maps.isEmpty() ? held : held.with(held.board().under(maps.remove().variants())));
    }
    board = null;
  }

  void finish() {
    release();
    for (Board map : maps) {
      out.accept(
          Board.malformed(
              Fault.Kind.MISSING_BOARD,
              map.at(),
              "this region map has no board beside it; add the board"));
    }
  }
}
