package org.sudokuvalidator.input.text.sniff;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.table.Field;
import org.sudokuvalidator.input.table.PackedBoards;
import org.sudokuvalidator.input.text.split.Decoration;
import org.sudokuvalidator.input.text.split.FlatBoards;
import org.sudokuvalidator.input.text.split.Titles;
import org.sudokuvalidator.input.words.Failures;
import org.sudokuvalidator.input.words.Tokens;

/** Finds what one field of a record holds: a board in any layout, with prose around it or not. */
public final class FieldSniffer {
  private static final Pattern ROW_BREAK =
      Pattern.compile("\\r\\n?|\\n|(?:\\\\r)?\\\\n|(?i)<br ?/?>|/");
  private static final Pattern FIGURE = Pattern.compile("\\d++[.,]\\d++|.*:.*");

  private static final Pattern MARKUP =
      Pattern.compile(
          "</?(?![bB][rR]>)[A-Za-z_]++>|`++|(?<![*\\d])\\*\\*(?=\\d)|(?<=\\d)\\*\\*(?![*\\d])");
  private static final Pattern SENTENCE =
      Pattern.compile("(?i)\\b(?!none|null|nan|na\\b|xx)\\p{L}{2,}+ \\p{L}{2}");

  private final ReadOptions options;
  private final Alphabet alphabet;
  private final List<Board> boards = new ArrayList<>();
  private boolean prose;

  private FieldSniffer(ReadOptions options) {
    this.options = options;
    alphabet = options.alphabet();
  }

  public static Field read(int column, Span field, ReadOptions options) {
    Span text =
        field.text().length() > options.cells() ? withoutMarkup(field, options.size()) : field;
    String written = text.text();
    if (written.length() == options.cells()
        && PackedBoards.isBoard(written, options.alphabet())
        && new Tokens(written).isWhole()) {
      return new Field(column, text, Field.Holds.BOARD, () -> PackedBoards.read(text, options));
    }
    FieldSniffer sniffer = new FieldSniffer(options);
    List<Span> packed = PackedBoards.in(text, options.alphabet());
    if (!packed.isEmpty()) {
      sniffer.addPacked(text, packed);
    } else if (written
                .chars()
                .filter(c -> options.alphabet().isCell((char) c) || ",;|\t".indexOf(c) >= 0)
                .count()
            * 2
        >= options.cells()) {
      sniffer.addSpread(text.split(ROW_BREAK));
    }
    return sniffer.field(column, text, !packed.isEmpty());
  }

  /** Puts spaces for the tags, backticks and bold that a model writes around its answer. */
  private static Span withoutMarkup(Span field, int size) {
    int stars = Tokens.count(field.text(), '*');
    if (stars == 0 && !field.text().contains("<") && !field.text().contains("`")) {
      return field;
    }
    boolean starsAreBlanks = stars >= size;
    return field.withText(
        MARKUP
            .matcher(field.text())
            .replaceAll(
                found ->
                    starsAreBlanks && found.group().equals("**")
                        ? "**"
                        : " ".repeat(found.group().length())));
  }

  /** For a list whose strings are rows. Even with a row lost or damaged, it is a board. */
  public static Field readRows(Span list, List<Span> rows, ReadOptions options) {
    FieldSniffer sniffer = new FieldSniffer(options);
    sniffer.addSpread(rows);
    boolean board =
        rows.size() * 2 > options.size()
            && sniffer.boards.stream()
                .allMatch(
                    one ->
                        one.isMostlyCells(options.size())
                            && one.faults().stream()
                                        .filter(fault -> fault.kind() == Fault.Kind.ROW_LENGTH)
                                        .count()
                                    * 2
                                < rows.size());
    sniffer.prose = false;
    return sniffer.field(0, list, board);
  }

  public static boolean mayBeRow(Span text, ReadOptions options) {
    return Titles.mayBeRow(text.text(), options.alphabet());
  }

  private Field field(int column, Span text, boolean surelyBoard) {
    if (boards.isEmpty()) {
      return Field.boardless(column, text, holdsWithoutBoard(text.text()), options.cells());
    }
    boolean shaped =
        surelyBoard || boards.stream().anyMatch(board -> board.hasShapeOfOne(options.size()));
    Board only =
        boards.size() == 1
            ? boards.get(0).called("")
            : Board.malformed(
                Fault.Kind.BOARD_LENGTH,
                text.place(),
                "this field holds "
                    + boards.size()
                    + " boards or parts of boards; leave just one in it");
    return new Field(
        column,
        text,
        !shaped ? Field.Holds.FAILURE : prose ? Field.Holds.PROSE : Field.Holds.BOARD,
        () -> only);
  }

