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
        if (code == Alphabet.BAD
            || (cell.text().equals("-") && Alphabet.isWeak(code) && !marksInUse.contains("-"))) {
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
      case BRACKETED -> bracketed(Brackets.withoutSubscripts(text));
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
      return unbracketed(text);
    }
    List<Field> inside =
        group.text().contains(",")
            ? csv.split(group.text(), group.offset())
            : spaced(group.text(), group.offset());
    if (inside == null) {
      return null;
    }
    int end = group.offset() + group.text().length();
    List<Field> before = Brackets.strays(text.substring(0, group.offset()), 0, alphabet);
    List<Field> after = Brackets.strays(text.substring(end), end, alphabet);
    // Outside the brackets, code is ignored, but what may be more cells makes the row too long.
    List<Field> cells = new ArrayList<>(before.size() * 2 >= alphabet.size() ? before : List.of());
    cells.addAll(inside);
    boolean remark = Tokens.hasLetter(text.substring(end)) || text.indexOf('/', end) >= 0;
    if (after.size() * 2 >= alphabet.size() || !remark) {
      cells.addAll(after);
    }
    return cells;
  }

  /** A line with no row in brackets: the opening of an array, a title, or a damaged row. */
  private List<Field> unbracketed(String text) {
    String code = text.strip();
    boolean opens = !code.isEmpty() && "[{(=".indexOf(code.charAt(code.length() - 1)) >= 0;
    return opens
        ? Brackets.strays(text, 0, alphabet)
        : spaced(Tokens.withoutBrackets(text).replace(',', ' '), 0);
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
