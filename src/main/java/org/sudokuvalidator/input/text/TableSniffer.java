package org.sudokuvalidator.input.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.LineLayout;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.bytes.Blocks;
import org.sudokuvalidator.input.lexer.PackedBoards;
import org.sudokuvalidator.input.lines.Delimited;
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
  private static final String DELIMITERS = ",;\t|" + LineLayout.WORDS;

  /** So many untitled boards of one kind show that a list has no pairs. */
  private static final int PLAIN_LIST = 1000;

  /** Comments and empty lines are looked past, but not without end. */
  private static final int MOST_LINES = 100_000;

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
    String top = lines.sample(4096);
    for (char delimiter : first.cells() != null ? new char[] {','} : DELIMITERS.toCharArray()) {
      Table table =
          delimiter == LineLayout.WORDS || first.cells() != null || top.indexOf(delimiter) >= 0
              ? tableOf(new Cutter(delimiter, options.alphabet()))
              : null;
      if (table != null) {
        return table;
      }
    }
    return null;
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
        && records.stream().filter(record -> record.fields.size() > 1).count() * 2 < records.size()
        && above.stream().noneMatch(this::namesOnlyBoards)) {
      return null;
    }
    boolean paired =
        records.stream()
                    .filter(
                        record ->
                            record.boards.size() > 1
                                || record.fields.stream().anyMatch(TableSniffer::spansLines))
                    .count()
                * 2
            >= records.size();
    Sample header = headerAmong(above, records, cutter.delimiter == LineLayout.WORDS && !paired);
    if (header != null) {
      return new Table(cutter.delimiter, header.index + 1, header.texts());
    }
    boolean numbered = options.chosen().labels().stream().anyMatch(Tokens::isDigits);
    if (!paired && !numbered && !isPlainList(cutter, above, records.get(0))) {
      return null;
    }
    // Above the first board, only a failure or a line with as many fields is a record.
    int width = records.get(0).fields.size();
    Sample start =
        above.stream()
            .filter(
                line ->
                    Failures.areReported(line.line.text())
                        || (paired
                            && !lastResort
                            && line.texts().stream().filter(text -> !text.isEmpty()).count()
                                == width))
            .findFirst()
            .orElse(records.get(0));
    return new Table(cutter.delimiter, start.index, List.of());
  }

  private static boolean spansLines(Value field) {
    return field.text().text().indexOf('\n') >= 0;
  }

  private List<Sample> sample(Cutter cutter) {
    List<Sample> samples = new ArrayList<>();
    long characters = 0;
    int index = 0;
    for (Line line = lines.peek(0);
        line != null
            && samples.size() < Schema.SAMPLE
            && index < MOST_LINES
            && characters < Blocks.LONGEST_RECORD / 4;
        line = lines.peek(index)) {
      int taken = 1;
      try {
        if (!cutter.skips(line)
            && (line.text().text().length() <= GridsReader.LONGEST_LINE
                || line.text().text().contains("\""))) {
          Delimited.Fields record = cutter.cut(lines, index);
          samples.add(sampleOf(index, line.text(), record.all()));
          characters += record.all().stream().mapToLong(field -> field.text().length()).sum();
          taken = record.lines();
        }
      } catch (FileFault brokenQuote) {
        characters += line.text().text().length();
      }
      index += taken;
    }
    return samples;
  }

  private Sample sampleOf(int index, Span line, List<Span> cells) {
    List<Value> fields = cells.stream().map(Value::of).toList();
    List<Integer> boards = new ArrayList<>(2);
    for (int column = 0; column < fields.size(); column++) {
      Value field = fields.get(column);
      if (reader.survey(field).hasBoard() || OwnRules.areIn(Field.unnamed(0, field), options)) {
        boards.add(column);
      }
    }
    return new Sample(index, line, fields, boards);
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
    List<String> names = line.texts();
    List<String> below = record.texts();
    if (line.fields.size() == Tokens.of(line.line.text()).size()
        && line.line.text().contains(" ")
        && Failures.areReported(line.line.text())) {
      return false;
    }
    if (names.size() != below.size()
        && !(known
            && (namesOnlyBoards(line) || (names.size() > below.size() && below.size() > 1)))) {
      return false;
    }
    for (int column : record.boards) {
      String name = column < names.size() ? names.get(column) : "";
      // In a log, the text between two commas may hold a board among its words.
      boolean likeLog =
          !reader.survey(record.fields.get(column)).isBoard()
              && !spansLines(record.fields.get(column))
              && !known
              && name.contains(" ");
      if (likeLog
          || !(known ? Tokens.hasLetter(name) : isName(name) && !Failures.isNonAnswer(name))) {
        return false;
      }
    }
    boolean isData =
        !names.get(0).isEmpty()
            && (Tokens.isDigit(names.get(0).charAt(0))
                || Tokens.withoutNumbers(names.get(0)).equals(Tokens.withoutNumbers(below.get(0))));
    return names.stream().filter(name -> !name.isEmpty()).count()
            > (names.get(0).isEmpty() && known ? 0 : 1)
        && !Tokens.isDigits(names.get(0))
        && (known || (!isData && !Failures.areReported(line.line.text())));
  }

  /**
   * Whether a line such as {@code solution} is over a list of answers, and no title among others.
   */
  private boolean headsList(Sample line, List<Sample> records) {
    String name = Tokens.unpadded(line.line.text());
    boolean named =
        options.chosen().labels().size() == 1
            && options.chosen().labels().get(0).equalsIgnoreCase(name);
    return (named
            || (isKnownName(name) && !name.contains(" ") && Vocabulary.ofName(name).isAnswer()))
        && records.stream()
            .allMatch(
                record ->
                    record.boards.isEmpty()
                        ? record.line.text().equalsIgnoreCase(name)
                            || knownNames(record) == 0
                            || Failures.areReported(record.line.text())
                        : record.fields.size() == 1);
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
      } else if (line == null || index > MOST_LINES || !cutter.skips(line)) {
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
    int lowest = 1;
    for (int at = 0; at < cells.length(); at++) {
      lowest = Math.min(lowest, options.alphabet().code(cells.charAt(at)));
    }
    // Under --givens every untitled board is an answer, finished or not.
    boolean alike =
        lowest == Alphabet.BAD
            ? cells.indexOf(' ') < 0
            : options.chosen().givens() || full == (lowest > 0);
    return alike
        && (cells.length() == text.length()
            || Tokens.of(text.replace(cells, " ")).stream().noneMatch(TableSniffer::isWord));
  }

  private static boolean isWord(String token) {
    return Tokens.hasWord(token) && token.chars().noneMatch(Character::isDigit);
  }
}
