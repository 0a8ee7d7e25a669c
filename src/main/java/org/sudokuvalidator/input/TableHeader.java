package org.sudokuvalidator.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the header of a list, and from it or from the options the role of each board column. */
final class TableHeader {
  private static final Set<String> PUZZLES =
      Set.of(
          "puzzle",
          "puzzles",
          "quiz",
          "quizzes",
          "question",
          "questions",
          "board",
          "boards",
          "grid",
          "grids",
          "sudoku",
          "sudokus");
  private static final Set<String> SOLUTIONS = Set.of("solution", "solutions", "answer", "answers");

  /** What a solver writes where its answer should be. */
  private static final Set<String> FAILURES =
      Set.of(
          "no",
          "not",
          "none",
          "null",
          "nan",
          "na",
          "n/a",
          "error",
          "fail",
          "failed",
          "false",
          "invalid",
          "impossible",
          "timeout",
          "unsat",
          "unsolved",
          "unsolvable");

  private final char delimiter;
  private final ReadOptions options;
  private final CsvSplitter csv;

  /** The column of each board on a typical line. */
  private final List<Integer> boardColumns = new ArrayList<>();

  private final Row typical;

  TableHeader(Line typical, List<Field> boards, char delimiter, ReadOptions options) {
    this.delimiter = delimiter;
    this.options = options;
    csv = new CsvSplitter(delimiter);
    List<Field> fields = fieldsOf(typical);
    for (Field board : boards) {
      int column = 0;
      while (column + 1 < fields.size() && fields.get(column + 1).offset() <= board.offset()) {
        column++;
      }
      boardColumns.add(column);
    }
    this.typical = new Row(typical, fields);
  }

  /** The header among the lines above the first board: the first with a known name, if any has. */
  @Nullable Line findAmong(List<Line> lines) {
    Line plausible = null;
    for (Line line : lines) {
      List<String> names = namesOn(line);
      if (hasChosenNames(names) || (namesEveryColumn(names) && hasKnownName(names))) {
        return line;
      }
      if (plausible == null && namesEveryColumn(names) && looksLikeNames(names)) {
        plausible = line;
      }
    }
    return plausible;
  }

  ListLayout.Columns columns(@Nullable Line header) throws FileFault {
    List<String> names = header == null ? List.of() : namesOn(header);
    if (!options.columns().isEmpty()) {
      List<Integer> chosen = new ArrayList<>();
      for (String wanted : options.columns()) {
        chosen.add(columnOf(wanted, names, header));
      }
      return new ListLayout.Columns(chosen.size(), 0, chosen);
    }
    List<Integer> columns = new ArrayList<>(boardColumns);
    // A column that the header promises counts even where no line has a board in it.
    for (int column = 0; column < names.size(); column++) {
      if (!columns.contains(column) && SOLUTIONS.contains(names.get(column))) {
        columns.add(column);
      }
    }
    int puzzle = puzzleColumn(columns, names);
    if (puzzle >= 0 && !columns.contains(puzzle)) {
      columns.add(puzzle);
    }
    columns.sort(null);
    if (options.puzzlesOnly() && columns.size() > 1) {
      return new ListLayout.Columns(1, 0, List.of(puzzle < 0 ? columns.get(0) : puzzle));
    }
    return new ListLayout.Columns(columns.size(), columns.indexOf(puzzle), List.of());
  }

  /** The first board column that is no solution; if a header names solutions, the one it names. */
  private static int puzzleColumn(List<Integer> columns, List<String> names) {
    int unnamed = -1;
    int named = -1;
    boolean anySolution = false;
    for (int column : columns) {
      String name = nameAt(names, column);
      anySolution |= SOLUTIONS.contains(name);
      named = named < 0 && PUZZLES.contains(name) ? column : named;
      unnamed = unnamed < 0 && !SOLUTIONS.contains(name) ? column : unnamed;
    }
    for (int column = 0; column < names.size() && unnamed < 0 && named < 0; column++) {
      named = PUZZLES.contains(names.get(column)) ? column : -1;
    }
    return anySolution && named >= 0 ? named : unnamed;
  }

  private static int columnOf(String wanted, List<String> names, @Nullable Line header)
      throws FileFault {
    if (Tokens.isDigits(wanted)) {
      return Integer.parseInt(wanted) - 1;
    }
    int column = names.indexOf(wanted.toLowerCase(Locale.ROOT));
    if (column < 0) {
      throw new FileFault(
          Fault.Kind.NO_BOARD,
          header == null ? null : header.at(0),
          "no column is named '"
              + wanted
              + "'; give --columns "
              + (header == null
                  ? "numbers, as the file has no header"
                  : "a name from this header, or a number"));
    }
    return column;
  }

  private boolean hasChosenNames(List<String> names) {
    boolean any = false;
    for (String wanted : options.columns()) {
      if (!Tokens.isDigits(wanted)) {
        if (!names.contains(wanted.toLowerCase(Locale.ROOT))) {
          return false;
        }
        any = true;
      }
    }
    return any;
  }

  /** A table's index column may go unnamed, as pandas writes it. */
  private boolean namesEveryColumn(List<String> names) {
    for (int column = 0; column <= boardColumns.get(boardColumns.size() - 1); column++) {
      String name = nameAt(names, column);
      if (boardColumns.contains(column) ? !Tokens.hasLetter(name) : name.isEmpty() && column > 0) {
        return false;
      }
    }
    return true;
  }

  /** Between spaces, "No solution" would pass for two names, so there it takes a puzzle's. */
  private boolean hasKnownName(List<String> names) {
    for (int column : boardColumns) {
      String name = nameAt(names, column);
      if (PUZZLES.contains(name) || (delimiter != ' ' && SOLUTIONS.contains(name))) {
        return true;
      }
    }
    return false;
  }

  /** Names of its own do for a header of several columns, unless they look like damaged data. */
  private boolean looksLikeNames(List<String> names) {
    int count = 0;
    for (int column = 0; column < names.size(); column++) {
      String name = names.get(column);
      if (!name.isEmpty() && looksLikeData(name, column)) {
        return false;
      }
      count += name.isEmpty() ? 0 : 1;
    }
    return typical.end > 1 && count > (delimiter == ' ' ? 2 : 1);
  }

  private boolean looksLikeData(String name, int column) {
    if (Tokens.isDigit(name.charAt(0))
        || Comments.isSpreadsheetError(name.toUpperCase(Locale.ROOT))) {
      return true;
    }
    if (boardColumns.contains(column)) {
      Tokens words = new Tokens(name);
      return words.advance() && FAILURES.contains(words.text());
    }
    // An id such as "puzzle 1" ends in a number, as does the one under it.
    String below = typical.cell(column).text();
    return Tokens.isDigit(name.charAt(name.length() - 1))
        && Tokens.hasLetter(below)
        && Tokens.isDigit(below.charAt(below.length() - 1));
  }

  private List<String> namesOn(Line line) {
    List<String> names = new ArrayList<>();
    for (Field field : fieldsOf(line)) {
      names.add(field.text().toLowerCase(Locale.ROOT));
    }
    return names;
  }

  private List<Field> fieldsOf(Line line) {
    if (line.text().indexOf(delimiter) < 0 && delimiter != ' ') {
      return List.of(Field.trimmed(line.text(), 0));
    }
    List<Field> fields = csv.split(line.text(), 0);
    return fields == null ? List.of() : fields;
  }

  private static String nameAt(List<String> names, int column) {
    return column < names.size() ? names.get(column) : "";
  }
}
