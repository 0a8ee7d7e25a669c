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

  /**
   * Whether the next line is part of such a section. A section ends after N lines, so that it
   * cannot hide a board below it.
   */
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
