package org.sudokuvalidator.input.workbook;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Objects;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.BoardSource;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.board.Place;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.text.Lines;
import org.sudokuvalidator.input.text.sniff.TextSources;
import org.sudokuvalidator.input.words.Phrase;

/** The entries of a sheet that has a board. A board without an id gets the sheet's name. */
final class SheetSource implements BoardSource {
  private static final int MOST_HELD = 10_000;

  private final String name;
  private final Extent extent;
  private final ReadOptions options;
  private final BoardSource text;

  /** What stands above the first board, and that board. */
  private final Queue<Entry> held = new ArrayDeque<>();

  private long boards;

  /**
   * Reads to the first board.
   *
   * @throws FileFault of the kind no-board, if there is none
   */
  SheetSource(String name, Extent extent, Lines lines, ReadOptions options)
      throws FileFault, IOException {
    this.name = name;
    this.extent = extent;
    this.options = options;
    text = TextSources.open(lines, options);
    long more = 0;
    Entry entry = text.next();
    for (; entry instanceof PassedOver; entry = text.next()) {
      if (held.size() < MOST_HELD) {
        held.add(entry);
      } else {
        more++;
      }
    }
    if (more > 0) {
      Place top = new Place(1, 1, "", name, "");
      held.add(new PassedOver(PassedOver.Kind.TITLE, Phrase.count(more, "more row"), top));
    }
    if (entry instanceof Fault fault && fault.kind() == Fault.Kind.NO_BOARD) {
      throw new FileFault(fault);
    }
    held.add(Objects.requireNonNull(entry));
  }

  @Override
  public @Nullable Entry next() throws FileFault, IOException {
    Entry entry = held.isEmpty() ? text.next() : held.remove();
    if (!(entry instanceof Board read)) {
      return entry;
    }
    Board board = options.range() == null ? BlankEdges.judge(read, name, extent, options) : read;
    boolean hasOwnLabel = !board.caption().text().isEmpty();
    return (hasOwnLabel ? board : board.inSeries(name, ++boards))
        .called(board.id().isEmpty() ? name : board.id())
        .withFaults(board.faults().stream().map(SheetSource::explained).toList());
  }

  /**
   * Rewords the fault of an uncomputed formula, which the text readers report as a mere bad cell.
   */
  private static Fault explained(Fault fault) {
    Place place = fault.place();
    if (place == null || !fault.cellText().equals(CellTexts.UNCOMPUTED)) {
      return fault;
    }
    String message =
        "the formula in "
            + place.sheetCell()
            + " has no saved value; open the workbook in a spreadsheet program and save it";
    return fault.retold(place, message, "");
  }

  @Override
  public String describe() {
    return text.describe();
  }
}
