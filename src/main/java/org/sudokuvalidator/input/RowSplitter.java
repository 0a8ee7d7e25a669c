package org.sudokuvalidator.input;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Splits the lines of a grid into rows, in one syntax. */
final class RowSplitter {
  /** Longer than a row padded to a spreadsheet's last column. Longer lines are not kept whole. */
  private static final int LONGEST_ROW = 20_000;

  private final RowSyntax syntax;
  private final Alphabet alphabet;
  private final String marksInUse;
  private final CsvSplitter csv;

  /** The marks are those such as {@code -} that the file's rows use as blanks. */
  RowSplitter(RowSyntax syntax, String marksInUse, Alphabet alphabet) {
    this.syntax = syntax;
    this.alphabet = alphabet;
    this.marksInUse = marksInUse;
    csv = new CsvSplitter(syntax.delimiter);
  }

  /** The row on a line that has lost its comment, or null if the line is decoration. */
  @Nullable Row split(Line line) {
    String text = line.text();
    boolean decoration = Decoration.is(text);
    if (text.length() > LONGEST_ROW) {
      return decoration ? null : overlong(line);
    }
    List<Field> cells = cells(text);
    if (cells == null) {
      return decoration ? null : Row.broken(line, CsvSplitter.brokenQuote(line));
    }
    if (cells.isEmpty() || (decoration && !areBlanks(cells))) {
      return null;
    }
    int kept = Math.min(line.raw().length(), LONGEST_ROW);
    return new Row(new Line(line.number(), line.raw().substring(0, kept), text), cells);
  }

  /** Whether what looks like a rule or an empty line is a whole row of blanks. */
  private boolean areBlanks(List<Field> cells) {
    int marks = 0;
    for (Field cell : cells) {
      if (!cell.isEmpty()) {
        int code = alphabet.code(cell.text());
        if (code == Alphabet.BAD || (Alphabet.isWeak(code) && !marksInUse.contains(cell.text()))) {
          return false;
        }
        marks++;
      }
    }
    return marks == alphabet.size()
        || (syntax == RowSyntax.TABS && cells.size() >= alphabet.size());
  }

  private static Row overlong(Line line) {
    Line kept =
        new Line(
            line.number(),
            line.raw().substring(0, LONGEST_ROW),
            line.text().substring(0, LONGEST_ROW));
    return Row.broken(
        kept,
        new Fault(
            Fault.Kind.ROW_LENGTH,
            kept.at(0),
            () -> "this line is far too long for a row; write one row a line"));
  }

  private @Nullable List<Field> cells(String text) {
    return switch (syntax) {
      case COMMAS, SEMICOLONS, TABS, BARS -> csv.split(text, 0);
      case FRAMED -> withoutFrame(csv.split(text, 0));
      case BRACKETED -> bracketed(text);
      case SPACED -> spaced(text, 0);
      case PACKED -> packed(text);
    };
  }

  private static @Nullable List<Field> withoutFrame(@Nullable List<Field> fields) {
    if (fields == null || fields.size() < 2) {
      return fields;
    }
    int last = fields.size() - 1;
    return fields.subList(
        fields.get(0).isEmpty() ? 1 : 0, fields.get(last).isEmpty() ? last : last + 1);
  }

  private @Nullable List<Field> bracketed(String text) {
    Field group = Brackets.longestGroup(text);
    if (group == null || group.text().isBlank()) {
      return strays(text, 0);
    }
    List<Field> inside =
        group.text().contains(",")
            ? csv.split(group.text(), group.offset())
            : spaced(group.text(), group.offset());
    if (inside == null) {
      return null;
    }
    int end = group.offset() + group.text().length();
    List<Field> before = strays(text.substring(0, group.offset()), 0);
    List<Field> after = strays(text.substring(end), end);
    // Outside the brackets, code is ignored, but what may be more cells makes the row too long.
    List<Field> cells = new ArrayList<>(before.size() * 2 >= alphabet.size() ? before : List.of());
    cells.addAll(inside);
    if (after.size() * 2 >= alphabet.size() || !Tokens.hasLetter(text.substring(end))) {
      cells.addAll(after);
    }
    return cells;
  }

  /** The pieces of a text that are not names in a program. */
  private List<Field> strays(String text, int offset) {
    List<Field> strays = new ArrayList<>();
    for (Tokens tokens = new Tokens(text); tokens.advance(); ) {
      String token = tokens.text();
      if (BoardFields.isBoard(token, alphabet)) {
        strays.addAll(packed(token));
      } else if (alphabet.code(token) != Alphabet.BAD || Tokens.isDigits(token)) {
        strays.add(new Field(token, offset + tokens.offset()));
      }
    }
    return strays;
  }

  private static List<Field> spaced(String text, int offset) {
    List<Field> cells = new ArrayList<>();
    int start = 0;
    for (int at = 0; at <= text.length(); at++) {
      if (at == text.length() || isGap(text.charAt(at))) {
        if (at > start) {
          cells.add(Field.trimmed(text.substring(start, at), offset + start));
        }
        start = at + 1;
      }
    }
    return cells;
  }

  private static List<Field> packed(String text) {
    Field row = Field.trimmed(text, 0);
    List<Field> cells = new ArrayList<>();
    for (int at = 0; at < row.text().length(); ) {
      int next = row.text().offsetByCodePoints(at, 1);
      if (!isGap(row.text().charAt(at))) {
        cells.add(new Field(row.text().substring(at, next), row.offset() + at));
      }
      at = next;
    }
    return cells;
  }

  private static boolean isGap(char c) {
    return Tokens.isSpace(c) || c == '|';
  }
}
