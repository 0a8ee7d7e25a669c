package org.sudokuvalidator.input.workbook;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.FileFault;

/** An open workbook, in either format. */
interface Workbook extends Closeable {
  /** A new cursor, above the first sheet. */
  Cursor cursor() throws IOException;

  /** Goes once through the sheets, and through the rows of each. */
  interface Cursor {
    /** Moves to the next sheet and gives its name, or null after the last. */
    @Nullable String nextSheet() throws FileFault, IOException;

    /** The sheet's next row that holds something, or null after the last. */
    @Nullable SheetRow nextRow() throws FileFault, IOException;
  }
}
