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
    boolean headingSaysMore =
        heading.says() != Title.Says.NOTHING
            || (own.words().isEmpty() && !heading.text().isEmpty());
    Title title = headingSaysMore ? heading : own;
    if (title.says().isNamed()) {
      covering = title.says();
    } else if (endsSection(board, nearest)) {
      covering = Title.Says.NOTHING;
    }
    previous = nearest;
    if (covering.isNamed()) {
      title = title.saying(covering);
    }
    return orSheetName(title.number().isEmpty() ? title.numbered(nearest.number()) : title);
  }

  /** A named label covers the boards under it for as long as they have no titles, or alike ones. */
  private boolean endsSection(Board board, Title nearest) {
    boolean newTitle = !nearest.words().isEmpty() && !nearest.isLike(previous);
    boolean nextPuzzle =
        covering == Title.Says.NAMED_ANSWER && chosen.puzzle().isEmpty() && board.isUnfinished();
    return newTitle || nextPuzzle;
  }

  /** On a sheet called {@code Solutions}, a board under {@code Monday} takes the sheet's name. */
  private Title orSheetName(Title title) {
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
    if (alphabet.hasLetterOrValue(own.text())) {
      return firstField(own.text());
    }
    boolean isComment = last.text().startsWith("#") || last.text().startsWith("//");
    return last.text().isEmpty() || isComment || last.isSavedPuzzle() ? sheet.text() : last.text();
  }

  /** The {@code a7} of {@code "a7",easy,} or of {@code a7:}. */
  private static String firstField(String text) {
    int start = Tokens.skip(text, 0, "\"'[");
    int end = start;
    while (end < text.length() && ",;|\t\"=".indexOf(text.charAt(end)) < 0) {
      end++;
    }
    return text.substring(start, end == text.length() && text.endsWith(":") ? end - 1 : end)
        .strip();
  }
}
