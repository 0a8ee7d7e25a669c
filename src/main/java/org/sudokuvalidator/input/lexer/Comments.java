package org.sudokuvalidator.input.lexer;

import java.util.regex.Pattern;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.board.Shape;
import org.sudokuvalidator.input.places.Span;
import org.sudokuvalidator.input.words.Failures;
import org.sudokuvalidator.input.words.Tokens;

/** Comments, which start with {@code #} or {@code //}. */
public final class Comments {
  /** Such as the id in {@code #12,530070...} or {@code #2. 530070...}. */
  private static final Pattern FIELD =
      Pattern.compile("#[^\\s,;]{0,12}+[,;\\t]|#\\d{1,6}+\\W++\\S{16}");

  private Comments() {}

  /** Whether a whole line is one. An error such as {@code #N/A} is a cell. */
  public static boolean isComment(String line, Alphabet alphabet) {
    int start = Tokens.indentOf(line);
    return line.startsWith("//", start)
        || (startsAt(line, start, alphabet)
            && !FIELD.matcher(line).region(start, line.length()).lookingAt());
  }

  private static boolean startsAt(String line, int at, Alphabet alphabet) {
    if (!line.startsWith("#", at) || alphabet.isCell('#')) {
      return false;
    }
    Tokens first = new Tokens(line, at);
    return !(first.advance() && Failures.isSpreadsheetError(first.text()));
  }

  /** A line without the comment at its end. */
  public static Span without(Span line, Alphabet alphabet) {
    String text = line.text();
    int end = text.indexOf("//");
    end = end < 0 || text.startsWith("://", end - 1) ? text.length() : end;
    int hash = text.indexOf('#');
    boolean setOff = hash > 0 && Tokens.isSpace(text.charAt(hash - 1));
    end = setOff && hash < end && startsAt(text, hash, alphabet) ? hash : end;
    return end == text.length() ? line : line.part(0, end);
  }

  /**
   * Whether what follows a board on its line starts with a comment, as in {@code 530...079#easy}.
   */
  static boolean follows(String rest, Alphabet alphabet) {
    int start = Tokens.indentOf(rest);
    return rest.startsWith("//", start) || startsAt(rest, start, alphabet);
  }

  /** A comment as a report shows it: like a title if it holds a board or a row, else not at all. */
  public static PassedOver passedOver(Span line, Shape shape) {
    Span inside = line.withText(line.text().replace('#', ' ').replace("//", "  "));
    Row row = new Cuts(shape).rowOf(inside);
    boolean holdsCells =
        !PackedBoards.in(inside, shape).isEmpty()
            || (row != null
                && row.badCells == 0
                && row.width() >= shape.alphabet().size()
                && !row.isUniform());
    return new PassedOver(holdsCells ? PassedOver.Kind.TITLE : PassedOver.Kind.COMMENT, line);
  }
}
