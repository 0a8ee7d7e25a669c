package org.sudokuvalidator.input.sequence;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.lexer.Words;
import org.sudokuvalidator.input.words.Vocabulary;

/**
 * The lines between two boards of a text, or above the first or below the last.
 *
 * @param titles what each line would say as a title
 * @param previous the board above them, or null
 * @param next the board below them, or null
 */
record Gap(
    List<Words> lines, List<Title> titles, @Nullable Stretch previous, @Nullable Stretch next) {
  static final int NONE = -1;

  /** The index of the next board's title: the last line, unless an earlier one says more. */
  int heading() {
    if (next == null) {
      return NONE;
    }
    for (int index = titles.size() - 1; index >= 0; index--) {
      Title title = titles.get(index);
      // An unfinished board some lines under "Solution:" is more likely the next puzzle.
      boolean ofAnswer = title.says() != Title.Says.NOTHING && !next.board().isUnfinished();
      if (ofAnswer
          || title.says().isNamed()
          || title.says() == Title.Says.STATE
          || title.isSavedPuzzle()) {
        return index;
      }
    }
    return titles.size() - 1;
  }

  /** Whether the boards around it are each on one line. */
  boolean isInList() {
    return (previous == null || previous.candidate().isOnOneLine())
        && (next == null || next.candidate().isOnOneLine());
  }

  /** Whether a line is sure to be about a board under it: {@code Input:}, or {@code Solution 2}. */
  boolean isLabel(int index) {
    Title title = titles.get(index);
    String text = title.text();
    return text.endsWith(":")
        || text.endsWith("[")
        || text.endsWith("{")
        || title.says() != Title.Says.NOTHING
        || title.isSavedPuzzle()
        || Vocabulary.isPlainPuzzle(text);
  }
}
