package org.sudokuvalidator.input.text;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.Span;

/** Where a text reader gets its lines. */
public interface Lines {
  /** The first lines, which decide the layout. They are still to be taken with {@link #next}. */
  List<Span> head() throws FileFault, IOException;

  /** Whether the head is all there is. */
  boolean endsInHead();

  /** The next line, or null after the last. */
  @Nullable Span next() throws FileFault, IOException;
}
