package org.sudokuvalidator.input.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.Span;

/** How a text is written. It is decided once, from the text's head, and then held. */
public interface Layout {
  /** A reader for such lines, which hands each entry on as soon as it is sure of it. */
  LineReader reader(Consumer<Entry> out);

  /** In a user's words, for a verbose report. */
  String describe();

  /** All the entries of a few lines. */
  default List<Entry> read(List<Span> lines) {
    List<Entry> entries = new ArrayList<>();
    LineReader reader = reader(entries::add);
    lines.forEach(reader::read);
    reader.finish();
    return entries;
  }
}
