package org.sudokuvalidator.input.text;

import java.util.function.Consumer;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.grid.GridAssembler;
import org.sudokuvalidator.input.grid.Row;
import org.sudokuvalidator.input.text.split.Comments;
import org.sudokuvalidator.input.text.split.Notes;

/** Reads a text with one row a line: classifies its lines, and hands them to the assembler. */
final class GridReader implements LineReader {
  private final GridLines lines;
  private final GridAssembler assembler;
  private final Alphabet alphabet;
  private final Notes notes;
  private final Consumer<Entry> out;

  private boolean underTitle;

  GridReader(GridLines lines, GridAssembler assembler, Alphabet alphabet, Consumer<Entry> out) {
    this.lines = lines;
    this.assembler = assembler;
    this.alphabet = alphabet;
    this.out = out;
    notes = new Notes(alphabet.size());
  }

  @Override
  public void read(Span whole) {
    Row plain = notes.isOpen() ? null : lines.takePlainRow(whole);
    if (plain != null) {
      underTitle = false;
      assembler.row(plain);
      return;
    }
    Span line = Comments.cut(whole, alphabet);
    if (notes.covers(line)) {
      assembler.gap(false);
      out.accept(new PassedOver(PassedOver.Kind.NOTES, line));
      return;
    }
    GridLines.Sorted sorted = lines.sort(line);
    Row row = sorted.row();
    underTitle = sorted.isTitle() || (underTitle && row == null);
    if (row != null) {
      assembler.row(row);
    } else if (sorted.isTitle()) {
      assembler.title(line);
    } else {
      assembler.gap(whole.text().isBlank());
    }
    Comments.account(whole, line, alphabet, out);
  }

  @Override
  public void finish() {
    assembler.finish();
  }

  @Override
  public boolean isAtRest() {
    return assembler.isAtRest() && !notes.isOpen() && !underTitle;
  }
}
