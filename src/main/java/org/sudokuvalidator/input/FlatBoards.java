package org.sudokuvalidator.input;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads a board that is written as a whole line of delimited cells, brackets aside. */
final class FlatBoards {
  private static final int LONGEST_BOARD = 64 * 1024;

  private final ReadOptions options;
  private final char delimiter;
  private final CsvSplitter csv;

  FlatBoards(char delimiter, ReadOptions options) {
    this.options = options;
    this.delimiter = delimiter;
    csv = new CsvSplitter(delimiter);
  }

  /** The delimiter that splits a line into most of a board's cells, or 0. */
  static char delimiterOf(String text, int size) {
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
      // A row of a grid may be padded this far, but its values are few.
      if (fields == cells || (fields >= enough && tokens > size + 1)) {
        return delimiter;
      }
    }
    return digitsOrMarks >= enough ? ' ' : 0;
  }

  /** The cells of a line, or null if they cannot be told apart. */
  @Nullable List<Field> split(Line line) {
    if (line.text().length() > LONGEST_BOARD) {
      return null;
    }
    String text = Brackets.withoutSubscripts(line.text());
    // Code around an array is ignored, unless it may hold cells.
    int start = Math.max(0, text.replace('{', '[').indexOf('['));
    int end = text.replace('}', ']').lastIndexOf(']');
    start = isCode(text.substring(0, start)) && text.lastIndexOf(',', start) < 0 ? start : 0;
    end = end >= start && isCode(text.substring(end)) ? end : text.length();
    return csv.split(Tokens.withoutBrackets(text.substring(start, end)), start);
  }

  private boolean isCode(String text) {
    return Tokens.count(text, ',') <= 2 && Brackets.strays(text, 0, options.alphabet()).isEmpty();
  }

  /** Reads a line. With a trailing delimiter, every line of the file ends in an empty field. */
  Board read(Line line, boolean trailingDelimiter, Supplier<String> advice) {
    int size = options.size();
    List<Field> cells = split(line);
    if (cells == null && line.text().length() <= LONGEST_BOARD) {
      return Board.malformed(CsvSplitter.brokenQuote(line));
    }
    int count = cells == null ? Tokens.count(line.text(), delimiter) + 1 : cells.size();
    boolean padded =
        trailingDelimiter && cells != null && count > 0 && cells.get(count - 1).isEmpty();
    int found = padded ? count - 1 : count;
    if (cells == null || found != options.cells()) {
      return malformed(
          Fault.Kind.BOARD_LENGTH,
          line.at(0),
          () ->
              "this line has "
                  + found
                  + (found == 1 ? " cell" : " cells")
                  + ", not "
                  + options.cells()
                  + "; "
                  + advice.get());
    }
    Field uneven = unevenRow(Brackets.withoutSubscripts(line.text()));
    if (uneven != null) {
      return malformed(
          Fault.Kind.ROW_LENGTH,
          line.at(uneven.offset()),
          () -> "these brackets do not hold " + size + " cells; move the bracket");
    }
    List<List<Field>> rows = new ArrayList<>();
    for (int row = 0; row < size; row++) {
      rows.add(cells.subList(row * size, (row + 1) * size));
    }
    List<Fault> faults = new ArrayList<>();
    PlacedGrid grid =
        CellReader.read(
            new WrittenCells.InRows(Collections.nCopies(size, line), rows, size), options, faults);
    return grid == null ? Board.malformed(faults) : Board.of(grid);
  }

  /** In a nested array, the first row whose brackets hold too many or too few cells. */
  private @Nullable Field unevenRow(String text) {
    List<Field> groups = Brackets.groups(text);
    for (Field group : groups.size() > 1 ? groups : List.<Field>of()) {
      List<Field> cells = csv.split(group.text(), group.offset());
      if (cells == null || cells.size() != options.size()) {
        return group;
      }
    }
    return null;
  }

  private static Board malformed(Fault.Kind kind, Place place, Supplier<String> message) {
    return Board.malformed(new Fault(kind, place, message));
  }
}
