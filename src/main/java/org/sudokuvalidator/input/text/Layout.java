package org.sudokuvalidator.input.text;

import java.util.function.Consumer;
import org.sudokuvalidator.input.board.Entry;

/** How a text is written. It is decided once, from the text's head, and then held. */
public interface Layout {
  /** A reader for such lines, which hands each entry on as soon as it is sure of it. */
  LineReader reader(Consumer<Entry> out);

  /** In a user's words, for a verbose report. */
  String describe();

  /** Advice if the text has the shape of another size, else empty. */
  String sizeHint();
}
