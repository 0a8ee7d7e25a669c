package org.sudokuvalidator.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.sudokuvalidator.Boards.EMPTY;
import static org.sudokuvalidator.Boards.SOLUTION;
import static org.sudokuvalidator.Boards.put;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sudokuvalidator.Boards;

class RulesetTest {
  private static final Ruleset CLASSIC = Ruleset.classic(3, 3);

  private static Cage cage(int sum, String cells) {
    return new Cage(
        sum,
        Stream.of(cells.split(" ", -1))
            .map(name -> new Cell(Integer.parseInt(name.substring(1)) - 1, name.charAt(0) - 'A'))
            .toList());
  }

  /** What is said of an empty board with some values in it, such as "A1=5 B2=5". */
  private static List<String> messages(Ruleset ruleset, String values) {
    String board = EMPTY;
    for (String value : values.split(" ", -1)) {
      board = put(board, value.substring(0, 2), value.charAt(3));
    }
    return RuleEngine.check(Boards.grid(board), Mode.PARTIAL, ruleset).stream()
        .map(Violation::message)
        .toList();
  }

  private static void assertRefused(Runnable call, String message) {
    assertThatIllegalArgumentException().isThrownBy(call::run).withMessageContaining(message);
  }

  @Test
  void aDuplicateNamesItsUnitAndItsCells() {
    assertThat(messages(CLASSIC.withDiagonals(), "B2=5 H8=5 G3=1 A9=1"))
        .containsExactly(
            "5 appears twice in the diagonal from A1 (B2, H8)",
            "1 appears twice in the diagonal from I1 (G3, A9)");
    assertThat(messages(CLASSIC.withWindows(), "G2=5 F4=5"))
        .containsExactly("5 appears twice in the window at F2 (G2, F4)");
    assertThat(messages(CLASSIC.withCages(List.of(cage(20, "D2 D1 C1"))), "C1=7 D2=7"))
        .containsExactly("7 appears twice in the cage at C1 (C1, D2)");
  }

  @Test
  void aPairNamesBothItsCellsInReadingOrder() {
    assertThat(messages(CLASSIC.withAntiKnight(), "C1=5 D3=5"))
        .containsExactly("5 appears twice a knight's move apart (C1, D3)");
    assertThat(messages(CLASSIC.withAntiKing(), "C4=5 D3=5"))
        .containsExactly("5 appears twice in cells that touch at a corner (D3, C4)");
    assertThat(messages(CLASSIC.withNonConsecutive(), "E4=5 E5=4"))
        .containsExactly("5 and 4 are consecutive, in cells that share a side (E4, E5)");
    assertThat(messages(CLASSIC.withDisjointGroups(), "D1=5 A4=5 G7=5"))
        .containsExactly(
            "5 appears twice at the same place in two boxes (D1, A4)",
            "5 appears twice at the same place in two boxes (D1, G7)",
            "5 appears twice at the same place in two boxes (A4, G7)");
  }

  @Test
  void rulesAboutPairsHaveOneOrderAndOutliveLaterVariants() {
    Ruleset ruleset =
        CLASSIC
            .withDisjointGroups()
            .withAntiKing()
            .withNonConsecutive()
            .withAntiKnight()
            .withAntiKing()
            .withDiagonals()
            .withCages(List.of(cage(9, "I9")));
    assertThat(ruleset.rules().stream().map(Rule::id))
        .endsWith("anti-knight", "anti-king", "non-consecutive", "duplicate-in-group");
    assertThat(messages(ruleset, "C4=5 D3=5")).hasSize(1);
  }

