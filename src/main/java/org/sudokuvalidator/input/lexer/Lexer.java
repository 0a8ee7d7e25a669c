package org.sudokuvalidator.input.lexer;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.Shape;
import org.sudokuvalidator.input.lines.Line;
import org.sudokuvalidator.input.places.Span;
import org.sudokuvalidator.input.words.Failures;
import org.sudokuvalidator.input.words.Tokens;

/**
 * Sorts each line by itself, so that the other lines of a log cannot change how a grid is read, and
 * each board may have its own layout.
 */
public final class Lexer {
  private final Shape shape;
  private final Alphabet alphabet;
  private final int size;
  private final boolean prose;
  private final Cuts cuts;
  private final Joints joints;

  /** In prose, a sentence may go on after the last row of a grid. */
  public Lexer(Shape shape, boolean prose) {
    this.prose = prose;
    this.shape = shape;
    alphabet = shape.alphabet();
    size = alphabet.size();
    cuts = new Cuts(shape);
    joints = new Joints(cuts, size);
  }

  /** Gives the piece that a line is; or several, if it has several rows or boards. */
  public void sort(Line line, Consumer<Piece> out) {
    List<Span> cells = line.cells();
    if (cells == null) {
      sort(line.text(), out);
      return;
    }
    Row row = Row.of(line.text(), cells, alphabet);

    if (isOneField(row)) {
      row.cell(row.start).split('\n').forEach(part -> sort(part, out));
    } else if (isRowOfSheet(row)) {
      out.accept(headerOr(row));
    } else {
      sort(line.text(), out);
    }
  }

  /**
   * Whether a sheet's cells are those of a grid, and no notes or fields such as {@code
   * a7,530070...}.
   */
  private boolean isRowOfSheet(Row row) {
    return row.width() * 2 > size
        && (row.isMostlyCells() || Labels.startOfHeader(row, size) != Labels.NONE)
        && (row.badCells == 0 || PackedBoards.in(row.line, shape).isEmpty());
  }

  public void sort(Span line, Consumer<Piece> out) {
    Piece plain = sortQuickly(line);
    if (plain != null) {
      out.accept(plain);
      return;
    }
    if (Comments.isComment(line.text(), alphabet)) {
      out.accept(new Words(line, Words.Kind.COMMENT));
      return;
    }
    List<Span> boards = PackedBoards.in(line, shape);
    if (!boards.isEmpty()) {
      sortAround(boards, line, out);
      return;
    }
    List<Span> parts = joints.split(Comments.without(line, alphabet));
    for (Span part : parts) {
      Piece piece = sortPart(part);
      Row row = prose && piece instanceof Words ? rowBeforeWords(part) : null;
      if (row != null) {
        out.accept(row);
      }
      out.accept(
          parts.size() == 1 && piece instanceof Words words
              ? new Words(line, words.kind())
              : piece);
    }
    if (parts.size() > 1) {
      out.accept(Piece.Nothing.RULE);
    }
  }

  /**
   * Sorts the commonest lines, such as {@code Grid 01} and {@code 53..7....}; null for any other.
   */
  private @Nullable Piece sortQuickly(Span line) {
    if (line.isEmpty()) {
      return Piece.Nothing.EMPTY_LINE;
    }
    if (isNumberedTitle(line.text()) || isSentence(line.text())) {
      return new Words(line, Words.Kind.PLAIN);
    }
    return PlainRows.of(line, alphabet);
  }

  /**
   * Whether a line is like {@code Grid 123456}, whose number is too short for a row and is no
   * damaged one.
   */
  private boolean isNumberedTitle(String text) {
    int end = 0;
    while (end < text.length() && Tokens.isLetter(text.charAt(end))) {
      end++;
    }
    return end > 2
        && text.startsWith(" ", end)
        && text.length() - end <= size
        && Tokens.skipDigits(text, end + 1) == text.length()
        && alphabet.isWord(text.substring(0, end));
  }

  private boolean isSentence(String text) {
    return prose && !alphabet.hasNamedBlanks() && Sentences.isOne(text, size - 1);
  }

  /** The row in {@code 4 3 2 1, I think}, or null. */
  private @Nullable Row rowBeforeWords(Span part) {
    int end = Tokens.skip(part.text(), 0, "0123456789 ,");
    Row row =
        end < 2 * size
            ? null
            : cuts.rowOf(part.part(0, part.text().charAt(end - 2) == ',' ? end - 2 : end));
    return row != null && cuts.isExact(row) && row.count(Alphabet.EMPTY) == 0 ? row : null;
  }

  /** Gives the boards of a line. The text between them is sorted too, if it could hold another. */
  private void sortAround(List<Span> boards, Span line, Consumer<Piece> out) {
    Span nothing = line.part(0, 0);
    int from = 0;
    for (int index = 0; index < boards.size(); index++) {
      Span board = boards.get(index);
      int start = board.offset() - line.offset();
      Span before = line.part(from, start);
      from = start + board.text().length();
      boolean isLast = index + 1 == boards.size();
      int next = isLast ? line.text().length() : boards.get(index + 1).offset() - line.offset();
      Span rest = line.part(from, next);
      boolean commented = Comments.follows(rest.text(), alphabet);
      Span after = commented || !isLast ? nothing : Comments.without(rest, alphabet);
      boolean moreBefore = holdsCells(before);
      boolean moreAfter = holdsCells(after);
      if (moreBefore) {
        sort(before, out);
      }
      out.accept(
          new Piece.Packed(moreBefore ? nothing : before, board, moreAfter ? nothing : after));
      if (moreAfter) {
        sort(after.part(1, after.text().length()), out);
      }
      if (commented && !isLast) {
        out.accept(new Words(line.part(from, line.text().length()), Words.Kind.COMMENT));
        return;
      }
    }
  }

