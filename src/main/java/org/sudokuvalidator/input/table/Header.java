package org.sudokuvalidator.input.table;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.Row;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.words.Failures;
import org.sudokuvalidator.input.words.Names;
import org.sudokuvalidator.input.words.Tokens;

/**
 * The line that names the columns of a table.
 *
 * @param names in lower case
 */
public record Header(Span line, List<String> names) {
  /**
   * What the records of a table look like.
   *
   * @param boardColumns where a typical record has its boards
   * @param spaced whether only spaces set its fields off, so that any sentence splits into names
   */
  public record Shape(Row typical, List<Integer> boardColumns, boolean spaced) {}

  /** The header among the rows above the first board: the first with a known name, if any has. */
  public static @Nullable Header find(List<Row> above, Shape shape, List<String> chosen) {
    List<Header> all =
        above.stream()
            .map(row -> new Header(row.line, row.texts().stream().map(Header::lower).toList()))
            .toList();
    return all.stream()
        .filter(
            row -> row.hasAll(chosen) || (row.namesEveryColumn(shape) && row.hasKnownName(shape)))
        .findFirst()
        .or(
            () ->
                all.stream()
                    .filter(row -> row.namesEveryColumn(shape) && row.looksLikeNames(shape))
                    .findFirst())
        .orElse(null);
  }

  /** The column, from 0, that the user gave by its name or its number. */
  public static int columnOf(String wanted, @Nullable Header header) throws FileFault {
    if (Tokens.isDigits(wanted)) {
      return Integer.parseInt(wanted) - 1;
    }
    int column = header == null ? -1 : header.names.indexOf(lower(wanted));
    if (column < 0) {
      throw new FileFault(
          new Fault(
              Fault.Kind.NO_BOARD,
              header == null ? null : header.line.place(),
              "no column is named '"
                  + wanted
                  + "'; give --columns "
                  + (header == null
                      ? "numbers, as the file has no header"
                      : "a name from this header, or a number")));
    }
    return column;
  }

  private static String lower(String name) {
    return name.toLowerCase(Locale.ROOT);
  }

  private boolean hasAll(List<String> chosen) {
    List<String> wanted =
        chosen.stream().filter(name -> !Tokens.isDigits(name)).map(Header::lower).toList();
    return !wanted.isEmpty() && names.containsAll(wanted);
  }

  /** An index column may go unnamed, as in the {@code ,puzzle,solution} that pandas writes. */
  private boolean namesEveryColumn(Shape shape) {
    return IntStream.rangeClosed(0, Collections.max(shape.boardColumns))
        .allMatch(
            column -> {
              String name = Columns.nameAt(names, column);
              return shape.boardColumns.contains(column)
                  ? Tokens.hasLetter(name)
                  : column == 0 || !name.isEmpty();
            });
  }

  /** Between spaces, {@code No solution} would pass for two names, so there it takes a puzzle's. */
  private boolean hasKnownName(Shape shape) {
    return shape.boardColumns.stream()
        .map(column -> Columns.nameAt(names, column))
        .anyMatch(name -> Names.isPuzzle(name) || (!shape.spaced && Names.isAnswer(name)));
  }

  /** Any names do for several columns, such as {@code start,end}, but not {@code a.txt,timeout}. */
  private boolean looksLikeNames(Shape shape) {
    List<Integer> named =
        IntStream.range(0, names.size())
            .filter(column -> !names.get(column).isEmpty())
            .boxed()
            .toList();
    return shape.typical.end > 1
        && named.size() > (shape.spaced ? 2 : 1)
        && named.stream().noneMatch(column -> looksLikeData(column, shape));
  }

  private boolean looksLikeData(int column, Shape shape) {
    String name = names.get(column);
    if (Tokens.isDigit(name.charAt(0))
        || Failures.isSpreadsheetError(name.toUpperCase(Locale.ROOT))) {
      return true;
    }
    if (shape.boardColumns.contains(column)) {
      return Failures.isNonAnswer(name);
    }
    // An id such as "puzzle 1" ends in a number, as does the one under it.
    String below = shape.typical.cell(column).text();
    return Tokens.isDigit(name.charAt(name.length() - 1))
        && Tokens.hasLetter(below)
        && Tokens.isDigit(below.charAt(below.length() - 1));
  }
}
