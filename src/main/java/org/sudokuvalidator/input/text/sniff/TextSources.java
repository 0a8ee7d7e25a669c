package org.sudokuvalidator.input.text.sniff;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.sudokuvalidator.input.board.Alphabet;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.FileFault;
import org.sudokuvalidator.input.board.Range;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.find.Sizes;
import org.sudokuvalidator.input.table.PackedBoards;
import org.sudokuvalidator.input.text.Layout;
import org.sudokuvalidator.input.text.LineSource;
import org.sudokuvalidator.input.text.Lines;
import org.sudokuvalidator.input.text.RangeLayout;
import org.sudokuvalidator.input.text.split.CsvSplitter;
import org.sudokuvalidator.input.words.Tokens;

/** The entry point of the text readers: detects the size, then the layout, and opens the source. */
public final class TextSources {
  /** Sizes are tried on this many lines, which hold two of the largest grids with their rules. */
  private static final int TRIAL_LINES = 110;

  private static final int LONGEST_TRIAL_LINE = 20_000;

  private TextSources() {}

  /** Opens the lines of a text file or of a sheet. */
  public static LineSource open(Lines lines, ReadOptions asked) throws FileFault, IOException {
    Range range = asked.range();
    if (range != null) {
      return new LineSource(lines, inRange(range, lines.head(), asked), () -> "");
    }
    List<Span> head = UniformHead.shortened(lines.head());
    Sizes.Trial trial = options -> boardsIn(head, options);
    Layout table = Sniffer.ofNamedTable(head, asked);
    if (table != null) {
      return new LineSource(lines, table, () -> Sizes.hint(asked, trial, Stream.empty()));
    }
    ReadOptions options = asked.autoSize() ? Sizes.choose(asked, trial) : asked;

    Supplier<String> hint =
        () -> fenceHint(head) + Sizes.hint(asked, trial, head.stream().map(Span::text));
    try {
      return new LineSource(lines, Sniffer.layoutOf(head, lines.endsInHead(), options), hint);
    } catch (FileFault e) {
      throw new FileFault(e.fault().advising(hint.get()));
    }
  }

  /**
   * Refuses a sheet of other data, such as students' marks, whose rows would be read as a damaged
   * board. Such a sheet is too narrow, or its rows with numbers hold mostly text that is not a
   * cell.
   */
  public static void requireSignOfBoard(List<Span> head, ReadOptions options) throws FileFault {
    CsvSplitter csv = new CsvSplitter(',');
    Predicate<Span> isCell = field -> options.alphabet().code(field.text()) != Alphabet.BAD;
    List<List<Span>> rows =
        head.stream()
            .limit(TRIAL_LINES)
            .map(line -> Objects.requireNonNullElse(csv.split(line), List.<Span>of()))
            .toList();
    List<Span> filled =
        rows.stream()
            .filter(row -> row.stream().anyMatch(field -> Tokens.isDigits(field.text())))
            .flatMap(List::stream)
            .filter(field -> !field.isEmpty())
            .toList();
    int width = rows.stream().mapToInt(List::size).max().orElse(0);
    boolean other =
        width > 1
            && (width < options.size() - 1
                || filled.stream().filter(isCell).count() * 2 < filled.size());
    Sizes.Trial trial = tried -> boardsIn(head, tried);
    if (other
        && Sniffer.ofNamedTable(head, options) == null
        && head.stream()
            .noneMatch(
                line ->
                    line.text().length() >= options.cells() / 2
                        && PackedBoards.any(line.text(), options.alphabet()))
        && trial.read(options.autoSize() ? Sizes.choose(options, trial) : options).stream()
            .allMatch(Board::isMalformed)) {
      throw new FileFault(
          LineSource.noBoard().advising(Sizes.hint(options, trial, head.stream().map(Span::text))));
    }
  }

  private static String fenceHint(List<Span> head) {
    return head.stream().anyMatch(line -> line.text().strip().equals("```json"))
        ? "; JSON in a code fence is read only if nothing else is in the file"
        : "";
  }

  private static List<Board> boardsIn(List<Span> head, ReadOptions options) {
    List<Span> sample =
        head.stream()
            .filter(line -> line.text().length() < LONGEST_TRIAL_LINE)
            .limit(TRIAL_LINES)
            .toList();
    int longest = sample.stream().mapToInt(line -> line.text().length()).max().orElse(0);
    boolean tooSmall =
        Math.min(sample.size(), longest + 1) < options.size() && longest < options.cells();
    // Skip a size or an alphabet that cannot fit, since each trial reads the whole sample.
    if (tooSmall || (!options.alphabet().hasUsualSymbols() && !holdsLetterCells(sample, options))) {
      return List.of();
    }
    try {
      List<Board> boards =
          Board.among(
              Sniffer.layoutOf(sample, true, options.choosing(ReadOptions.Chosen.NONE))
                  .read(sample));
      // Drop the last board, which the end of the sample may have cut off.
      return sample.size() < head.size() && boards.size() > 1
          ? boards.subList(0, boards.size() - 1)
          : boards;
    } catch (FileFault noBoard) {
      return List.of();
    }
  }

  /** Whether a sample has a row's worth of letters at least that are symbols. */
  private static boolean holdsLetterCells(List<Span> sample, ReadOptions options) {
    return sample.stream()
            .flatMapToInt(line -> line.text().chars())
            .filter(c -> c > '9' && options.alphabet().code((char) c) > 0)
            .count()
        >= options.size();
  }

  private static Layout inRange(Range range, List<Span> head, ReadOptions options) {
    char delimiter =
        Stream.of(',', ';', '\t')
            .max(
                Comparator.comparingLong(
                    candidate ->
                        head.stream()
                            .mapToLong(line -> Tokens.count(line.text(), candidate))
                            .sum()))
            .orElseThrow();
    Sizes.Trial trial =
        tried ->
            tried.size() == range.size()
                ? Board.among(new RangeLayout(tried, range, delimiter).read(head))
                : List.of();
    return new RangeLayout(
        options.autoSize() ? Sizes.choose(options, trial) : options, range, delimiter);
  }
}
