package org.sudokuvalidator.input.find;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.CellReader;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.Fault;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.rules.RegionMaps;
import org.sudokuvalidator.input.table.Found;
import org.sudokuvalidator.input.table.PackedBoards;
import org.sudokuvalidator.input.text.GridSniffer;
import org.sudokuvalidator.input.text.split.Decoration;
import org.sudokuvalidator.input.text.split.FlatBoards;
import org.sudokuvalidator.input.text.split.Marks;
import org.sudokuvalidator.input.text.split.Titles;
import org.sudokuvalidator.input.words.Failures;
import org.sudokuvalidator.input.words.Tokens;

/** Reads a text that is just a board, in any layout, with the exact faults of a damaged one. */
final class TextBoards {
  private static final Pattern ROW_BREAK =
      Pattern.compile("\\r\\n?|\\n|(?:\\\\r)?\\\\n|(?i)<br ?/?>|/");
  private static final Pattern FIGURE = Pattern.compile("\\d++[.,]\\d++|.*:.*");

  private static final Pattern MARKUP =
      Pattern.compile(
          "</?(?![bB][rR]>)[A-Za-z_]++>|`++|(?<![*\\d])\\*\\*(?=\\d)|(?<=\\d)\\*\\*(?![*\\d])");

  /** Even a 25x25 with a line for each cell is shorter. */
  private static final int LONGEST_BOARD = 64 * 1024;

  private static final Set<String> NOT_WORDS = Set.of("none", "null", "nan", "na");

  private final ReadOptions options;
  private final Alphabet alphabet;
  private final List<Board> boards = new ArrayList<>();
  private boolean prose;

  private TextBoards(ReadOptions options) {
    this.options = options;
    alphabet = options.alphabet();
  }

  /**
   * Finds what a text holds. For prose the board is only a guess, and {@link Prose} must search it.
   */
  static Found read(Span field, ReadOptions options) {
    String written = field.text();
    if (written.length() == options.cells()
        && PackedBoards.isPacked(written, options.alphabet())
        && !options.variants().hasMapBeside()) {
      return Found.of(Found.Holds.BOARD, CellReader.readPacked(field, options));
    }
    if (written.isBlank() || Failures.isEmptyAnswer(written)) {
      return Found.boardless(Found.Holds.NOTHING, field, options.cells());
    }
    if (isTooShort(written, options)) {
      return boardless(field, Found.Holds.OTHER, options);
    }
    if (options.variants().hasMapBeside()
        && RegionMaps.isMap(RegionMaps.labelsIn(field, options.size()), options.size())) {
      return Found.boardless(Found.Holds.MAP, field, options.cells());
    }
    if (written.length() > LONGEST_BOARD || hasSentence(written, options.alphabet())) {
      return Found.boardless(Found.Holds.PROSE, field, options.cells());
    }
    return new TextBoards(options)
        .readAnyLayout(
            written.length() > options.cells() ? withoutMarkup(field, options.size()) : field);
  }

  /**
   * Whether a text is under half a board long, as most ids and notes are. A tag such as {@code
   * <answer>} or a number such as {@code 5.3E+80} may stand for a board all the same.
   */
  static boolean isTooShort(String text, ReadOptions options) {
    return text.length() * 2 < options.cells() - 1
        && text.indexOf('<') < 0
        && !PackedBoards.mayBeRounded(text);
  }

  /** Whether two words follow each other, as in {@code Here is}, but not in {@code None None}. */
  static boolean hasSentence(String text, Alphabet alphabet) {
    int lastWordEnd = -2;
    for (int start = 0, end = 0; start < text.length(); start = end + 1) {
      end = start;
      while (end < text.length() && Character.isLetter(text.charAt(end))) {
        end++;
      }
      if (end - start > 1 && isWord(text.substring(start, end), alphabet)) {
        if (start == lastWordEnd + 1 && text.charAt(lastWordEnd) == ' ') {
          return true;
        }
        lastWordEnd = end;
      }
    }
    return false;
  }

  private static boolean isWord(String letters, Alphabet alphabet) {
    return !alphabet.areCells(letters) && !NOT_WORDS.contains(letters.toLowerCase(Locale.ROOT));
  }

  private Found readAnyLayout(Span text) {
    List<Span> packed = PackedBoards.in(text, alphabet);
    if (!packed.isEmpty()) {
      addPacked(text, packed);
    } else if (text.text().length() * 2 >= options.cells() && hasEnoughCells(text.text())) {
      Board clean = Prose.onlyCleanGrid(text, options);
      if (clean != null) {
        return Found.of(Found.Holds.BOARD, clean);
      }
      addSpread(text.split(ROW_BREAK));
    }
    return found(text, !packed.isEmpty());
  }

  private boolean hasEnoughCells(String text) {
    return text.chars().filter(c -> alphabet.isCell((char) c) || ",;|\t".indexOf(c) >= 0).count()
            * 2
        >= options.cells();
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

  /** Reads a list whose strings are rows. It counts as a board even if a row is lost or damaged. */
  static Found readRows(Span list, List<Span> rows, ReadOptions options) {
    TextBoards sniffer = new TextBoards(options);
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
    return sniffer.found(list, board);
  }

  private Found found(Span text, boolean surelyBoard) {
    if (boards.isEmpty()) {
      return boardless(text, prose ? Found.Holds.PROSE : Found.Holds.OTHER, options);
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
    return Found.of(
        prose ? Found.Holds.PROSE : shaped ? Found.Holds.BOARD : Found.Holds.CUT_OFF, only);
  }

  private static Found boardless(Span text, Found.Holds unlessCutOff, ReadOptions options) {
    Found.Holds holds =
        isCutOff(text.text(), options.alphabet()) ? Found.Holds.CUT_OFF : unlessCutOff;
    return Found.boardless(holds, text, options.cells());
  }

  /**
   * Whether a text is only cells, two rows' worth or more, and not a figure such as {@code 0.25}.
   */
  private static boolean isCutOff(String text, Alphabet alphabet) {
    if (text.length() < 2 * alphabet.size() || hasNonCell(text, alphabet)) {
      return false;
    }
    String cells = String.join("", Tokens.of(ROW_BREAK.matcher(text).replaceAll(" ")));
    return cells.length() >= 2 * alphabet.size()
        && alphabet.areCells(cells)
        && !FIGURE.matcher(text).matches();
  }

  /** Whether a character is no cell, separator or line break. This rules out most texts quickly. */
  private static boolean hasNonCell(String text, Alphabet alphabet) {
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (!alphabet.isCell(c) && !Tokens.separates(c) && "\\nrb<>/BR".indexOf(c) < 0) {
        return true;
      }
    }
    return false;
  }

  /** Around a packed board there may be words, or punctuation as in Excel's {@code ="530..."}. */
  private void addPacked(Span text, List<Span> packed) {
    String rest = text.text();
    for (Span board : packed) {
      rest = rest.replace(board.text(), " ");
    }
    prose = Tokens.hasWord(rest) && !rest.contains("://");
    if (!Tokens.hasLetter(rest) && rest.chars().anyMatch(c -> Character.isDigit(c) || c == '.')) {
      boards.add(PackedBoards.read(text, options));
      return;
    }
    packed.forEach(board -> boards.add(PackedBoards.read(board, options)));
    // A grid of rows in the same text counts as a second board.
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
        entries.stream().anyMatch(entry -> entry instanceof PassedOver part && part.isReported())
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
