package org.sudokuvalidator.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compares the engine with a checker that knows no table, and looks at each pair of cells. */
class NaiveVariantsTest {
  private static final int BOARDS = 300;
  private static final int NONE = -1;
  private static final Set<Rule> PAIR_RULES =
      Set.of(Rule.ANTI_KNIGHT, Rule.ANTI_KING, Rule.NON_CONSECUTIVE, Rule.DUPLICATE_IN_GROUP);

  @ParameterizedTest
  @CsvSource({
    "4, 2", "6, 2", "6, 3", "9, 3", "16, 4", "4, 0", "5, 0", "7, 0", "9, 0", "13, 0", "25, 0"
  })
  void eachRuleFiresJustWhereTheNaiveCheckerSays(int size, int boxHeight) {
    Random random = new Random(size * 100L + boxHeight);
    Map<Rule, Integer> boardsBreaking = new EnumMap<>(Rule.class);
    Set<Rule> rules = Set.of();
    for (int board = 0; board < BOARDS; board++) {
      int[] labels = shuffled(size * size, random).map(index -> index % size * 1000 + 7).toArray();
      int[] cageOf = shuffled(size * size, random).map(i -> i < 3 * size ? i / 3 : NONE).toArray();
      int[] values = new int[size * size];
      double share = Math.pow(random.nextDouble(), 3) * 1.3;
      Arrays.setAll(values, index -> random.nextDouble() < share ? 1 + random.nextInt(size) : 0);

      Set<String> expected = new HashSet<>();
      List<Cage> cages = cages(values, cageOf, size, random, expected);
      Ruleset ruleset =
          boxHeight == 0
              ? Ruleset.jigsaw(size, labels)
              : Ruleset.classic(boxHeight, size / boxHeight);
      ruleset = (size == 9 ? ruleset.withWindows() : ruleset).withDiagonals().withCages(cages);
      ruleset = ruleset.withAntiKnight().withAntiKing().withNonConsecutive();
      ruleset = boxHeight == 0 ? ruleset : ruleset.withDisjointGroups();
      addPairs(values, size, boxHeight, labels, cageOf, expected);
      addNeighbours(values, size, boxHeight, expected);

      List<Violation> found =
          RuleEngine.check(Grid.withoutBoxes(size, values), Mode.PARTIAL, ruleset);
      assertThat(found.stream().flatMap(NaiveVariantsTest::facts).collect(Collectors.toSet()))
          .isEqualTo(expected);
      assertThat(found.stream().filter(violation -> PAIR_RULES.contains(violation.rule())))
          .allMatch(violation -> violation.cells().size() == 2)
          .extracting(Violation::toString)
          .doesNotHaveDuplicates();
      found.stream()
          .map(Violation::rule)
          .distinct()
          .forEach(rule -> boardsBreaking.merge(rule, 1, Integer::sum));
      rules = ruleset.rules();
    }
    assertThat(boardsBreaking.keySet()).as("rules that fired").isEqualTo(rules);
    assertThat(boardsBreaking.values()).as("none fired on every board").doesNotContain(BOARDS);
  }

  private static IntStream shuffled(int count, Random random) {
    List<Integer> numbers = new ArrayList<>(IntStream.range(0, count).boxed().toList());
    Collections.shuffle(numbers, random);
    return numbers.stream().mapToInt(Integer::intValue);
  }

  /**
   * Makes cages whose sums, if any, are at or near their totals, and notes those that are wrong.
   */
  private static List<Cage> cages(
      int[] values, int[] cageOf, int size, Random random, Set<String> expected) {
    List<Cage> cages = new ArrayList<>();
    for (int number = 0; number < size; number++) {
      int cage = number;
      int[] members = IntStream.range(0, values.length).filter(i -> cageOf[i] == cage).toArray();
      int total = IntStream.of(members).map(index -> values[index]).sum();
      boolean full = IntStream.of(members).allMatch(index -> values[index] > 0);
      int sum = Math.max(1, total + random.nextInt(3) - 1);
      List<Cell> cells = IntStream.of(members).mapToObj(index -> cell(index, size)).toList();
      boolean summed = number % 4 != 3;
      cages.add(summed ? new Cage(sum, cells) : Cage.withoutSum(cells));
      if (summed && !(full && total == sum) && !(!full && total < sum)) {
        expected.add(Rule.CAGE_SUM + " " + cells);
      }
    }
    return cages;
  }

