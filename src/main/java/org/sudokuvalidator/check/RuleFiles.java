package org.sudokuvalidator.check;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.sudokuvalidator.check.board.OpenFile;
import org.sudokuvalidator.files.Walk;
import org.sudokuvalidator.input.BoardSources;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Variants;
import org.sudokuvalidator.input.lines.Line;
import org.sudokuvalidator.input.lines.Lines;
import org.sudokuvalidator.input.places.Span;
import org.sudokuvalidator.input.rules.Cages;
import org.sudokuvalidator.input.rules.RegionMaps;
import org.sudokuvalidator.input.words.Phrase;

/** What {@code --regions} and {@code --cages} name. Both are read whole, before any board. */
final class RuleFiles {
  /** Enough for several hundred thousand maps. */
  private static final long MOST_CHARACTERS = 32L << 20;

  private Variants forAll = Variants.NONE;

  /** The map of each board, if there are several. */
  private List<Variants> maps = List.of();

  /** Reads the maps in a file. */
  void addRegions(String path, ReadOptions options, InputStream standardInput) throws FileFault {
    List<Span> lines = lines(path, options, standardInput);
    int size = options.autoSize() ? RegionMaps.sideShownBy(lines, options.size()) : options.size();
    List<Variants> read = RegionMaps.read(lines, size);
    if (read.size() == 1) {
      forAll = forAll.plus(read.get(0));
    } else {
      maps = read;
    }
  }

  void addCages(String path, ReadOptions options, InputStream standardInput) throws FileFault {
    List<Span> lines = lines(path, options, standardInput);
    forAll =
        forAll.plus(
            Cages.read(
                lines.isEmpty() ? Line.of(1, "").text() : Span.joined(lines), options.size()));
  }

  private static List<Span> lines(String path, ReadOptions options, InputStream standardInput)
      throws FileFault {
    try (InputStream in = Walk.file(path).open(standardInput)) {
      Lines lines = BoardSources.linesOf(in, options);
      List<Span> all = new ArrayList<>();
      long characters = 0;
      for (Line line = lines.next(); line != null; line = lines.next()) {
        characters += line.text().text().length() + Long.SIZE;
        if (characters > MOST_CHARACTERS) {
          throw new FileFault(
              Fault.Kind.BAD_RULES,
              "this file of rules is over 32 MiB; put each map or cage in the record of its board");
        }
        all.add(line.text());
      }
      return all;
    } catch (IOException e) {
      throw OpenFile.unreadable(e);
    }
  }

  /** The rules that apply to every board. */
  Variants forAll() {
    return forAll;
  }

  /** A board with its own map, given how many boards are above it in its file. */
  Board withMap(Board board, long above) {
    return above < maps.size() ? board.under(maps.get((int) above)) : board;
  }

  void requireAllMapsUsed(long boards) throws FileFault {
    if (!maps.isEmpty() && boards != maps.size()) {
      throw new FileFault(
          Fault.Kind.BOARD_COUNT,
          "this file has "
              + Phrase.count(boards, "board")
              + ", but --regions has "
              + maps.size()
              + " maps; give each board one map, in the same order");
    }
  }

  boolean hasMapForEach() {
    return !maps.isEmpty();
  }
}