  private boolean holdsCells(Span text) {
    return text.text().length() > size * size
        && text.text().chars().filter(c -> alphabet.isCell((char) c)).count() >= shape.cells();
  }

  private Piece sortPart(Span part) {
    String text = part.text();
    if (!alphabet.hasLetterOrValue(text)) {
      return sortMarks(part);
    }
    if (isFenceOrHint(text.strip())) {
      return Piece.Nothing.RULE;
    }
    // MATLAB and C end a row with a semicolon.
    boolean terminated = text.endsWith(";") && text.indexOf(';') == text.length() - 1;
    Row row = rowAfterWords(terminated ? part.part(0, text.length() - 1) : part);
    if (row != null && isOneField(row)) {
      return sortPart(row.cell(row.start));
    }
    // Digits between bars are a row of a drawing, however damaged.
    if (row == null && text.indexOf('|') >= 0 && Tokens.consistsOf(text, "0123456789 |")) {
      row = asDamagedRow(part);
    }
    return row == null ? new Words(part, Words.Kind.PLAIN) : headerOr(row);
  }

  /**
   * Whether a row is one long field and padding, as in {@code Monday,,,} or {@code 53..7....,,,}.
   */
  private static boolean isOneField(Row row) {
    if (row.end - row.start != 1 || row.badCells == 0 || !row.delimited) {
      return false;
    }
    String field = row.cell(row.start).text();
    return (field.length() > 2 || Tokens.hasWord(field))
        && !field.startsWith("##")
        && !Failures.isSpreadsheetError(field);
  }

  /** Whether a line is a code fence, or Excel's {@code sep=;}. */
  public static boolean isFenceOrHint(String text) {
    if (text.startsWith("```") || text.startsWith("~~~")) {
      return text.matches("[`~ ]+[a-zA-Z+]*");
    }
    // The first test spares other lines the regular expression.
    return text.regionMatches(true, text.startsWith("\"") ? 1 : 0, "sep=", 0, "sep=".length())
        && text.matches("(?i)\"?sep=.?\"?[,;]*");
  }

  /** Sorts a line with no letter and no value. */
  private Piece sortMarks(Span part) {
    String text = Tokens.unpadded(part.text());
    if (text.equals("\"\"") || text.equals("[]")) {
      return new Words(part, Words.Kind.PLAIN);
    }
    if (text.equals("-") || text.equals("?")) {
      return new Words(part, Words.Kind.PLACEHOLDER);
    }
    Row row = cuts.rowOf(part);
    if (row != null && areBlanks(row)) {
      return row;
    }
    return text.isEmpty() ? Piece.Nothing.EMPTY_LINE : Piece.Nothing.RULE;
  }

  /**
   * Whether marks are cells and no rule: they are delimited, or dots, or just as many as a row has.
   */
  private boolean areBlanks(Row row) {
    if (row.delimited) {
      return row.width() >= size && row.badCells <= 1 && !isOneField(row);
    }
    return row.isUniform()
        && row.badCells == 0
        && (row.width() == size || Tokens.consistsOf(row.line.text(), ". |"));
  }

  /** The row in a text that may start with words, such as {@code Row 1:} or {@code grid = [}. */
  private @Nullable Row rowAfterWords(Span part) {
    String text = part.text();
    int start = endOfWords(text);
    if (start == 0) {
      return cuts.rowOf(part);
    }
    boolean assigned = text.charAt(start - 1) == '=' || text.charAt(start - 1) == ':';

    Row rest = cuts.rowOf(part.part(start, text.length()));
    if (rest == null || (!cuts.isExact(rest) && !assigned)) {
      // The words may be a bad cell instead, or the labels of the columns.
      Row whole = cuts.rowOf(part);
      if (whole != null && (cuts.isExact(whole) || (whole.delimited && whole.width() > size))) {
        return whole;
      }
    }
    if (rest != null) {
      rest.follow(part, start);
    }
    return rest;
  }

  /** The index after a text's last colon, equals sign or word; 0 if it has none. */
  private int endOfWords(String text) {
    int end = Math.max(text.lastIndexOf(':'), text.lastIndexOf('=')) + 1;
    for (Tokens tokens = new Tokens(text, end); tokens.advance(); ) {
      int after = tokens.offset() + tokens.length();
      boolean isField = after < text.length() && ",;\t".indexOf(text.charAt(after)) >= 0;
      if (tokens.length() > 1 && !isField && alphabet.isWord(tokens.text())) {
        end = after;
      }
    }
    if (end == 0 && text.indexOf(' ') > 1) {
      return Labels.endOfListNumber(text);
    }
    // A logger that puts dashes between its fields puts one before the message too.
    return text.startsWith(" - ", end) && text.indexOf(" - ") < end ? end + 2 : end;
  }

  public Row asDamagedRow(Span line) {
    List<Span> cells = new ArrayList<>();
    boolean packed = Tokens.of(line.text()).size() == 1;
    for (int at = 0; packed && at < line.text().length(); at++) {
      cells.add(line.part(at, at + 1));
    }
    return packed ? Row.of(line, cells, alphabet) : cuts.atSpaces(line);
  }

  /** Labels that are no cells are a header by themselves. The finder decides on 1 to 9. */
  private Piece headerOr(Row row) {
    int start = row.badCells == 0 ? Labels.NONE : Labels.startOfHeader(row, size);
    return start == Labels.NONE ? row : new Piece.Header(row, start);
  }
}