  /** Two rows' worth of cells and nothing else, unless they are a figure such as a time. */
  private boolean isCutOff(String text) {
    // Most prose fails at its first letter.
    if (text.length() < 2 * options.size()
        || (Character.isLetter(text.charAt(0)) && !alphabet.isCell(text.charAt(0)))) {
      return false;
    }
    String cells = String.join("", Tokens.of(ROW_BREAK.matcher(text).replaceAll(" ")));
    return cells.length() >= 2 * options.size()
        && alphabet.areCells(cells)
        && !FIGURE.matcher(text).matches();
  }

  private Field.Holds holdsWithoutBoard(String text) {
    if (text.isBlank() || Failures.isEmptyAnswer(text)) {
      return Field.Holds.NOTHING;
    }
    return isCutOff(text)
            || (Tokens.hasLetter(text)
                && (Failures.areReported(text) || Failures.isSpreadsheetError(text)))
        ? Field.Holds.FAILURE
        : Field.Holds.OTHER;
  }

  /** Around a packed board there may be words, or punctuation as in Excel's {@code ="530..."}. */
  private void addPacked(Span text, List<Span> packed) {
    String rest = text.text();
    for (Span board : packed) {
      rest = rest.replace(board.text(), " ");
    }
    prose = (Tokens.hasWord(rest) || SENTENCE.matcher(rest).find()) && !rest.contains("://");
    if (!Tokens.hasLetter(rest) && rest.chars().anyMatch(c -> Character.isDigit(c) || c == '.')) {
      boards.add(PackedBoards.read(text, options));
      return;
    }
    for (Span board : packed) {
      boolean endsSentence =
          prose && board.text().length() == options.cells() + 1 && board.text().endsWith(".");
      boards.add(PackedBoards.read(endsSentence ? board.part(0, options.cells()) : board, options));
    }
    // A grid beside it would be a second board.
    text.split(ROW_BREAK).stream()
        .filter(
            line ->
                !PackedBoards.any(line.text(), alphabet) && Titles.mayBeRow(line.text(), alphabet))
        .skip(options.size() - 1L)
        .limit(1)
        .forEach(line -> boards.add(PackedBoards.read(line, options)));
  }

  private void addSpread(List<Span> written) {
    List<Span> lines = new ArrayList<>();
    for (Span line : written) {
      char flat = FlatBoards.delimiterOf(line.text(), options.size());
      List<Span> rows = rowsOn(line);
      if (rows.isEmpty() && flat != 0) {
        boards.add(new FlatBoards(flat, options).read(line, false));
        prose |= Tokens.hasWord(line.text().replaceAll("(?i)none|null|nan|array|dtype=\\w+", ""));
      } else if (alphabet.hasUsualSymbols()
          && options.size() <= 9
          && SENTENCE.matcher(line.text()).find()) {
        // "Row 1 is missing 1, 2, 4, 6, 8" would be a damaged row in a file, but is prose here.
        lines.add(line.withText("words"));
      } else {
        lines.addAll(rows.isEmpty() ? List.of(line) : rows);
      }
    }
    Marks marks = new Marks(alphabet);
    List<Span> rows =
        lines.stream()
            .filter(line -> !Decoration.is(line.text()) && Titles.mayBeRow(line.text(), alphabet))
            .toList();
    rows.forEach(row -> marks.addRow(row.text()));
    List<Entry> entries =
        rows.size() < 2
            ? List.of()
            : new GridSniffer(lines, options).layout(rows, marks.inUse()).read(lines);
    boards.addAll(Board.among(entries));
    prose |=
        entries.stream().anyMatch(entry -> entry instanceof PassedOver part && part.isSaid())
            || (rows.size() < 2 && lines.stream().anyMatch(line -> !Decoration.is(line.text())));
  }

  /** The rows of a line such as {@code 530070000 600195000 ...}; none unless there are just N. */
  private List<Span> rowsOn(Span line) {
    if (line.text().length() < options.cells() || Tokens.count(line.text(), '[') > 1) {
      return List.of();
    }
    Span bare = line.withText(Tokens.withoutBrackets(line.text()));
    return Stream.of(";", ",", "\\|", " ")
        .map(
            joint ->
                bare.split(Pattern.compile(joint)).stream()
                    .filter(part -> !part.text().isBlank())
                    .toList())
        .filter(
            parts ->
                parts.size() == options.size()
                    && parts.stream().allMatch(part -> Titles.mayBeRow(part.text(), alphabet)))
        .findFirst()
        .orElse(List.of());
  }
}
