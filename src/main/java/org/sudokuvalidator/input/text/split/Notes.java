package org.sudokuvalidator.input.text.split;

import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.grid.SavedGames;

/** Finds the sections of a SadMan .sdk file that hold no board, such as {@code [PencilMarks]}. */
public final class Notes {
  private final int size;
  private int linesLeft;

  public Notes(int size) {
    this.size = size;
  }

  /** Takes the next line. Notes end after N lines, so as to hide nothing below them. */
  public boolean covers(Span line) {
    String section = SavedGames.sectionOn(line);
    if (!section.isEmpty()) {
      linesLeft = section.equals("[pencilmarks]") || section.equals("[colours]") ? size : 0;
      return isOpen();
    }
    boolean covered = isOpen() && !line.text().isBlank();
    linesLeft -= covered ? 1 : 0;
    return covered;
  }

  public boolean isOpen() {
    return linesLeft > 0;
  }
}
