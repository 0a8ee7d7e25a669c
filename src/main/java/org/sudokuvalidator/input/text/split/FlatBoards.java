package org.sudokuvalidator.input.text.split;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.CellReader;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.words.Phrase;
import org.sudokuvalidator.input.words.Tokens;

/** Reads a board that is written as a whole line of delimited cells, brackets aside. */
public final class FlatBoards {
  private static final int LONGEST_BOARD = 64 * 1024;

  /** The {@code solution} of {@code solution = [[5, 3, ...]]} is the board's id. */
  private static final Pattern ASSIGNMENT = Pattern.compile(" *+(\\p{L}\\w*+) *+=");

  private final ReadOptions options;
  private final char delimiter;
  private final CsvSplitter csv;

  public FlatBoards(char delimiter, ReadOptions options) {
    this.options = options;
    this.delimiter = delimiter;
    csv = new CsvSplitter(delimiter);
  }

  /**
   * The label of a line such as {@code Output: [[5, 3, ...]]} or {@code board = [5, 3, ...]}; else
   * empty.
   */
  public static String labelOn(String text) {
    int bracket = text.replace('{', '[').indexOf('[', Math.max(0, text.indexOf('=')));
    return text.substring(0, Math.max(0, bracket)).strip();
  }

  /** The delimiter that splits a line into most of a board's cells, or 0. */
  public static char delimiterOf(String text, int size) {
    int cells = size * size;
    int enough = cells / 2 + size;
    if (text.length() < enough) {
      return 0;
    }
    int tokens = 0;
    int digitsOrMarks = 0;
    for (Tokens all = new Tokens(text); all.advance(); tokens++) {
      digitsOrMarks +=
          all.text().length() == 1 || !Tokens.hasLetter(all.text()) || all.text().contains("e+")
              ? 1
              : 0;
    }
    for (char delimiter : ";\t,|".toCharArray()) {
      int fields = Tokens.count(text, delimiter) + 1;
      // A grid's row may be padded to this many fields, but it has few values.
      if (fields == cells || (fields >= enough && tokens > size + 1)) {
        return delimiter;
      }
    }
    return digitsOrMarks >= enough ? ' ' : 0;
  }

  /** The cells of a line, or null if they cannot be told apart. */
  public @Nullable List<Span> split(Span whole) {
    if (whole.text().length() > LONGEST_BOARD) {
      return null;
    }
    Span line = Brackets.withoutSubscripts(whole);
    String text = line.text();
    // In "board = array([...], dtype=int8)" the code is ignored, unless it may hold cells.
    int start = Math.max(0, text.replace('{', '[').indexOf('['));
    int end = text.replace('}', ']').lastIndexOf(']');
    start = isCode(line.part(0, start)) && text.lastIndexOf(',', start) < 0 ? start : 0;
    end = end >= start && isCode(line.part(end, text.length())) ? end : text.length();
    String cells = Tokens.withoutBrackets(text).replace(';', delimiter);
    return csv.split(line.withText(cells).part(start, end));
  }

  private boolean isCode(Span code) {
    return Tokens.count(code.text(), ',') <= 2
        && Brackets.strays(code, options.alphabet()).isEmpty();
  }

  /** Reads a line whose first field is its id. */
  public Board readIndexed(Span line) {
    int end = Math.max(0, line.text().indexOf(delimiter));
    return read(line.part(end + 1, line.text().length()), false)
        .called(line.part(0, end).trimmed().text());
  }

  /** Reads a line. With a trailing delimiter, every line of the file ends in an empty field. */
  public Board read(Span line, boolean trailingDelimiter) {
    List<Span> cells = split(line);
    if (cells == null && line.text().length() <= LONGEST_BOARD) {
      return Board.malformed(line.place(), CsvSplitter.brokenQuote(line));
    }
    int count = cells == null ? Tokens.count(line.text(), delimiter) + 1 : cells.size();
    boolean padded =
        trailingDelimiter && cells != null && count > 0 && cells.get(count - 1).isEmpty();
    int found = padded ? count - 1 : count;
    if (cells == null || found != options.cells()) {
      return Board.malformed(
          Fault.Kind.BOARD_LENGTH,
          line.place(),
          "this line has "
              + Phrase.count(found, "cell")
              + ", not "
              + options.cells()
              + "; write one whole board on it");
    }
    Fault uneven = unevenRow(Brackets.withoutSubscripts(line));
    Board board =
        uneven != null
            ? Board.malformed(line.place(), uneven)
            : CellReader.read(
                line.place(), new ArrayList<>(cells.subList(0, found)), List.of(), options);
    Matcher name = ASSIGNMENT.matcher(line.text());
    return name.lookingAt() ? board.called(name.group(1)) : board;
  }

  /**
   * In a nested array, the fault of the first row whose brackets hold too many or too few cells.
   */
  private @Nullable Fault unevenRow(Span line) {
    // MATLAB ends each row but the last with a semicolon.
    boolean matlab =
        delimiter != ';'
            && Tokens.unpadded(line.text()).contains(";")
            && Brackets.groups(line.text()).size() < 2;
    List<Brackets.Group> groups =
        matlab ? Brackets.betweenSemicolons(line.text()) : Brackets.groups(line.text());
    for (Brackets.Group group : groups) {
      List<Span> cells = csv.split(group.in(line));
      if (groups.size() > 1 && (cells == null || cells.size() != options.size())) {
        return new Fault(
            Fault.Kind.ROW_LENGTH,
            line.at(group.start()),
            "this row does not hold " + options.size() + " cells; move the mark that ends it");
      }
    }
    return null;
  }
}
