package org.sudokuvalidator.input.workbook;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.BoardSource;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.board.Place;
import org.sudokuvalidator.input.board.Range;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.text.sniff.TextSources;

/** The entries of all the sheets of a workbook, hidden ones too, in their order. */
public final class WorkbookSource implements BoardSource {
  /** The limit for all sheets together, since a few bytes can describe a million rows. */
  private static final long MOST_CELLS = 40_000_000;

  private static final long MOST_CHARACTERS = 256_000_000;
  private static final int MOST_SHEETS = 10_000;

  private final Archive archive;
  private final Workbook book;
  private final ReadOptions options;

  /** Measures each sheet before it is read, since its first line needs its width. */
  private final Workbook.Cursor scout;

  private final Workbook.Cursor reader;
  private final List<String> names = new ArrayList<>();
  private final Set<String> layouts = new LinkedHashSet<>();
  private @Nullable SheetSource sheet;
  private @Nullable Fault firstWithoutBoard;
  private long cells;
  private long characters;
  private boolean ended;

  private WorkbookSource(Archive archive, ReadOptions options) throws FileFault, IOException {
    this.archive = archive;
    this.options = options;
    if (Xlsx.isIn(archive)) {
      book = new Xlsx(archive);
    } else if (Ods.isIn(archive)) {
      book = new Ods(archive);
    } else {
      throw Refusals.otherZip();
    }
    scout = book.cursor();
    reader = book.cursor();
  }

  /**
   * Reads a zip to its end, and refuses it unless it is a workbook. The caller closes the stream.
   */
  public static BoardSource open(InputStream zip, ReadOptions options)
      throws FileFault, IOException {
    Archive archive = Archive.of(zip);
    try {
      return new WorkbookSource(archive, options);
    } catch (FileFault | IOException e) {
      IOUtils.closeQuietly(archive);
      throw e;
    }
  }

  @Override
  public @Nullable Entry next() throws FileFault, IOException {
    while (!ended) {
      Entry entry = sheet == null ? null : sheet.next();
      entry = entry == null ? startSheet() : entry;
      if (entry != null) {
        return entry;
      }
    }
    if (layouts.isEmpty()) {
      throw new FileFault(noBoard());
    }
    return null;
  }

  /**
   * Moves to the next sheet. Returns an entry to report if it has content but no board, else null.
   */
  private @Nullable PassedOver startSheet() throws FileFault, IOException {
    sheet = null;
    String name = scout.nextSheet();
    if (name == null) {
      ended = true;
      return null;
    }
    reader.nextSheet();
    names.add(name);
    Refusals.limit(names.size(), MOST_SHEETS, "sheets");
    Range range = options.range();
    if (range != null && !isFor(range, name)) {
      return null;
    }
    Extent extent = new Extent(scout, options);
    if (range == null ? extent.filled == 0 : !extent.fillsRange) {
      return null;
    }
    SheetLines.Area area = range == null ? whole(name, extent) : within(range);
    try {
      SheetLines lines = new SheetLines(name, reader, area);
      if (range == null) {
        TextSources.requireSignOfBoard(lines.head(), options);
      }
      sheet = new SheetSource(name, extent, lines, options.skipping(area.top() - 1));
      layouts.add(sheet.describe());
      return null;
    } catch (FileFault e) {
      if (e.fault().kind() != Fault.Kind.NO_BOARD) {
        throw e;
      }
      firstWithoutBoard = firstWithoutBoard == null ? e.fault() : firstWithoutBoard;
      return new PassedOver(PassedOver.Kind.SHEET, name, new Place(1, 1, "", name, ""));
    }
  }

  private static boolean isFor(Range range, String name) {
    return range.sheet().isEmpty() || range.sheet().equalsIgnoreCase(name);
  }

  private SheetLines.Area within(Range range) {
    return new SheetLines.Area(
        Math.max(range.top(), options.skipLines() + 1),
        range.top() + range.size() - 1,
        range.left(),
        range.left() + range.size() - 1);
  }

  private SheetLines.Area whole(String name, Extent extent) throws FileFault {
    long skipped = options.skipLines();
    SheetLines.Area area =
        BlankEdges.isShortPuzzle(extent, options)
            ? new SheetLines.Area(skipped + 1, skipped + options.size(), 1, options.size())
            : new SheetLines.Area(skipped + 1, extent.height, 1, extent.width);
    cells += area.cells();
    characters += extent.characters;
    if (cells > MOST_CELLS) {
      String message =
          String.format(
              Locale.ROOT,
              "sheet '%s' reaches to %s, which takes this workbook over the limit of %,d cells; delete what lies far from the boards",
              name,
              Range.cellName(extent.height, extent.width),
              MOST_CELLS);
      throw new FileFault(
          new Fault(Fault.Kind.UNSUPPORTED_FILE, null, message).advising(", or pass --range"));
    }
    Refusals.limit(characters, MOST_CHARACTERS, "characters");
    return area;
  }

  private Fault noBoard() {
    Range range = options.range();
    if (range != null) {
      return new Fault(
          Fault.Kind.NO_BOARD,
          null,
          names.stream().anyMatch(name -> isFor(range, name))
              ? "there is nothing in " + range + "; check --range"
              : "no sheet is named '"
                  + range.sheet()
                  + "'; in --range, name one of '"
                  + String.join("', '", names)
                  + "'");
    }
    if (firstWithoutBoard != null && options.chosen().namesBoards()) {
      return firstWithoutBoard;
    }
    return new Fault(
            Fault.Kind.NO_BOARD,
            null,
            "no sheet holds a board; put each value in a cell of its own, or each board in one cell as text")
        .advising(firstWithoutBoard == null ? "" : firstWithoutBoard.advice());
  }

  @Override
  public String describe() {
    return "a workbook, each sheet as CSV: " + String.join("; ", layouts);
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(book, archive);
  }
}
