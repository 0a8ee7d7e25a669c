package org.sudokuvalidator.input.text.sniff;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sudokuvalidator.input.board.Board;
import org.sudokuvalidator.input.board.Entry;
import org.sudokuvalidator.input.board.PassedOver;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Role;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.grid.GridConventions;
import org.sudokuvalidator.input.pairs.Pairs;
import org.sudokuvalidator.input.text.GridLayout;
import org.sudokuvalidator.input.words.Tokens;

/** Reads the head of a grid once, with every doubtful line as a title, to see how titles repeat. */
final class ConventionSniffer {
  private static final Pattern NUMBER = Pattern.compile("\\d{1,18}");

  /** The titles above each board, and last those below the last board. */
  private final List<List<String>> titles = new ArrayList<>();

  private final int boards;

  private ConventionSniffer(List<Entry> outline) {
    titles.add(new ArrayList<>());
    for (Entry entry : outline) {
      if (entry instanceof Board) {
        titles.add(new ArrayList<>());
      } else if (entry instanceof PassedOver part && part.isReported()) {
        titles.get(titles.size() - 1).add(part.text());
      }
    }
    boards = titles.size() - 1;
  }

  static GridLayout withConventionsOf(List<Span> head, GridLayout draft) {
    ReadOptions options = draft.options();
    // The user named the labels to check, so other lines of a log are titles, not failed answers.
    // "--field 1" names no label: it picks the first column, which a lone board is.
    if (options.chosen().namesBoards() && !options.chosen().labels().equals(List.of("1"))) {
      return draft;
    }
    List<Entry> outline = draft.read(head);
    ConventionSniffer sniffer = new ConventionSniffer(outline);
    boolean answersOnly =
        options.purpose() == ReadOptions.Purpose.ANSWERS || areAllFull(Board.among(outline));
    return new GridLayout(
        draft.options(),
        draft.form(),
        sniffer.conventions(
            draft.conventions(), answersOnly, answersOnly || hasLabelledPair(outline)));
  }

  private static boolean hasLabelledPair(List<Entry> outline) {
    List<Entry> paired = new ArrayList<>();
    outline.forEach(new Pairs(ReadOptions.standard(), paired::add));
    return Board.among(paired).stream()
        .anyMatch(board -> board.puzzle() != null && board.main().role() == Role.ANSWER);
  }

  /** Whether there are good boards, and none of them has a blank. */
  static boolean areAllFull(List<Board> boards) {
    List<Board> good = boards.stream().filter(board -> !board.isMalformed()).toList();
    return !good.isEmpty() && good.stream().allMatch(board -> board.main().isFull());
  }

  private GridConventions conventions(GridConventions draft, boolean answersOnly, boolean answers) {
    List<Set<String>> gaps =
        new ArrayList<>(titles.stream().map(ConventionSniffer::shapesOf).toList());
    // Ignore lines after the last board, since one such as NO may be a failed answer.
    gaps.set(boards, Set.of());
    Set<String> terse = Repeats.among(gaps, !answersOnly);
    Set<String> aboveEach = Repeats.among(gaps, false);
    List<String> atTop = titles.get(0).stream().map(Tokens::shapeOf).distinct().toList();
    Map<String, List<String>> byShape =
        titles.stream().flatMap(List::stream).collect(Collectors.groupingBy(Tokens::shapeOf));
    Optional<String> series =
        atTop.stream()
            .filter(shape -> isSeries(shape, byShape.getOrDefault(shape, List.of())))
            .findFirst();
    String heading =
        series
            .or(
                () ->
                    atTop.stream()
                        .filter(shape -> aboveEach.contains(shape) && !Tokens.hasWord(shape))
                        .findFirst())
            .orElse("");
    // Above the first board, "Attempt 1" and "Attempt 2" may be a log.
    boolean fromTop = series.isPresent() && boardsUnder(heading) >= 2;
    return new GridConventions(
        draft.header(),
        draft.rowLabels(),
        draft.delimited(),
        terse::contains,
        heading,
        fromTop,
        answers);
  }

  private static Set<String> shapesOf(List<String> some) {
    return some.stream().map(Tokens::shapeOf).collect(Collectors.toCollection(HashSet::new));
  }

  /**
   * Whether titles such as {@code Grid 01} mostly count up, and at least half of them have boards.
   */
  private boolean isSeries(String shape, List<String> members) {
    long[] numbers =
        members.stream()
            .flatMap(title -> NUMBER.matcher(title).results().limit(1))
            .mapToLong(number -> Long.parseLong(number.group()))
            .toArray();
    long rises =
        IntStream.range(1, numbers.length)
            .filter(index -> numbers[index] > numbers[index - 1])
            .count();
    boolean counts =
        IntStream.range(1, numbers.length)
            .anyMatch(index -> numbers[index] == numbers[index - 1] + 1);
    return counts && rises * 2 >= numbers.length - 1 && boardsUnder(shape) * 2 >= members.size();
  }

  private long boardsUnder(String shape) {
    return titles.subList(0, boards).stream()
        .filter(above -> shapesOf(above).contains(shape))
        .count();
  }
}
