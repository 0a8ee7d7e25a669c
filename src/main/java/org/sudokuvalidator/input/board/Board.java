package org.sudokuvalidator.input.board;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a file counts as one board: a grid, a puzzle with its answers, or the faults that keep it
 * from being either.
 *
 * @param start where it starts in its file
 * @param variants the extra rules that came with it, such as its cages
 * @param id its name in the file, such as its title; empty if it has none
 * @param caption its label, which is used to pair puzzles with answers
 * @param task what it is scored against, under {@code --score}
 * @param grids with the one that gives clues first, if there is one; empty if there are faults
 */
public record Board(
    Place start,
    String id,
    List<PlacedGrid> grids,
    List<Fault> faults,
    Variants variants,
    Caption caption,
    @Nullable Task task)
    implements Entry {
  /**
   * A label that is no title: the word before a board on its line, its key, or its sheet's name.
   *
   * @param item its number in its list or on its sheet, from 1; 0 if the label is for it alone
   */
  public record Caption(Kind kind, String text, long item) {
    public static final Caption NONE = new Caption(Kind.LOOSE, "", 0);

    /** What a board was read from, which decides whether it may pair with another. */
    public enum Kind {
      /** A grid, a line of a list, or a value outside any record. */
      LOOSE,
      /** A record with one board. It pairs only by the name of its list or sheet. */
      LONE_RECORD,
      /** A record whose boards have their roles. */
      RECORD
    }
  }

  /**
   * The puzzle and the key that an attempt is scored against. Attempts at one puzzle share a task.
   *
   * @param number the puzzle's number in its file; 0 means the puzzle after the previous task's
   */
  public record Task(@Nullable Board puzzle, @Nullable Board key, long number) {}

  public static Board of(Place start, List<PlacedGrid> grids) {
    return new Board(start, "", grids, List.of(), Variants.NONE, Caption.NONE, null);
  }

  /** A board with one fault, which lies where the board starts. */
  public static Board malformed(Fault.Kind kind, Place start, String message) {
    return malformed(start, new Fault(kind, start, message));
  }

  public static Board malformed(Place start, Fault fault) {
    return malformed(start, List.of(fault));
  }

  /** A board with these faults, which are put in the order of their lines. */
  public static Board malformed(Place start, List<Fault> faults) {
    return new Board(
        start,
        "",
        List.of(),
        faults.stream().sorted(Comparator.comparingLong(Fault::line)).toList(),
        Variants.NONE,
        Caption.NONE,
        null);
  }

  /** Several boards as one. A puzzle must come before its answers. */
  public static Board joined(Place start, List<Board> parts) {
    List<PlacedGrid> grids = new ArrayList<>(parts.size());
    for (Board part : parts) {
      if (part.isMalformed()) {
        return malformed(start, parts.stream().flatMap(any -> any.faults.stream()).toList());
      }
      for (int index = 0; index < part.grids.size(); index++) {
        grids.add(part.grids.get(index));
      }
    }
    return of(start, grids);
  }

  /** The boards among some entries. */
  public static List<Board> among(List<Entry> entries) {
    return entries.stream().filter(Board.class::isInstance).map(Board.class::cast).toList();
  }

  /** Whether it is well formed and its main grid has blanks. */
  public boolean isUnfinished() {
    return !isMalformed() && !main().isFull();
  }

  /** The same board with its grids in another role. */
  public Board as(Role role) {
    // This runs for each field of each record, and such a board has one grid: copy no list for it.
    if (grids.size() == 1) {
      return withGrids(List.of(grids.get(0).as(role)));
    }
    List<PlacedGrid> cast = new ArrayList<>(grids.size());
    for (PlacedGrid grid : grids) {
      cast.add(grid.as(role));
    }
    return withGrids(cast);
  }

  public Board withGrids(List<PlacedGrid> others) {
    return new Board(start, id, others, faults, variants, caption, task);
  }

  public Board withFaults(List<Fault> others) {
    return new Board(start, id, grids, others, variants, caption, task);
  }

  public Board captioned(Caption label) {
    return new Board(start, id, grids, faults, variants, label, task);
  }

  /** The same board, with a label that is for it alone. */
  public Board captioned(String label) {
    return captioned(new Caption(Caption.Kind.LOOSE, label, 0));
  }

  /** The same board, as an item of a list or a sheet that has a name. */
  public Board inSeries(String name, long item) {
    return captioned(new Caption(caption.kind, name, item));
  }

  public Board attempting(Task what) {
    return new Board(start, id, grids, faults, variants, caption, what);
  }

  /** The same board, with more advice after its first fault. */
  public Board advising(String advice) {
    List<Fault> advised = new ArrayList<>(faults);
    advised.set(0, faults.get(0).advising(advice));
    return withFaults(advised);
  }

  public Board called(String name) {
    return new Board(start, name, grids, faults, variants, caption, task);
  }

  /** The same board, with more rules of its own. */
  public Board under(Variants more) {
    return more.isClassic()
        ? this
        : new Board(start, id, grids, faults, variants.plus(more), caption, task);
  }

  /** The same board with one more fault. */
  public Board spoiltBy(Fault fault) {
    return withGrids(List.of())
        .withFaults(joined(start, List.of(this, malformed(start, fault))).faults);
  }

  public boolean isMalformed() {
    return !faults.isEmpty();
  }

  /** Whether it stands for a record that could not be parsed, and so may be anything. */
  public boolean isUnparsed() {
    return isMalformed() && faults.get(0).kind() == Fault.Kind.BAD_SYNTAX;
  }

  /**
   * Whether it has the right rows and columns, and mostly valid cells. A table of indexes does not.
   */
  public boolean hasShapeOfOne(int size) {
    return faults.stream()
            .allMatch(fault -> fault.kind() == Fault.Kind.BAD_CELL && !fault.cells().isEmpty())
        && isMostlyCells(size);
  }

  /**
   * Whether the bad cells hold at most N different texts. Typos and unknown blanks are of a few
   * kinds, but in a table of indexes each cell differs.
   */
  public boolean isMostlyCells(int size) {
    return faults.stream()
            .filter(fault -> fault.kind() == Fault.Kind.BAD_CELL)
            .map(Fault::cellText)
            .distinct()
            .count()
        <= size;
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
}
