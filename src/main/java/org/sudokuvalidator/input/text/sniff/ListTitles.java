package org.sudokuvalidator.input.text.sniff;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sudokuvalidator.input.board.ReadOptions;
import org.sudokuvalidator.input.board.Span;
import org.sudokuvalidator.input.pairs.Label;
import org.sudokuvalidator.input.table.PackedBoards;
import org.sudokuvalidator.input.text.ListForm;
import org.sudokuvalidator.input.words.Tokens;
import org.sudokuvalidator.input.words.Vocabulary;

/** Finds the labels in the head of a list, and the lines between its boards that are titles. */
final class ListTitles {
  private static final int SHORTEST_SENTENCE = 3;

  private final List<Span> lines;
  private final List<Integer> boardLines;

  private final ReadOptions options;

  /** The labels that stand before boards on their lines. */
  private final List<Label> leads;

  /** The lines such as {@code Output:} that stand directly above a board. */
  private final List<Label> headings = new ArrayList<>();

  /** The shapes of those lines as they are written, with any logger's prefix. */
  private final Set<String> headingShapes = new HashSet<>();

  ListTitles(List<Span> lines, List<Integer> boardLines, List<String> leads, ReadOptions options) {
    this.lines = lines;
    this.boardLines = boardLines;

    this.options = options;
    this.leads = leads.stream().map(lead -> Label.of(lead, options.chosen())).toList();
    for (int nth = 0; nth < boardLines.size(); nth++) {
      int above = boardLines.get(nth) - 1;
      if (above > (nth == 0 ? -1 : boardLines.get(nth - 1))) {
        String line = Tokens.unpadded(lines.get(above).text());
        Label label = Label.of(line, options.chosen());
        if (label.isHeading() && label.side() != Label.Side.NEITHER) {
          headings.add(label);
          headingShapes.add(ListForm.shapeOf(line, options.alphabet()));
        }
      }
    }
  }

  /**
   * Whether labels, and not a header, say what the boards are: {@code Input: 53..}, then {@code
   * Output: 534...}.
   */
  boolean isLog() {
    List<String> named = options.chosen().labels();
    // One heading alone may be a header, such as "puzzle".
    List<Label> all = Stream.concat(leads.stream(), headings.stream()).toList();
    return named.isEmpty()
        ? has(Label.Side.PUZZLE, all)
            && has(Label.Side.ANSWER, all)
            && (has(Label.Side.ANSWER, leads) || headings.size() > 1)
        : all.stream()
                .anyMatch(
                    label -> named.stream().anyMatch(name -> Label.matches(label.text(), name)))
            && (headings.size() != 1 || has(Label.Side.ANSWER, leads));
  }

  /** For a list with no header: whether its boards' labels matter. */
  boolean hasLabels() {
    return options.chosen().namesBoards()
        ? !options.chosen().labels().stream().allMatch(Tokens::isDigits)
        : has(Label.Side.PUZZLE, leads) || has(Label.Side.ANSWER, leads);
  }

  private static boolean has(Label.Side side, List<Label> labels) {
    return labels.stream().anyMatch(label -> label.side() == side);
  }

  /**
   * The shapes of the lines that are titles: the headings of a log, and lines such as {@code
   * Guesses: 3} after each board.
   */
  Set<String> shapes(char delimiter) {
    Set<String> shapes = new HashSet<>(repeating(delimiter));
    if (isLog()) {
      shapes.addAll(headingShapes);
    }
    shapes.remove("");
    return shapes;
  }

  /**
   * The shapes of lines that recur between boards, such as {@code Guesses: 3} or qqwing's {@code
   * The solution to the puzzle is unique.}
   */
  private Set<String> repeating(char delimiter) {
    // Under "ana: 530...", a line such as "ben: stuck" is a failed answer.
    if (boardLines.isEmpty()
        || (delimiter == ':'
            && leads.stream().anyMatch(lead -> !Vocabulary.isKnown(lead.text())))) {
      return Set.of();
    }
    List<Set<String>> gaps = new ArrayList<>();
    for (int nth = 0; nth <= boardLines.size(); nth++) {
      gaps.add(
          lines
              .subList(
                  nth == 0 ? 0 : boardLines.get(nth - 1) + 1,
                  nth == boardLines.size() ? lines.size() : boardLines.get(nth))
              .stream()
              .map(line -> ListForm.shapeOf(line.text(), options.alphabet()))
              .collect(Collectors.toSet()));
    }
    // Among answers, even a recurring sentence such as "I am not sure" may be a failed answer.
    boolean hasPuzzles =
        options.purpose() != ReadOptions.Purpose.ANSWERS
            && boardLines.stream().anyMatch(this::holdsOnlyPuzzle);
    Set<String> shapes = Repeats.among(gaps, hasPuzzles || isLog());
    if (boardLines.size() == 1 || (boardLines.size() == 2 && (hasPuzzles || isLog()))) {
      // One board or one pair is too few to show repetition, so accept any line like "Guesses: 3".
      gaps.stream()
          .skip(1)
          .flatMap(Set::stream)
          .filter(ListTitles::isStatistic)
          .forEach(shapes::add);
    }
    shapes.removeIf(
        shape ->
            isStatistic(shape)
                ? namesBoard(shape)
                : !hasPuzzles || Vocabulary.words(shape).size() < SHORTEST_SENTENCE);
    return shapes;
  }

  private static boolean isStatistic(String shape) {
    return shape.endsWith(": ");
  }

  private boolean holdsOnlyPuzzle(int index) {
    List<Span> boards = PackedBoards.in(lines.get(index), options.alphabet());
    return boards.size() == 1
        && boards.get(0).text().chars().anyMatch(c -> options.alphabet().code((char) c) < 0);
  }

  /**
   * Whether a line's label names a board. {@code Solution: none} is a failed answer even if it
   * recurs.
   */
  private static boolean namesBoard(String shape) {
    List<String> words = Vocabulary.words(shape);
    return words.size() < 3
        && (Vocabulary.endsInAnswer(shape) || Vocabulary.isPlainPuzzle(String.join(" ", words)));
  }
}
