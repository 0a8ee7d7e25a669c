package org.sudokuvalidator.input.text;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.LineLayout;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.bytes.Blocks;
import org.sudokuvalidator.input.lexer.PackedBoards;
import org.sudokuvalidator.input.lines.Line;
import org.sudokuvalidator.input.lines.Lines;
import org.sudokuvalidator.input.places.Span;
import org.sudokuvalidator.input.records.Field;
import org.sudokuvalidator.input.records.FieldReader;
import org.sudokuvalidator.input.records.OwnRules;
import org.sudokuvalidator.input.records.Schema;
import org.sudokuvalidator.input.records.Value;
import org.sudokuvalidator.input.words.Failures;
import org.sudokuvalidator.input.words.Tokens;
import org.sudokuvalidator.input.words.Vocabulary;

/**
 * Tells from its first lines whether a text is a table. It is one if it has a header, or several
 * boards on most lines, or is a long plain list. Any other text is a sequence.
 */
final class TableSniffer {
  private static final char[] DELIMITERS = {',', ';', '\t', '|'};

  /** So many untitled boards of one kind show that a list has no pairs. */
  private static final int PLAIN_LIST = 1000;

  private final Lines lines;
  private final FieldReader reader;
  private final ReadOptions options;

  /**
   * One of the first records.
   *
   * @param index that of its first line
   * @param boards the indexes of its fields that hold a board or a region map
   */
  private record Sample(int index, Span line, List<Value> fields, List<Integer> boards) {
    /** Whether it has several boards or a quoted field of several lines, as no sequence does. */
    boolean needsTable() {
      return boards.size() > 1 || fields.stream().anyMatch(TableSniffer::spansLines);
    }

    long filledFields() {
      return texts().stream().filter(text -> !text.isEmpty()).count();
    }

    boolean reportsFailure() {
      return Failures.areReported(line.text());
    }

    List<String> texts() {
      return fields.stream().map(field -> field.text().text()).toList();
    }
  }

  TableSniffer(Lines lines, FieldReader reader, ReadOptions options) {
    this.lines = lines;
    this.reader = reader;
    this.options = options;
  }

  /** The table, or null if the text is none. */
  @Nullable Table table() {
    Line first = lines.peek(0);
    if (first == null || !hasLongField()) {
      return null;
    }
    if (first.cells() != null) {
      return tableOf(new Cutter(',', options.alphabet()));
    }
    for (char delimiter : delimitersToTry(first)) {
      Table table = tableOf(new Cutter(delimiter, options.alphabet()));
      if (table != null) {
        return table;
      }
    }
    return null;
  }

  /**
   * The delimiters that the text has, in the order to try them. Those on the first line come first,
   * so that the header {@code reply;puzzle} outweighs the commas in the replies.
   */
  private Set<Character> delimitersToTry(Line first) {
    Set<Character> found = new LinkedHashSet<>();
    for (String text : List.of(first.text().text(), lines.sample(4096))) {
      for (char delimiter : DELIMITERS) {
        if (text.indexOf(delimiter) >= 0) {
          found.add(delimiter);
        }
      }
    }
    found.add(LineLayout.WORDS);
    return found;
  }

  /**
   * A text of only cells and delimiters has no header and no board in a field, and is the most
   * common.
   */
  private boolean hasLongField() {
    Line line = lines.peek(0);
    for (int index = 1; line != null && index < 2 * Schema.SAMPLE; line = lines.peek(index++)) {
      String text = line.text().text();
      int length = 0;
      for (int at = 0; at < text.length(); at++) {
        length = text.charAt(at) == ',' || text.charAt(at) == ';' ? 0 : length + 1;
        if (length > 2) {
          return true;
        }
      }
    }
    return false;
  }

  private @Nullable Table tableOf(Cutter cutter) {
    List<Sample> samples = sample(cutter);
    int first = 0;
    while (first < samples.size() && samples.get(first).boards.isEmpty()) {
      first++;
    }
    if (first == samples.size()) {
      return null;
    }
    List<Sample> above = samples.subList(0, first);
    List<Sample> records = samples.subList(first, samples.size());
    boolean lastResort =
        cutter.delimiter == LineLayout.WORDS
            || Objects.requireNonNull(lines.peek(0)).cells() != null;
    if (!lastResort
        && !holdsForHalf(records, record -> record.fields.size() > 1)
        && above.stream().noneMatch(this::namesOnlyBoards)) {
      return null;
    }
    boolean paired = holdsForHalf(records, Sample::needsTable);
    Sample header = headerAmong(above, records, cutter.delimiter == LineLayout.WORDS && !paired);
    if (header != null) {
      return new Table(cutter, header.index + 1, header.texts());
    }
    boolean numbered = options.chosen().labels().stream().anyMatch(Tokens::isDigits);
    if (!paired && !numbered && !isPlainList(cutter, above, records.get(0))) {
      return null;
    }
    Sample start = firstRecord(above, records.get(0), paired && !lastResort);
    // Up to a thousand lines were read ahead. Once given back, they can be checked in blocks.
    lines.putBack();
    return new Table(cutter, start.index, List.of());
  }

