package org.sudokuvalidator.result;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.core.Cell;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.places.Place;

/**
 * One diagnostic, as every format renders it.
 *
 * @param rule the stable id
 * @param wording a supplier, because most problems of a very bad file are only counted
 * @param cure what ends the message, however it is worded; usually empty
 * @param placing a supplier for the same reason
 * @param board its number in the file, or 0 for a problem of the file
 * @param id what the owner calls its board; empty if nothing
 */
public record Problem(
    String rule,
    Status status,
    Supplier<String> wording,
    String cure,
    Supplier<Optional<Place>> placing,
    List<Cell> cells,
    long board,
    String id) {
  public static Problem of(Fault fault) {
    Status status = fault.kind() == Fault.Kind.UNREADABLE ? Status.UNREADABLE : Status.MALFORMED;
    return new Problem(
        fault.kind().id(),
        status,
        () -> fault.message() + fault.advice(),
        "",
        () -> Optional.ofNullable(fault.place()),
        fault.cells(),
        0,
        "");
  }

  /** A broken rule that is about no cells in particular. */
  public static Problem ofViolation(String rule, String message, Place place) {
    return new Problem(
        rule, Status.INVALID, () -> message, "", () -> Optional.of(place), List.of(), 0, "");
  }

  public @Nullable Place place() {
    return placing.get().orElse(null);
  }

  Problem placed() {
    Optional<Place> place = placing.get();
    return new Problem(rule, status, wording, cure, () -> place, cells, board, id);
  }

  /** Its rule with a message, and nothing that keeps its board in memory. */
  Problem bare(String words) {
    return new Problem(rule, status, () -> words, "", Optional::empty, List.of(), board, id);
  }

  /** The same problem in other words. */
  public Problem saying(String words) {
    return new Problem(rule, status, () -> words, cure, placing, cells, board, id);
  }

  /** Where a board does not start at A1, it also gives the sheet's name for the cell. */
  public String message() {
    Place place = place();
    String onSheet = place == null || cells.isEmpty() ? "" : place.sheetCell();
    boolean same = onSheet.isEmpty() || cells.stream().map(Cell::name).anyMatch(onSheet::equals);
    return (same ? wording.get() : wording.get() + "; see " + onSheet + " on the sheet") + cure;
  }

  /** The same problem, once the number of its board is known. */
  public Problem inBoard(long number, String name) {
    return new Problem(rule, status, wording, cure, placing, cells, number, name);
  }
}
