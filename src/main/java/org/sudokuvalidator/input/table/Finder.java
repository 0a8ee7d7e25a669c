package org.sudokuvalidator.input.table;

import org.sudokuvalidator.input.board.Shape;
import org.sudokuvalidator.input.words.Vocabulary;

/** Finds the board in a value. The one implementation is in {@code input.find}. */
public interface Finder {
  /** Which grid to take from prose. A value that is just a board is the same for all. */
  enum Seek {
    /** None: prose is not searched. */
    BOARD_ONLY,
    /** Its one grid. Several are a fault, since nothing says which is meant. */
    ONLY_GRID,
    /** The last unfinished grid of a prompt. */
    PUZZLE,
    /** The last grid of a reply. */
    ANSWER;

    /** Prose counts only under a puzzle's or an answer's label. */
    public static Seek under(Vocabulary.Meaning label) {
      return label.isAnswer() ? ANSWER : label == Vocabulary.Meaning.PUZZLE ? PUZZLE : BOARD_ONLY;
    }
  }

  Found find(Value value, Seek seek);

  /** A quick test that rules out most ids and notes. If it is false, a search finds no board. */
  boolean mayHoldBoard(Value value);

  /** A finder for the answers to a puzzle of this shape. */
  Finder beside(Shape puzzle);
}