  /** Above the first board, only a failure or a line with as many fields is a record. */
  private static Sample firstRecord(List<Sample> above, Sample firstBoard, boolean widthCounts) {
    int width = firstBoard.fields.size();
    return above.stream()
        .filter(line -> line.reportsFailure() || (widthCounts && line.filledFields() == width))
        .findFirst()
        .orElse(firstBoard);
  }

  private static boolean holdsForHalf(List<Sample> records, Predicate<Sample> test) {
    return records.stream().filter(test).count() * 2 >= records.size();
  }

  private static boolean spansLines(Value field) {
    return field.text().text().indexOf('\n') >= 0;
  }

  /**
   * The first records. A line with a broken quote is kept only if it holds a board, so that it is
   * never taken for the header.
   */
  private List<Sample> sample(Cutter cutter) {
    Predicate<Line> startsRecord = line -> !cutter.skips(line) && !isTooLong(line.text().text());
    List<Sample> samples = new ArrayList<>();
    boolean cutsAnyBoard = false;
    for (Cutter.TableRow row : cutter.sample(lines, startsRecord, Blocks.LONGEST_RECORD / 4)) {
      Sample sample = sampleOf(row);
      cutsAnyBoard |= !row.hasBrokenQuote() && !sample.boards.isEmpty();
      if (!row.hasBrokenQuote() || !sample.boards.isEmpty()) {
        samples.add(sample);
      }
    }
    // Lines such as ["53..7...", "534..."] all have broken quotes at their commas, and are no CSV.
    return cutsAnyBoard ? samples : List.of();
  }

  /** Only a quoted reply can make a record longer than a line among grids may be. */
  private static boolean isTooLong(String line) {
    return line.length() > GridsReader.LONGEST_LINE && !line.contains("\"");
  }

  private Sample sampleOf(Cutter.TableRow record) {
    List<Value> fields = record.fields();
    List<Integer> boards = new ArrayList<>(2);
    for (int column = 0; column < fields.size(); column++) {
      Value field = fields.get(column);
      if (reader.survey(field).hasBoard() || OwnRules.areIn(Field.unnamed(0, field), options)) {
        boards.add(column);
      }
    }
    long index = record.first().number() - Objects.requireNonNull(lines.peek(0)).number();
    return new Sample((int) index, record.first().text(), fields, boards);
  }

  /**
   * The line with the most known names; or else the line above the first board, if it could be one.
   */
  private @Nullable Sample headerAmong(
      List<Sample> above, List<Sample> records, boolean oneColumn) {
    Sample best = null;
    for (Sample line : above) {
      int known = knownNames(line);
      boolean fits =
          (oneColumn || line.fields.size() == 1)
              ? headsList(line, records)
              : headsColumns(line, records.get(0), known > 0);
      boolean better =
          best == null
              ? known > 0 || line.index == above.get(above.size() - 1).index
              : known > knownNames(best);
      best = fits && better ? line : best;
    }
    return best;
  }

  private int knownNames(Sample line) {
    return (int) line.texts().stream().filter(this::isKnownName).count();
  }

  private boolean isKnownName(String name) {
    return options.chosen().labels().stream().anyMatch(name::equalsIgnoreCase)
        || (isName(name)
            && Vocabulary.isKnown(name)
            && Vocabulary.words(name).size() <= 3
            && !Failures.isNonAnswer(name));
  }

  private static boolean isName(String text) {
    return Tokens.hasLetter(text)
        && !Tokens.isDigit(text.charAt(0))
        && text.indexOf(':') < 0
        && !Failures.isSpreadsheetError(text);
  }

  private boolean namesOnlyBoards(Sample line) {
    return line.fields.size() > 1 && knownNames(line) == line.fields.size();
  }

