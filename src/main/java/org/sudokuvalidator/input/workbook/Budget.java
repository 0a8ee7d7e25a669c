package org.sudokuvalidator.input.workbook;

import java.util.Locale;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.places.Range;

/**
 * The limit on all the sheets of a workbook together, since a few bytes can describe a million
 * rows.
 */
final class Budget {
  private static final long MOST_CELLS = 40_000_000;
  private static final long MOST_CHARACTERS = 256_000_000;

  private long cells;
  private long characters;

  /** Counts a row, with the empty rows above it. */
  void spend(String sheet, SheetRow row, long rows, int width) throws FileFault {
    cells += rows * width;
    characters += row.characters() * (row.last() - row.first() + 1);
    if (cells > MOST_CELLS) {
      String message =
          String.format(
              Locale.ROOT,
              "sheet '%s' reaches to %s, which takes this workbook over the limit of %,d cells; delete what lies far from the boards",
              sheet,
              Range.cellName(row.last(), width),
              MOST_CELLS);
      throw new FileFault(
          new Fault(Fault.Kind.UNSUPPORTED_PART, null, message).advising(", or pass --range"));
    }
    Refusals.limit(characters, MOST_CHARACTERS, "characters");
  }
}
