package org.sudokuvalidator.input.lexer;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.Shape;
import org.sudokuvalidator.input.lines.Delimited;
import org.sudokuvalidator.input.places.Span;
import org.sudokuvalidator.input.words.Tokens;

/** The ways to cut a text into the cells of a row. The first that fits wins. */
public final class Cuts {
  /**
   * A class of its own, so that the pattern is compiled only when a line needs it. A run's first
   * pattern takes longer to compile than a plain board takes to check.
   */
  private static final class Patterns {
    static final Pattern DATE_OR_DECIMAL =
        Pattern.compile("\\d{1,4}([-/.])\\d\\d?\\1\\d{1,4}|\\d{1,4}\\.\\d+");
  }

  private final Alphabet alphabet;
  private final int size;
  private final Drawings drawings;

  /** The start and the end of each cell of the cut in hand. */
  private int[] bounds = new int[64];

  private int count;

  /** In the order in which they are tried. */
  private enum Cut {
    COMMAS,
    SEMICOLONS,
    TABS,
    BARS,
    SPACES,
    CHARACTERS,
    POSITIONS
  }

  private static final Cut[] ALL = Cut.values();

  public Cuts(Shape shape) {
    alphabet = shape.alphabet();
    size = alphabet.size();
    drawings = new Drawings(shape);
  }

  /** The row that a text makes: a good one, or else the least damaged; null if it is like none. */
  public @Nullable Row rowOf(Span text) {
    Row best = null;
    for (int index = 0; index < ALL.length && text.text().length() * 2 >= size; index++) {
      Row row = cut(ALL[index], text);

      if (row == null || row.width() * 2 <= size) {
        continue;
      }
      if (settlesTheCut(row)) {
        return row;
      }
      if ((best == null || damage(row) < damage(best)) && row.isMostlyCells()) {
        best = row;
      }
    }
    return best;
  }

  /** Whether no later cut may be tried: the row is good, or is a header such as {@code A,B,C,D}. */
  private boolean settlesTheCut(Row row) {
    if (row.badCells > 0) {
      return Labels.startOfHeader(row, size) != Labels.NONE;
    }
    // Delimiters show where the cells are, so no later cut may make their number come out right.
    return isExact(row) || row.delimited;
  }

  boolean isExact(Row row) {
    return row.width() == size || row.width() == size * size;
  }

  /** A wrong width weighs more than one bad cell, since {@code 5 3 10 ...} is no ten characters. */
  private int damage(Row row) {
    return row.badCells + (isExact(row) ? 0 : 2);
  }

  private @Nullable Row cut(Cut cut, Span text) {
    return switch (cut) {
      case COMMAS -> delimited(text, ',');
      case SEMICOLONS -> delimited(text, ';');
      case TABS -> delimited(text, '\t');
      case BARS -> barred(text);
      case SPACES -> atSpaces(text, size / 2 + 1);
      case CHARACTERS -> packed(text);
      case POSITIONS -> drawings.rowOf(text);
    };
  }

  /** Such as {@code 5,3,,,7} or {@code ["5", "3", ...}. */
  private @Nullable Row delimited(Span line, char delimiter) {
    String text = line.text();
    if ((Tokens.count(text, delimiter) + 1) * 2 <= size) {
      return null;
    }
    if (text.indexOf('"') < 0) {
      return plainlyDelimited(line, delimiter, 0, text.length());
    }
    List<Span> cells = new Delimited(delimiter).cut(line.withText(Tokens.withoutBrackets(text)));
    if (cells == null) {
      Row row = plainlyDelimited(line, delimiter, 0, text.length());
      row.spoil(Delimited.brokenQuote(line));
      return row;
    }
    // A spreadsheet that has each whole row in column A writes "5,3,,,7,,,,".
    Row row = Row.of(line, cells, alphabet);
    boolean wrapped =
        row.end - row.start == 1 && Tokens.count(row.cell(row.start).text(), delimiter) * 2 > size;
    return wrapped ? delimited(row.cell(row.start), delimiter) : row;
  }

  private Row plainlyDelimited(Span line, char delimiter, int from, int to) {
    String text = line.text();
    count = 0;
    for (int start = from; start <= to; ) {
      int end = start;
      while (end < to && text.charAt(end) != delimiter) {
        end++;
      }
      addTrimmed(text, start, end);
      start = end + 1;
    }
    return row(line, true);
  }

