package org.sudokuvalidator.core.repeats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compares fingerprints and the index with a search of all transformations. */
class NaiveRepeatsTest {
  /** Takes turns among full, symmetric, nearly empty, nearly full and ordinary puzzles. */
  private static byte[] sample(Puzzles puzzles, int turn) {
    Random random = puzzles.random();
    int cells = puzzles.size() * puzzles.size();
    return puzzles.disguised(
        switch (turn % 8) {
          case 0 -> puzzles.full();
          case 1 -> puzzles.keeping(random.nextInt(4), puzzles.full());
          case 2 -> random.nextBoolean() ? puzzles.symmetric() : puzzles.shifted();
          case 3 -> puzzles.keeping(cells - 1 - random.nextInt(2), puzzles.symmetric());
          case 4 -> puzzles.regularPartOf(puzzles.symmetric());
          case 5 -> puzzles.regularPartOf(puzzles.full());
          case 6 -> puzzles.keeping(3 + random.nextInt(4), puzzles.shifted());
          default -> puzzles.keeping(random.nextInt(cells), puzzles.full());
        });
  }

  @ParameterizedTest
  @CsvSource({"2, 2, 2000", "2, 3, 800", "3, 2, 400", "2, 4, 32", "4, 2, 32", "3, 3, 24"})
  void puzzlesAreJoinedJustWhereTheNaiveSearchJoinsThem(int height, int width, int count) {
    Puzzles puzzles = new Puzzles(height, width, new Random(height * 10L + width));
    NaiveForm naive = new NaiveForm(height, width);
    Fingerprinter fingerprinter = new Fingerprinter();
    PuzzleIndex index = new PuzzleIndex();
    PuzzleIndex unaided = new PuzzleIndex();
    List<byte[]> boards = new ArrayList<>();
    Map<String, Integer> firstWithForm = new HashMap<>();
    for (int turn = 0; turn < count; turn++) {
      byte[] board = sample(puzzles, turn);
      boards.add(board);
      Integer first = firstWithForm.putIfAbsent(naive.of(board), turn);
      Repeat expected =
          first == null ? null : new Repeat(first, Arrays.equals(board, boards.get(first)));
      long fingerprint = fingerprinter.of(board, puzzles.kind());
      assertThat(index.add(board, puzzles.kind(), fingerprint, turn))
          .as(Arrays.toString(board))
          .isEqualTo(expected);
      assertThat(unaided.add(board, puzzles.kind(), 0, turn))
          .as("with all fingerprints equal: " + Arrays.toString(board))
          .isEqualTo(expected);
    }
    assertThat(firstWithForm.size()).as("some repeat, some do not").isBetween(8, count - 1);
  }

  @ParameterizedTest
  @CsvSource({"2, 2", "2, 3", "3, 2", "2, 4", "4, 2", "3, 3"})
  void noDisguiseIsMissed(int height, int width) {
    Puzzles puzzles = new Puzzles(height, width, new Random(height * 100L + width));
    Fingerprinter one = new Fingerprinter();
    Fingerprinter another = new Fingerprinter();
    for (int turn = 0; turn < 400; turn++) {
      byte[] board = sample(puzzles, turn);
      PuzzleIndex index = new PuzzleIndex();
      index.add(board, puzzles.kind(), one.of(board, puzzles.kind()), turn);
      for (int again = 0; again < 4; again++) {
        byte[] disguise = puzzles.disguised(board);
        assertThat(index.find(disguise, puzzles.kind(), another.of(disguise, puzzles.kind())))
            .as(Arrays.toString(board))
            .isEqualTo(new Repeat(turn, Arrays.equals(board, disguise)));
      }
    }
  }

  /** Puzzles that share a fingerprint are compared one by one, which would make a run quadratic. */
  @ParameterizedTest
  @CsvSource({"5", "25", "79", "81"})
  void puzzlesThatAreMuchAlikeHaveDifferentFingerprints(int clues) {
    Puzzles puzzles = new Puzzles(3, 3, new Random(clues));
    Fingerprinter fingerprinter = new Fingerprinter();
    PuzzleIndex index = new PuzzleIndex();
    Set<Long> fingerprints = new HashSet<>();
    byte[] solution = puzzles.full();
    for (int turn = 0; turn < (clues == 81 ? 300 : 4000); turn++) {
      byte[] board = clues == 81 ? puzzles.full() : puzzles.keeping(clues, solution);
      long fingerprint = fingerprinter.of(board, puzzles.kind());
      assertThat(fingerprints.add(fingerprint))
          .isEqualTo(index.add(board, puzzles.kind(), fingerprint, turn) == null);
    }
  }
}
