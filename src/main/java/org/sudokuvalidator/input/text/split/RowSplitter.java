package org.sudokuvalidator.input.text.split;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.Place;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.grid.Row;
import org.sudokuvalidator.input.words.Tokens;

/** Splits the lines of a grid into rows, in one syntax. */
public final class RowSplitter {
  /** Longer than a row padded to a spreadsheet's last column. Longer lines are not kept whole. */
  private static final int LONGEST_ROW = 20_000;

  private final RowSyntax syntax;
  private final Alphabet alphabet;
  private final RowForm form;
  private final CsvSplitter csv;

  public RowSplitter(RowForm form, Alphabet alphabet) {
    this.form = form;
    this.alphabet = alphabet;
    syntax = form.syntax();
    csv = new CsvSplitter(syntax.delimiter);
  }

  /** The row on a line that has lost its comment, or null if the line is decoration. */
  public @Nullable Row split(Span whole) {
    if (isPlainRow(whole.text())) {
      return new Row(whole);
    }
    boolean decoration = Decoration.is(whole.text());
    Span line = bounded(whole);
    if (whole.text().length() > LONGEST_ROW) {
      return decoration
          ? null
          : Row.broken(
              line,
              new Fault(
                  Fault.Kind.ROW_LENGTH,
                  line.place(),
                  "this line is far too long for a row; write one row a line"));
    }
    RowForm.Parts parts = RowForm.parts(line, form.wrapped() && !decoration, form.labelled());
    List<Span> cells = cells(parts.cells());
    if (cells != null && parts.label() != null) {
      // "Grid 01: easy" starts like a labelled row, but has no cells after that.
      cells =
          cells.size() * 2 <= alphabet.size()
              ? cells(line)
              : Stream.concat(Stream.of(parts.label()), cells.stream()).toList();
    }
    if (cells == null) {
      return decoration ? null : Row.broken(line, CsvSplitter.brokenQuote(line));
    }
    return cells.isEmpty() || (decoration && !areBlanks(cells)) ? null : new Row(line, cells);
  }

  /** Whether a line is just like {@code 530070000}, which needs no splitting. */
  public boolean isPlainRow(String line) {
    return syntax == RowSyntax.PACKED
        && !form.wrapped()
        && !form.labelled()
        && line.length() == alphabet.size()
        && alphabet.areCells(line)
        && !Decoration.is(line);
  }

  /** Truncates a huge line, since many rows are in memory at once and each keeps its line. */
  private static Span bounded(Span line) {
    if (line.origin().length() <= LONGEST_ROW) {
      return line;
    }
    Place start = line.place();
    if (start.text().length() <= LONGEST_ROW || start.column() > 1) {
      return line;
    }
    String kept = start.text().substring(0, LONGEST_ROW);
    long number = start.line();
    return new Span(
        line.text().substring(0, Math.min(line.text().length(), LONGEST_ROW)),
        offset -> new Place(number, kept.codePointCount(0, offset) + 1, kept),
        0);
  }

  /**
   * Whether what looks like a rule or an empty line is a row of blanks, as {@code ___ ___ ___} is.
   */
  private boolean areBlanks(List<Span> cells) {
    int marks = 0;
    for (Span cell : cells) {
      if (!cell.isEmpty()) {
        int code = alphabet.code(cell.text());
        if (code == Alphabet.BAD
            || (cell.text().equals("-")
                && Alphabet.isWeak(code)
                && !form.marksInUse().contains(code))) {
          return false;
        }
        marks++;
      }
    }
    return marks == alphabet.size()
        || (syntax == RowSyntax.PACKED_WITH_SPACES && marks == 0 && cells.size() == alphabet.size())
        || (syntax == RowSyntax.TABS && cells.size() >= alphabet.size());
  }

  private @Nullable List<Span> cells(Span line) {
    return switch (syntax) {
      case COMMAS, SEMICOLONS, TABS, BARS -> csv.split(line);
      case FRAMED -> withoutFrame(csv.split(line));
      case BRACKETED -> bracketed(Brackets.withoutSubscripts(line));
      case SPACED -> spaced(line);
      case PACKED -> packed(line.trimmed(), " \t|");
      case PACKED_WITH_SPACES -> packed(line, "|");
    };
  }

  private static @Nullable List<Span> withoutFrame(@Nullable List<Span> fields) {
    if (fields == null || fields.size() < 2) {
      return fields;
    }
    int last = fields.size() - 1;
    return fields.subList(
        fields.get(0).isEmpty() ? 1 : 0, fields.get(last).isEmpty() ? last : last + 1);
  }

  /**
   * Splits a row such as {@code grid[2] = [4, 6, 5], // row 3}. Code around the brackets is
   * ignored, but stray cells there count toward the row.
   */
  private @Nullable List<Span> bracketed(Span line) {
    String text = line.text();
    Brackets.Group group = Brackets.longestGroup(text);
    if (group == null || group.text().isBlank()) {
      return unbracketed(line);
    }
    List<Span> inside =
        group.text().contains(",") ? csv.split(group.in(line)) : spaced(group.in(line));
    if (inside == null) {
      return null;
    }
    Span rest = line.part(group.end(), text.length());
    List<Span> before = Brackets.strays(line.part(0, group.start()), alphabet);
    List<Span> after = Brackets.strays(rest, alphabet);
    List<Span> cells = new ArrayList<>(before.size() * 2 >= alphabet.size() ? before : List.of());
    cells.addAll(inside);
    boolean remark = Tokens.hasLetter(rest.text()) || rest.text().contains("/");
    if (after.size() * 2 >= alphabet.size() || !remark) {
      cells.addAll(after);
    }
    return cells;
  }

  /** A line with no row in brackets: an opening such as {@code board = [}, or a damaged row. */
  private List<Span> unbracketed(Span line) {
    String code = line.text().strip();
    boolean opens = !code.isEmpty() && "[{(=".indexOf(code.charAt(code.length() - 1)) >= 0;
    return opens
        ? Brackets.strays(line, alphabet)
        : spaced(line.withText(Tokens.withoutBrackets(line.text()).replace(',', ' ')));
  }

  private static List<Span> spaced(Span line) {
    String text = line.text();
    List<Span> cells = new ArrayList<>();
    int start = 0;
    for (int at = 0; at <= text.length(); at++) {
      if (at == text.length() || isGap(text.charAt(at))) {
        if (at > start) {
          cells.add(line.part(start, at).trimmed());
        }
        start = at + 1;
      }
    }
    return cells;
  }

  private static List<Span> packed(Span row, String gaps) {
    List<Span> cells = new ArrayList<>();
    for (int at = 0; at < row.text().length(); ) {
      char c = row.text().charAt(at);
      int next = Character.isSurrogate(c) ? row.text().offsetByCodePoints(at, 1) : at + 1;
      if (!isGap(c)) {
        cells.add(row.part(at, next));
      } else if (gaps.indexOf(c) < 0) {
        cells.add(row.part(at, at));
      }
      at = next;
    }
    return cells;
  }

  private static boolean isGap(char c) {
    return Tokens.isSpace(c) || c == '|';
  }
}