  private static void addPairs(
      int[] values, int size, int boxHeight, int[] labels, int[] cageOf, Set<String> expected) {
    List<Map.Entry<Rule, IntUnaryOperator>> groupings =
        List.of(
            Map.entry(Rule.DUPLICATE_IN_ROW, i -> i / size),
            Map.entry(Rule.DUPLICATE_IN_COLUMN, i -> i % size),
            boxHeight == 0
                ? Map.entry(Rule.DUPLICATE_IN_REGION, i -> labels[i])
                : Map.entry(
                    Rule.DUPLICATE_IN_BOX,
                    i -> i / size / boxHeight * 100 + i % size / (size / boxHeight)),
            Map.entry(Rule.DUPLICATE_IN_DIAGONAL, i -> i / size == i % size ? 0 : NONE),
            Map.entry(Rule.DUPLICATE_IN_DIAGONAL, i -> i / size + i % size == size - 1 ? 0 : NONE),
            Map.entry(Rule.DUPLICATE_IN_WINDOW, i -> size == 9 ? window(i / 9, i % 9) : NONE),
            Map.entry(Rule.DUPLICATE_IN_CAGE, i -> cageOf[i]));
    for (int one = 0; one < values.length; one++) {
      for (int other = one + 1; other < values.length; other++) {
        if (values[one] == 0 || values[one] != values[other]) {
          continue;
        }
        for (Map.Entry<Rule, IntUnaryOperator> grouping : groupings) {
          int group = grouping.getValue().applyAsInt(one);
          if (group != NONE && group == grouping.getValue().applyAsInt(other)) {
            expected.add(grouping.getKey() + " " + List.of(cell(one, size), cell(other, size)));
          }
        }
      }
    }
  }

  private static void addNeighbours(int[] values, int size, int boxHeight, Set<String> expected) {
    int[] filled = IntStream.range(0, values.length).filter(index -> values[index] > 0).toArray();
    for (int one : filled) {
      for (int other : filled) {
        int apart = Math.abs(values[one] - values[other]);
        if (one >= other || apart > 1) {
          continue;
        }
        int rows = Math.abs(one / size - other / size);
        int columns = Math.abs(one % size - other % size);
        List<Cell> cells = List.of(cell(one, size), cell(other, size));
        if (apart == 1 && rows + columns == 1) {
          expected.add(Rule.NON_CONSECUTIVE + " " + cells);
        }
        if (apart == 0 && rows * columns == 2) {
          expected.add(Rule.ANTI_KNIGHT + " " + cells);
        }
        if (apart == 0 && rows * columns == 1) {
          expected.add(Rule.ANTI_KING + " " + cells);
        }
        if (apart == 0 && boxHeight > 0 && rows % boxHeight + columns % (size / boxHeight) == 0) {
          expected.add(Rule.DUPLICATE_IN_GROUP + " " + cells);
        }
      }
    }
  }

  private static int window(int row, int column) {
    return row % 4 == 0 || column % 4 == 0 ? NONE : row / 4 * 2 + column / 4;
  }

  private static Cell cell(int index, int size) {
    return new Cell(index / size, index % size);
  }

  /** A wrong sum with its cage, or a duplicate as each pair of its cells. */
  private static Stream<String> facts(Violation violation) {
    List<Cell> cells = violation.cells();
    Stream<List<Cell>> groups =
        violation.rule() == Rule.CAGE_SUM
            ? Stream.of(cells)
            : cells.stream()
                .flatMap(
                    one ->
                        cells.stream()
                            .skip(cells.indexOf(one) + 1L)
                            .map(other -> List.of(one, other)));
    return groups.map(group -> violation.rule() + " " + group);
  }
}