  /** Such as {@code | 5 | 3 | |}, where two bars may mark the edge of a box. */
  private @Nullable Row barred(Span line) {
    String text = line.text();
    int bars = Tokens.count(text, '|');
    if ((bars + 1) * 2 <= size) {
      return null;
    }
    boolean padded = text.indexOf(' ') >= 0;
    int first = text.indexOf('|');
    int last = text.lastIndexOf('|');
    // In ||5|3|...|| the outer bars are no frame if they are needed to make up the row.
    boolean framed =
        text.substring(0, first).isBlank()
            && text.substring(last + 1).isBlank()
            && (padded || bars + 1 != size);
    Row row = plainlyDelimited(line, '|', framed ? first + 1 : 0, framed ? last : text.length());
    if (padded && text.contains("||") && row.width() != size) {
      String single = text.replace("||", "| ");
      return barred(line.withText(single));
    }
    return row;
  }

  /** Such as {@code 5 3 . | . 7 .}, however many cells that gives. */
  Row atSpaces(Span line) {
    addGroups(line.text(), false);
    return row(line, false);
  }

  private @Nullable Row atSpaces(Span line, int fewest) {
    addGroups(line.text(), false);
    return count < fewest ? null : row(line, false);
  }

  /** Such as {@code 53..7....} or {@code 530 070 000}, perhaps after a label of one character. */
  private @Nullable Row packed(Span line) {
    String text = line.text();
    addGroups(text, true);
    int[] groups = Arrays.copyOf(bounds, 2 * count);
    int cells = 0;
    boolean even = true;
    for (int group = 0; group < groups.length; group += 2) {
      cells += groups[group + 1] - groups[group];
      even &= groups[group + 1] - groups[group] == groups[1] - groups[0];
    }
    boolean exact = cells == size || cells == size * size;
    boolean likely = exact ? even : cells < 2 * size && text.indexOf(',') < 0;
    if (!likely || cells * 2 <= size || (exact && cells == count) || isNoRow(text.strip(), exact)) {
      return null;
    }
    count = 0;
    for (int group = 0; group < groups.length; group += 2) {
      for (int at = groups[group]; at < groups[group + 1]; at++) {
        add(at, at + 1);
      }
    }
    return row(line, false);
  }

  /** Whether characters that are mostly cells are a name, a sentence, a date or a figure. */
  private boolean isNoRow(String text, boolean exact) {
    if (alphabet.hasWord(text) || (!exact && text.indexOf(' ') > 1 && Tokens.hasLetter(text))) {
      return true;
    }
    // A row such as 12.4.1987 has the form of a date, but no row has both zeros and dots.
    boolean maybeRow = exact && (text.indexOf('0') < 0 || Tokens.isDigits(text));
    return !maybeRow && !Tokens.isDigits(text) && Patterns.DATE_OR_DECIMAL.matcher(text).matches();
  }

  /** Adds what stands between spaces, bars, brackets and quotes. */
  private void addGroups(String text, boolean alsoCommas) {
    count = 0;
    int start = 0;
    for (int at = 0; at <= text.length(); at++) {
      char c = at < text.length() ? text.charAt(at) : ' ';
      // A comma between digits may be a decimal one, as in 5,0.
      if (c != ':'
          && Tokens.separates(c)
          && (c != ',' || alsoCommas || !isBetweenDigits(text, at))) {
        if (at > start) {
          add(start, at);
        }
        start = at + 1;
      }
    }
  }

  private static boolean isBetweenDigits(String text, int at) {
    return at > 0
        && at + 1 < text.length()
        && Tokens.isDigit(text.charAt(at - 1))
        && Tokens.isDigit(text.charAt(at + 1));
  }

  private void addTrimmed(String text, int from, int to) {
    int start = from;
    int end = to;
    while (start < end && isWrapping(text.charAt(start))) {
      start++;
    }
    while (start < end && isWrapping(text.charAt(end - 1))) {
      end--;
    }
    if (start == end) {
      add(from, from);
    } else if (end - start > 1 && text.charAt(start) == '\'' && text.charAt(end - 1) == '\'') {
      add(start + 1, end - 1);
    } else {
      add(start, end);
    }
  }

  private static boolean isWrapping(char c) {
    return c <= ' ' || (Tokens.separates(c) && Tokens.BRACKETS.indexOf(c) >= 0);
  }

  private void add(int start, int end) {
    if (2 * count == bounds.length) {
      bounds = Arrays.copyOf(bounds, 2 * bounds.length);
    }
    bounds[2 * count] = start;
    bounds[2 * count++ + 1] = end;
  }

  private Row row(Span line, boolean delimited) {
    int[] cells = Arrays.copyOf(bounds, 2 * count);
    int[] codes = new int[count];
    for (int index = 0; index < count; index++) {
      codes[index] = alphabet.code(line.text(), cells[2 * index], cells[2 * index + 1]);
    }
    return new Row(
        line, codes, index -> line.part(cells[2 * index], cells[2 * index + 1]), delimited);
  }
}
