package org.sudokuvalidator.input.board;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.places.Extent;
import org.sudokuvalidator.input.places.Place;
import org.sudokuvalidator.input.places.Span;

/**
 * What a file counts as one board: a grid, a puzzle with its answers, or the faults that keep it
 * from being either.
 *
 * @param at where it starts in its file
 * @param id its name in the file, such as its title; empty if it has none
 * @param grids with the one that gives clues first, if there is one; empty if there are faults
 * @param variants the extra rules that came with it, such as its cages
 * @param task what it is scored against, under {@code --score}
 * @param standing how it came to be checked as it is
 * @param extents its lines in a text; empty if that is just the one on which it starts
 */
public record Board(
    Span at,
    String id,
    List<PlacedGrid> grids,
    List<Fault> faults,
    Variants variants,
    @Nullable Task task,
    Standing standing,
    List<Extent> extents)
    implements Entry {
  /** How a board came to be checked as it is. A guess has a cure, which ends its first problem. */
  public enum Standing {
    CERTAIN(""),
    /** Under none of the labels that the user named, so it counts only if it is wrong. */
    UNASKED(""),
    /** A solution that its puzzle is about to follow, so it is not compared with other puzzles. */
    BEFORE_ITS_PUZZLE(""),
    TAKEN_AS_ANSWER("; if these boards are not puzzles and their answers, pass --no-pairs"),
    TAKEN_AS_LAST_STEP(
        "; if an answer may be unfinished, pass --mode partial, and if these are two puzzles, --no-pairs");

    private final String cure;

    Standing(String cure) {
      this.cure = cure;
    }

    public String cure() {
      return cure;
    }
  }

  /**
   * The puzzle and the key that an attempt is scored against. Attempts at one puzzle share a task.
   *
   * @param number the puzzle's number in its file; 0 means the puzzle after the previous task's
   */
  public record Task(@Nullable Board puzzle, @Nullable Board key, long number) {}

  public static Board of(Span at, List<PlacedGrid> grids) {
    return new Board(at, "", grids, List.of(), Variants.NONE, null, Standing.CERTAIN, List.of());
  }

  /** A board with one fault, which lies where the board starts. */
  public static Board malformed(Fault.Kind kind, Span at, String message) {
    return malformed(at, List.of(new Fault(kind, at.place(), message)));
  }

  /** A board with these faults, which are put in the order of their lines. */
  public static Board malformed(Span at, List<Fault> faults) {
    return of(at, List.of())
        .withFaults(faults.stream().sorted(Comparator.comparingLong(Fault::line)).toList());
  }

  /** Several boards as one. A puzzle must come before its answers. */
  public static Board joined(Span at, List<Board> parts) {
    List<PlacedGrid> grids = new ArrayList<>(parts.size());
    for (Board part : parts) {
      if (part.isMalformed()) {
        return malformed(at, parts.stream().flatMap(any -> any.faults.stream()).toList());
      }
      grids.addAll(part.grids);
    }
    return of(at, grids);
  }

  public Place start() {
    return at.place();
  }

  public boolean isMalformed() {
    return !faults.isEmpty();
  }

  /** Whether it is well formed and its main grid has blanks. */
  public boolean isUnfinished() {
    return !isMalformed() && !main().isFull();
  }

  /** Whether it is well formed and its main grid has no blank. */
  public boolean isFull() {
    return !isMalformed() && main().isFull();
  }

  /** Whether it has the right rows and columns, whatever its cells hold. */
  public boolean isWhole() {
    return faults.isEmpty() || faults.stream().noneMatch(fault -> fault.cells().isEmpty());
  }

  /** Whether it stands for a record that could not be parsed, and so may be anything. */
  public boolean isUnparsed() {
    return isMalformed() && faults.get(0).kind() == Fault.Kind.BAD_SYNTAX;
  }

  /** The grid whose clues the others must keep, if there is one. */
  public @Nullable PlacedGrid puzzle() {
    return grids.size() > 1 && grids.get(0).role().givesClues() ? grids.get(0) : null;
  }

  /** The grid, or the first answer, of a board that is not malformed. */
  public PlacedGrid main() {
    for (int index = 0; index < grids.size(); index++) {
      PlacedGrid grid = grids.get(index);
      if (grid.role() == Role.PLAIN || grid.role() == Role.ANSWER) {
        return grid;
      }
    }
    return grids.get(0);
  }

  /** The same board with its grids in another role. */
  public Board as(Role role) {
    return withGrids(
        grids.size() == 1
            ? List.of(grids.get(0).as(role))
            : grids.stream().map(grid -> grid.as(role)).toList());
  }

  /** A copy that knows only where it starts, so that a hundred thousand fit in memory. */
  public Board withoutPlaces() {
    Span start = Span.of(start());
    IntFunction<Span> anyCell = index -> start;
    List<PlacedGrid> bare = new ArrayList<>(1);
    for (PlacedGrid grid : grids) {
      bare.add(new PlacedGrid(grid.grid(), grid.role(), grid.shape(), anyCell));
    }
    return new Board(start, id, List.copyOf(bare), faults, variants, task, standing, extents);
  }

  public Board withGrids(List<PlacedGrid> others) {
    return new Board(at, id, others, faults, variants, task, standing, extents);
  }

  public Board withFaults(List<Fault> others) {
    return new Board(at, id, grids, others, variants, task, standing, extents);
  }

  public Board spanning(List<Extent> lines) {
    return new Board(at, id, grids, faults, variants, task, standing, lines);
  }

  /** Its lines in a text. */
  public List<Extent> lines() {
    return Extent.ofBoard(extents, at.line());
  }

  public Board called(String name) {
    return new Board(at, name, grids, faults, variants, task, standing, extents);
  }

  public Board attempting(@Nullable Task what) {
    return new Board(at, id, grids, faults, variants, what, standing, extents);
  }

  public Board standing(Standing other) {
    return new Board(at, id, grids, faults, variants, task, other, extents);
  }

  /** The same board, with more rules of its own. */
  public Board under(Variants more) {
    return more.isClassic()
        ? this
        : new Board(at, id, grids, faults, variants.plus(more), task, standing, extents);
  }

  /** The same board, with more advice after its first fault. */
  public Board advising(String advice) {
    List<Fault> advised = new ArrayList<>(faults);
    advised.set(0, faults.get(0).advising(advice));
    return withFaults(advised);
  }

  /** The same board with one more fault. */
  public Board spoiltBy(Fault fault) {
    return withGrids(List.of())
        .withFaults(joined(at, List.of(this, malformed(at, List.of(fault)))).faults);
  }
}