  /**
   * Whether a line names the columns of a record, as {@code id,start} does and {@code
   * a.txt,timeout} does not.
   */
  private boolean headsColumns(Sample line, Sample record, boolean known) {
    if (isSentenceOfFailure(line) || !hasWidthOfHeader(line, record, known)) {
      return false;
    }
    List<String> names = line.texts();
    for (int column : record.boards) {
      String name = column < names.size() ? names.get(column) : "";
      if (!(known ? Tokens.hasLetter(name) : mayNameBoard(name, record.fields.get(column)))) {
        return false;
      }
    }
    String first = names.get(0);
    // pandas leaves its index without a name, as in ",puzzle".
    int fewestNames = first.isEmpty() && known ? 1 : 2;
    return line.filledFields() >= fewestNames
        && !Tokens.isDigits(first)
        && (known || !(isLikeId(first, record) || line.reportsFailure()));
  }

  /** Such as {@code no solution found}, cut at its spaces. */
  private static boolean isSentenceOfFailure(Sample line) {
    String text = line.line.text();
    return line.fields.size() == Tokens.of(text).size()
        && text.contains(" ")
        && line.reportsFailure();
  }

  /** Known names are a header even over a record that has lost a field. */
  private boolean hasWidthOfHeader(Sample line, Sample record, boolean known) {
    int names = line.fields.size();
    int fields = record.fields.size();
    return names == fields || (known && (namesOnlyBoards(line) || (names > fields && fields > 1)));
  }

  /** Whether a word that is not known, such as {@code start}, may name a field with a board. */
  private boolean mayNameBoard(String name, Value field) {
    // In a log, the text between two commas may hold a board among its words.
    boolean likeLog = name.contains(" ") && !reader.survey(field).isBoard() && !spansLines(field);
    return !likeLog && isName(name) && !Failures.isNonAnswer(name);
  }

  /** Such as {@code 1a}, or {@code run1} over a record that starts with {@code run2}. */
  private static boolean isLikeId(String name, Sample record) {
    return !name.isEmpty()
        && (Tokens.isDigit(name.charAt(0))
            || Tokens.withoutNumbers(name).equals(Tokens.withoutNumbers(record.texts().get(0))));
  }

  /**
   * Whether a line such as {@code solution} is over a list of answers, and no title among others.
   */
  private boolean headsList(Sample line, List<Sample> records) {
    String name = Tokens.unpadded(line.line.text());
    boolean named =
        options.chosen().labels().size() == 1
            && options.chosen().labels().get(0).equalsIgnoreCase(name);
    boolean namesAnswers =
        isKnownName(name) && !name.contains(" ") && Vocabulary.ofName(name).isAnswer();
    return (named || namesAnswers) && records.stream().allMatch(record -> isOfList(record, name));
  }

  /** A list has bare boards, failures and its header again, but no title such as {@code Puzzle}. */
  private boolean isOfList(Sample record, String header) {
    if (!record.boards.isEmpty()) {
      return record.fields.size() == 1;
    }
    return record.line.text().equalsIgnoreCase(header)
        || knownNames(record) == 0
        || record.reportsFailure();
  }

  private boolean isPlainList(Cutter cutter, List<Sample> above, Sample first) {
    Board board = reader.survey(first.fields.get(first.boards.get(0))).plain();
    if (board == null
        || options.chosen().namesBoards()
        || (options.autoSize() && !options.chosen().givens())) {
      return false;
    }
    // Words above a list of full boards may be a failed answer, which the sequence decides.
    if (board.isFull() && above.stream().anyMatch(line -> !Tokens.isDigits(line.line.text()))) {
      return false;
    }
    int boards = 0;
    for (int index = first.index; boards < PLAIN_LIST; index++) {
      Line line = lines.peek(index);
      if (line != null && isUntitled(line.text(), board.isFull())) {
        boards++;
      } else if (line == null || index > Cutter.MOST_LINES || !cutter.skips(line)) {
        return false;
      }
    }
    return true;
  }

  /** Whether a line has one board, full or not as the first is, and no word beside it. */
  private boolean isUntitled(Span line, boolean full) {
    String text = line.text();
    List<Span> boards =
        text.length() == options.cells() ? List.of(line) : PackedBoards.in(line, options.shape());
    if (boards.size() != 1) {
      return false;
    }
    String cells = boards.get(0).text();

    // Under --givens every untitled board is an answer, finished or not.
    boolean alike =
        options.alphabet().areCells(cells)
            ? options.chosen().givens() || full == options.alphabet().areValues(cells)
            : cells.indexOf(' ') < 0;
    return alike
        && (cells.length() == text.length()
            || Tokens.of(text.replace(cells, " ")).stream().noneMatch(TableSniffer::isWord));
  }

  private static boolean isWord(String token) {
    return Tokens.hasWord(token) && token.chars().noneMatch(Character::isDigit);
  }
}
