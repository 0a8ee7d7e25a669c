package org.sudokuvalidator.check.board;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.core.Cell;
import org.sudokuvalidator.core.repeats.Fingerprinter;
import org.sudokuvalidator.core.repeats.GridValues;
import org.sudokuvalidator.core.repeats.IndexFullException;
import org.sudokuvalidator.core.repeats.PuzzleIndex;
import org.sudokuvalidator.core.repeats.PuzzleKind;
import org.sudokuvalidator.core.repeats.Repeat;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.PlacedGrid;
import org.sudokuvalidator.input.board.Role;
import org.sudokuvalidator.input.board.Shape;
import org.sudokuvalidator.input.board.Variants;
import org.sudokuvalidator.input.places.Place;
import org.sudokuvalidator.result.BoardResult;
import org.sudokuvalidator.result.Problem;

/**
 * The puzzles that a run has seen, under {@code --distinct} and {@code --not-in}. It is for one
 * thread.
 */
public final class Repeats {
  public static final String RULE = "repeated-puzzle";

  /**
   * Where a puzzle was first seen is packed into one long: its line in this many low bits, and the
   * index of its file in {@link #sources} in the rest.
   */
  private static final int LINE_BITS = 36;

  private final boolean distinct;
  private final PuzzleIndex index = new PuzzleIndex();
  private final GridValues gridValues = new GridValues();
  private final Fingerprinter fingerprinter = new Fingerprinter();
  private final List<Source> sources = new ArrayList<>();

  /** A number for each set of rules, since puzzles under different rules are never the same. */
  private final Map<String, Integer> variants = new HashMap<>();

  private boolean learning;

  private record Source(String path, String sheet) {}

  /** Without {@code distinct}, the checked puzzles may repeat each other. */
  public Repeats(boolean distinct) {
    this.distinct = distinct;
  }

  /**
   * Says where the next puzzles come from. Those of {@code --not-in} are only learnt, and are never
   * repeats.
   */
  public void startFile(String path, boolean isKnown) {
    learning = isKnown;
    sources.add(new Source(path, ""));
  }

  /**
   * The result of a board once its puzzles have been compared. One that is not valid is not
   * compared.
   */
  public BoardResult compare(Board board, BoardResult result, Settings settings) throws FileFault {
    for (int at = 0; at < board.grids().size() && result.problems().isEmpty(); at++) {
      PlacedGrid placed = board.grids().get(at);
      if (isCompared(board, at)) {
        Place place = placed.placeOf(new Cell(0, 0));
        Repeat repeat = repeatOf(placed, settings.read().variants().plus(board.variants()), place);
        if (repeat != null) {
          return result.withProblems(List.of(Problem.ofViolation(RULE, messageOn(repeat), place)));
        }
      }
    }
    return result;
  }

  private static boolean isCompared(Board board, int at) {
    List<PlacedGrid> grids = board.grids();
    // In a sequence, the puzzle was a board of its own. What follows it counts only if it is a
    // copy.
    if (grids.get(0).role() == Role.CLUES) {
      return at == 1 && grids.get(0).keeps(grids.get(1));
    }
    return at == 0
        ? board.standing() != Board.Standing.BEFORE_ITS_PUZZLE
        : grids.get(at).role() == Role.OTHER_PUZZLE;
  }

  private @Nullable Repeat repeatOf(PlacedGrid puzzle, Variants rules, Place place)
      throws FileFault {
    Source source = sources.get(sources.size() - 1);
    if (!source.sheet.equals(place.sheet())) {
      sources.add(new Source(source.path, place.sheet()));
    }
    PuzzleKind kind = kindOf(puzzle.shape(), rules);
    byte[] values = gridValues.of(puzzle.grid(), kind);
    return repeatOf(values, kind, fingerprinter.of(values, kind), place.line());
  }

  public PuzzleKind kindOf(Shape shape, Variants rules) {
    int variant =
        rules.isClassic()
            ? 0
            : variants.computeIfAbsent(rules.describe(), unused -> variants.size() + 1);
    return new PuzzleKind(
        shape.alphabet().size(), shape.boxHeight() == 1 ? 0 : shape.boxHeight(), variant);
  }

  /**
   * What some values repeat, or null. They are remembered if later puzzles must differ from them.
   */
  public @Nullable Repeat repeatOf(byte[] values, PuzzleKind kind, long fingerprint, long line)
      throws FileFault {
    if (!distinct && !learning) {
      return index.find(values, kind, fingerprint);
    }
    try {
      Repeat repeat =
          index.add(values, kind, fingerprint, ((sources.size() - 1L) << LINE_BITS) | line);
      return learning ? null : repeat;
    } catch (IndexFullException e) {
      throw new FileFault(
          new Fault(
              Fault.Kind.BOARD_COUNT,
              new Place(line, 1, ""),
              String.format(
                  Locale.ROOT,
                  "at most %,d different puzzles can be compared, and fewer over 9x9, so the rest of this file was not checked; split the set by number of clues, since puzzles that differ in it are never the same",
                  PuzzleIndex.MAX_PUZZLES)));
    }
  }

  private String messageOn(Repeat repeat) {
    Source source = sources.get((int) (repeat.origin() >>> LINE_BITS));
    String where =
        source.path
            + ":"
            + (repeat.origin() & ((1L << LINE_BITS) - 1))
            + (source.sheet.isEmpty() ? "" : " on sheet '" + source.sheet + "'");
    return repeat.exactCopy()
        ? "this is an exact copy of the puzzle at " + where
        : "this is a disguise of the puzzle at "
            + where
            + ", with its digits renamed or its rows and columns moved";
  }
}