  @Test
  void regionsTakeThePlaceOfBoxes() {
    int[] slanted = IntStream.range(0, 81).map(index -> (index / 9 + index % 9) % 9).toArray();
    assertThat(messages(Ruleset.jigsaw(9, slanted), "A1=5 B2=5 B1=3 A2=3"))
        .containsExactly("3 appears twice in the region at B1 (B1, A2)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          A1=1 B1=2 A2=7 |
          A1=4 B1=5      |
          A1=1 B1=2 A2=6 | the cage at A1 adds up to 9, not 10 (A1, B1, A2)
          A1=9 B1=2      | the cage at A1 adds up to 11, not 10 (A1, B1, A2)
          A1=4 B1=6      | the cage at A1 adds up to 10 before it is full (A1, B1, A2)
          """)
  void aFullCageMeetsItsSumAndAnUnfinishedOneStaysBelowIt(String values, String message) {
    assertThat(messages(CLASSIC.withCages(List.of(cage(10, "A2 A1 B1"))), values))
        .isEqualTo(Stream.ofNullable(message).toList());
  }

  @Test
  void inACageWithNoSumOnlyDuplicatesCount() {
    Ruleset ruleset = CLASSIC.withCages(List.of(Cage.withoutSum(cage(1, "D1 G2").cells())));
    assertThat(messages(ruleset, "D1=9 G2=8")).isEmpty();
    assertThat(messages(ruleset, "D1=5 G2=5"))
        .containsExactly("5 appears twice in the cage at D1 (D1, G2)");
    assertThat(ruleset.rules()).contains(Rule.DUPLICATE_IN_CAGE).doesNotContain(Rule.CAGE_SUM);
    assertRefused(() -> Cage.withoutSum(List.of()), "a cage with no sum has no cells");
  }

  @Test
  void unitsHaveOneOrderHoweverVariantsAreAdded() {
    List<Cage> cages = List.of(cage(3, "A1 B1"), cage(9, "I9"));
    Ruleset forwards = CLASSIC.withDiagonals().withWindows().withCages(cages);
    Ruleset backwards =
        CLASSIC
            .withCages(cages.subList(0, 1))
            .withWindows()
            .withDiagonals()
            .withWindows()
            .withCages(cages.subList(1, 2));
    assertThat(backwards.units()).hasSize(27 + 2 + 4 + 2).isEqualTo(forwards.units());
    assertThat(backwards.cages()).isEqualTo(cages);
    assertThat(backwards.rules())
        .containsExactly(
            Rule.DUPLICATE_IN_ROW,
            Rule.DUPLICATE_IN_COLUMN,
            Rule.DUPLICATE_IN_BOX,
            Rule.DUPLICATE_IN_DIAGONAL,
            Rule.DUPLICATE_IN_WINDOW,
            Rule.DUPLICATE_IN_CAGE,
            Rule.CAGE_SUM);
    assertThat(CLASSIC.withCages(List.of()).rules()).hasSize(3);
  }

  @Test
  void anAnswerMustKeepItsCluesWhateverItsBoxes() {
    int[] values = new int[81];
    values[0] = 4;
    Grid givens = Grid.withoutBoxes(9, values);
    assertThat(RuleEngine.check(Boards.grid(SOLUTION), Mode.COMPLETE, givens, CLASSIC))
        .extracting(Violation::message)
        .containsExactly("A1 must keep the clue 4, but holds 1");
  }

  @Test
  void aBadMapIsRefusedWithItsPlace() {
    int[] map = IntStream.range(0, 25).map(index -> index / 5).toArray();
    map[24] = 1;
    assertRefused(() -> Ruleset.jigsaw(5, map), "the region at A2 has 6 cells");
    map[24] = 7;
    assertRefused(() -> Ruleset.jigsaw(5, map), "the region at A5 has 4 cells");
    assertRefused(() -> Ruleset.jigsaw(4, map), "must label 16 cells, not 25");
    assertRefused(() -> Ruleset.jigsaw(3, new int[9]), "from 4 to 25");
    assertRefused(() -> Ruleset.jigsaw(26, new int[676]), "from 4 to 25");
  }

  @Test
  void aBadCageIsRefusedWithItsPlace() {
    assertRefused(() -> cage(0, "A1"), "at least 1");
    assertRefused(() -> new Cage(5, List.of()), "no cells");
    assertRefused(() -> cage(5, "A1 B1 A1"), "A1 twice");
    assertRefused(() -> CLASSIC.withCages(List.of(cage(5, "J1"))), "J1 is outside");
    Ruleset caged = CLASSIC.withCages(List.of(cage(5, "A1 B1")));
    assertRefused(() -> caged.withCages(List.of(cage(5, "B1 C1"))), "B1 is in two cages");
  }

  @Test
  void rulesThatDoNotFitTheGridAreRefused() {
    Grid five = Grid.withoutBoxes(5, new int[25]);
    assertRefused(() -> RuleEngine.check(five, Mode.PARTIAL), "need boxes");
    assertRefused(() -> RuleEngine.check(five, Mode.PARTIAL, five), "need boxes");
    assertRefused(() -> RuleEngine.check(five, Mode.PARTIAL, CLASSIC), "for size 9");
    assertRefused(
        () -> RuleEngine.check(Boards.grid(EMPTY), Mode.PARTIAL, five, CLASSIC), "for size 9");
    assertRefused(() -> Ruleset.classic(2, 3).withWindows(), "only a 9x9");
    int[] rows = IntStream.range(0, 16).map(index -> index / 4).toArray();
    assertRefused(() -> Ruleset.jigsaw(4, rows).withDisjointGroups(), "need boxes");
  }

  @Test
  void anAnswerOfAnotherSizeThanItsRulesIsRefused() {
    Grid small = Grid.of(new int[4][4]);
    assertThatIllegalArgumentException()
        .isThrownBy(
            () ->
                RuleEngine.check(
                    Grid.of(new int[6][6]), Mode.PARTIAL, small, Ruleset.classic(2, 2)))
        .withMessageContaining("rules are for size 4");
  }
}
