package org.sudokuvalidator.input.text;

import java.io.IOException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.EntryReader;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.grids.GridFinder;
import org.sudokuvalidator.input.lines.Line;
import org.sudokuvalidator.input.lines.Lines;
import org.sudokuvalidator.input.sequence.Sequence;
import org.sudokuvalidator.input.sequence.Title;
import org.sudokuvalidator.input.words.Tokens;

/** Reads a text as boards that follow each other, with any words between them. */
final class GridsReader implements EntryReader {
  static final int LONGEST_LINE = 1 << 20;

  static final Fault NO_BOARD =
      new Fault(
          Fault.Kind.NO_BOARD,
          null,
          "no line holds the cells of a board; write one row a line, or one whole board a line");

  private final Lines lines;
  private final int size;
  private final Consumer<Entry> out;
  private final Sequence sequence;
  private final GridFinder finder;
  private final @Nullable MapsBeside maps;

  /** How many more lines are a saved game's pencil marks or colours. */
  private int notes;

  GridsReader(Lines lines, Title sheet, ReadOptions options, Consumer<Entry> out) {
    this.lines = lines;
    this.out = out;
    size = options.size();

    maps = options.variants().hasMapBeside() ? new MapsBeside(size, out) : null;
    sequence = new Sequence(sheet, options, maps == null ? out : maps);
    finder = new GridFinder(options.shape(), false, sequence);
  }

  @Override
  public boolean readMore() throws FileFault, IOException {
    if (maps != null && maps.takeMap(lines)) {
      finder.finish();
      return true;
    }
    Line line = lines.next();
    if (line == null) {
      return false;
    }
    if (line.text().text().length() > LONGEST_LINE) {
      throw new FileFault(
          new Fault(
              Fault.Kind.LINE_TOO_LONG,
              line.text().place(),
              "this line is over 1 MiB, so the rest of the file was not read; put each row or board on a line of its own"));
    }
    if (isNote(line.text().text())) {
      finder.finish();
      out.accept(new PassedOver(PassedOver.Kind.NOTES, line.text()));
    } else {
      finder.read(line);
    }
    return true;
  }

  private boolean isNote(String line) {
    if (line.length() > 1 && line.charAt(0) == '[' && Character.isLetter(line.charAt(1))) {
      String section = Tokens.unpadded(line);
      notes =
          section.equalsIgnoreCase("[PencilMarks]") || section.equalsIgnoreCase("[Colours]")
              ? size + 1
              : 0;
    }
    return notes > 0 && !line.isBlank() && notes-- > 0;
  }

  @Override
  public void finish() {
    finder.finish();
    sequence.finish();
    if (maps != null) {
      maps.finish();
    }
  }

  @Override
  public String describe() {
    return "a sequence of boards";
  }

  @Override
  public Fault noBoard() {
    return NO_BOARD;
  }
}
