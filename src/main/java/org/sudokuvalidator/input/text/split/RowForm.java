package org.sudokuvalidator.input.text.split;

import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Span;

/**
 * How a text writes its rows.
 *
 * @param wrapped whether rows stand in quotes or source code, as in {@code "53..7....",}
 * @param labelled whether rows start with a label such as {@code Row 1:}
 * @param marksInUse the codes of the weak marks, such as a dash, that its rows hold as cells
 */
public record RowForm(
    RowSyntax syntax, boolean wrapped, boolean labelled, Set<Integer> marksInUse) {
  /** Such as {@code Row 1:}, {@code R1}, {@code 1.} or {@code A |}. A bare number is a cell. */
  private static final Pattern LABEL =
      Pattern.compile(
          " *+(?:\\p{L}{1,8}+ ?(\\d{1,2}+)(?:[,;\\t]| *+[:=|)]|\\.? )|(\\d{1,2}+|[A-Ya-y])(?: *+[:|)]|\\. )) *+");

  /**
   * An opening such as {@code A = [}, and what may follow a row: a bracket, a comma, a semicolon.
   */
  private static final Pattern OPENING = Pattern.compile(" *+(?:\\p{L}\\w*+ *+= *+)?[\\[{(]? *+");

  private static final String CLOSING = " ,;]})";

  /** A line's cells, and the number or letter of its label if it has one. */
  public record Parts(@Nullable Span label, Span cells) {}

  /** Takes off what stands around a line's cells. */
  public static Parts parts(Span line, boolean wrapped, boolean labelled) {
    if (labelled) {
      Matcher label = LABEL.matcher(line.text());
      int length = line.text().length();
      if (label.lookingAt() && label.end() < length) {
        int group = label.group(1) == null ? 2 : 1;
        return new Parts(
            line.part(label.start(group), label.end(group)), line.part(label.end(), length));
      }
    }
    return new Parts(null, wrapped ? unwrapped(line) : line);
  }

  private static Span unwrapped(Span line) {
    String text = line.text();
    Matcher opening = OPENING.matcher(text);
    if (!opening.lookingAt()) {
      return line;
    }
    int end = text.length();
    while (end > opening.end() && CLOSING.indexOf(text.charAt(end - 1)) >= 0) {
      end--;
    }
    // In a comma-separated row such as "5,3,,", a trailing comma marks a blank, so keep it.
    if (text.substring(0, end).contains(",") && "\"'".indexOf(text.charAt(end - 1)) < 0) {
      end = Math.max(end, text.lastIndexOf(',') + 1);
    }
    Span cells = line.part(opening.end(), Math.max(end, opening.end()));
    boolean quotedWhole = cells.text().matches("\"[^\"]*\"|'[^']*'");
    return quotedWhole ? cells.part(1, cells.text().length() - 1) : cells;
  }
}
