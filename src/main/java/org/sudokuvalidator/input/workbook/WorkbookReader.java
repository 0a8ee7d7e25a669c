package org.sudokuvalidator.input.workbook;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.EntryReader;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Shape;
import org.sudokuvalidator.input.grids.Texts;
import org.sudokuvalidator.input.lines.Lines;
import org.sudokuvalidator.input.places.Place;
import org.sudokuvalidator.input.places.Range;
import org.sudokuvalidator.input.places.Span;
import org.sudokuvalidator.input.sequence.Found;
import org.sudokuvalidator.input.sequence.Title;
import org.sudokuvalidator.input.text.TextReaders;
import org.sudokuvalidator.input.words.Phrase;

/** Reads all the sheets of a workbook, hidden ones too, in their order. */
public final class WorkbookReader implements EntryReader {
  private static final int MOST_SHEETS = 10_000;

  private final Archive archive;
  private final Workbook book;
  private final Workbook.Cursor cursor;
  private final ReadOptions options;
  private final Consumer<Entry> out;
  private final Budget budget = new Budget();
  private final List<String> names = new ArrayList<>();
  private final Set<String> layouts = new LinkedHashSet<>();
  private @Nullable EntryReader sheet;
  private String sample = "";

  /** Why the first table was of no use, if it lacks a label that the user named. */
  private @Nullable Fault misfit;

  private WorkbookReader(Archive archive, ReadOptions options, Consumer<Entry> out)
      throws FileFault, IOException {
    this.archive = archive;
    this.options = options;
    this.out = out;
    if (Xlsx.isIn(archive)) {
      book = new Xlsx(archive);
    } else if (Ods.isIn(archive)) {
      book = new Ods(archive);
    } else {
      throw Refusals.otherZip();
    }
    cursor = book.cursor();
  }

  /**
   * Reads a zip to its end, and refuses it unless it is a workbook. The caller closes the stream.
   */
  public static EntryReader open(InputStream zip, ReadOptions options, Consumer<Entry> out)
      throws FileFault, IOException {
    Archive archive = Archive.of(zip);
    try {
      return new WorkbookReader(archive, options, out);
    } catch (FileFault | IOException e) {
      IOUtils.closeQuietly(archive);
      throw e;
    }
  }

  @Override
  public boolean readMore() throws FileFault, IOException {
    if (sheet != null && sheet.readMore()) {
      return true;
    }
    finish();
    String name = cursor.nextSheet();
    if (name != null) {
      names.add(name);
      Refusals.limit(names.size(), MOST_SHEETS, "sheets");
      sheet = isInRange(name) ? openSheet(name) : null;
    }
    return name != null;
  }

  private boolean isInRange(String name) {
    Range range = options.range();
    return range == null || range.sheet().isEmpty() || range.sheet().equalsIgnoreCase(name);
  }

  /** The reader of a sheet, or null if it has no board. */
  private @Nullable EntryReader openSheet(String name) throws FileFault, IOException {
    SheetLines lines = new SheetLines(name, cursor, budget, options);
    String firstRows = lines.firstRows();
    ReadOptions own = options.with(options.shape().inFile(firstRows));
    Shape shape = TextReaders.sized(own, () -> firstRows).shape();
    Title title = Title.of(name, options.chosen());
    boolean empty = lines.isEmpty();
    sample = sample.length() < firstRows.length() ? firstRows : sample;
    lines.restoreBlankEdges(shape.alphabet());
    try {
      if (options.range() != null || showsBoard(lines, shape)) {
        EntryReader reader = TextReaders.open(lines, title, own, out);
        layouts.add(reader.describe());
        return reader;
      }
    } catch (FileFault e) {
      if (e.fault().kind() != Fault.Kind.NO_BOARD) {
        throw e;
      }
      misfit = misfit == null ? e.fault() : misfit;
    }
    while (lines.next() != null) {
      // A row that is over a limit is refused here, since a board may lie below it.
    }
    Place top = new Place(1, 1, "", name, "");
    if (title.promisesBoard(options.chosen()) && !options.puzzlesOnly()) {
      out.accept(
          Found.missing(Span.of(top), title, "this sheet has no board on it; put its board here"));
    } else if (!empty) {
      out.accept(new PassedOver(PassedOver.Kind.SHEET, name, top));
    }
    return null;
  }

  /**
   * Whether a sheet has most of a board, or is too long to tell. A few numbers among notes are
   * none.
   */
  private boolean showsBoard(Lines lines, Shape shape) {
    return lines.peek(10_000) != null
        || Texts.showBoard(lines, shape)
        || (options.autoSize() && lines.sample(4096).length() > 4096);
  }

  @Override
  public void finish() throws FileFault {
    EntryReader ended = sheet;
    sheet = null;
    if (ended != null) {
      ended.finish();
    }
  }

  @Override
  public String describe() {
    return "a workbook, each sheet as " + String.join("; ", layouts);
  }

  @Override
  public Fault noBoard() {
    Range range = options.range();
    String message =
        range == null
            ? "no sheet holds a board; put each value in a cell of its own, or each board in one cell as text"
            : names.stream().anyMatch(this::isInRange)
                ? "there is nothing in " + range + "; check --range"
                : "no sheet is named '"
                    + range.sheet()
                    + "'; in --range, name one of "
                    + Phrase.listed(names);
    return misfit != null ? misfit : new Fault(Fault.Kind.NO_BOARD, null, message);
  }

  @Override
  public String sample() {
    return sample;
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(book, archive);
  }
}
