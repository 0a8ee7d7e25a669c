package org.sudokuvalidator.input.sequence;

import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.words.Tokens;
import org.sudokuvalidator.input.words.Vocabulary;

/** Gives each board of a text its title and its id. */
final class Headings {
  private final Title sheet;
  private final ReadOptions.Chosen chosen;
  private final Alphabet alphabet;

  /** The last line above the previous board, and the named label that covered that board. */
  private Title previous = Title.NONE;

  private Title.Says covering = Title.Says.NOTHING;

  Headings(Title sheet, ReadOptions options) {
    this.sheet = sheet;
    chosen = options.chosen();
    alphabet = options.alphabet();
  }

  /** The words before a board on its own line. */
  Title onLineOf(Stretch stretch) {
    return Title.of(Tokens.unpadded(stretch.candidate().before()), chosen);
  }

  /**
   * The title of the next board.
   *
   * @param own the words on its line
   * @param heading the line above it that says most
   * @param last the line directly above it
   */
  Title titleOf(Board board, Title own, Title heading, Title last) {
    Title nearest = own.words().isEmpty() && !last.text().isEmpty() ? last : own;
    Title title =
        (own.words().isEmpty() && !heading.text().isEmpty()) || heading.says() != Title.Says.NOTHING
            ? heading
            : own;
    // A named label covers the boards under it for as long as they have no titles, or alike ones.
    boolean sameSection = nearest.words().isEmpty() || nearest.isLike(previous);
    boolean nextPuzzle =
        covering == Title.Says.NAMED_ANSWER && chosen.puzzle().isEmpty() && board.isUnfinished();
    covering =
        title.says().isNamed()
            ? title.says()
            : sameSection && !nextPuzzle ? covering : Title.Says.NOTHING;
    previous = nearest;
    title = covering.isNamed() ? title.saying(covering) : title;
    title = title.number().isEmpty() ? title.numbered(nearest.number()) : title;
    if (sheet.text().isEmpty()
        || title.says() != Title.Says.NOTHING
        || Vocabulary.isKnown(title.text())) {
      return title;
    }
    return title.number().isEmpty() ? sheet : sheet.numbered(title.number());
  }

  /**
   * The first field of a board's line, or else the last title above it, or else its sheet's name.
   */
  String idOf(Title own, Title last) {
    String before = own.text();
    if (alphabet.hasLetterOrValue(before)) {
      int start = Tokens.skip(before, 0, "\"'[");
      int end = start;
      while (end < before.length() && ",;|\t\"=".indexOf(before.charAt(end)) < 0) {
        end++;
      }
      return before
          .substring(start, end == before.length() && before.endsWith(":") ? end - 1 : end)
          .strip();
    }
    return last.text().isEmpty()
            || last.text().startsWith("#")
            || last.text().startsWith("//")
            || last.isSavedPuzzle()
        ? sheet.text()
        : last.text();
  }
}
