package org.sudokuvalidator.core.repeats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sudokuvalidator.Boards;
import org.sudokuvalidator.core.Grid;

class PuzzleIndexTest {
  private static final PuzzleKind CLASSIC = new PuzzleKind(9, 3, 0);

  private final Puzzles puzzles = new Puzzles(3, 3, new Random(1));
  private final Fingerprinter fingerprinter = new Fingerprinter();
  private PuzzleIndex index = new PuzzleIndex();

  private Repeat add(byte[] board, PuzzleKind kind, long origin) {
    return index.add(board, kind, fingerprinter.of(board, kind), origin);
  }

  @Test
  void aGridIsTheSamePuzzleAsItsValuesAtTheStartOfAnArray() {
    byte[] ofGrid = new GridValues().of(Boards.grid(Boards.PUZZLE), CLASSIC);
    byte[] values = new byte[100];
    for (int cell = 0; cell < 81; cell++) {
      values[cell] = (byte) Math.max(0, Boards.PUZZLE.charAt(cell) - '0');
    }
    long fingerprint = fingerprinter.of(ofGrid, CLASSIC);
    assertThat(fingerprinter.of(values, CLASSIC)).isEqualTo(fingerprint);
    assertThat(index.find(ofGrid, CLASSIC, fingerprint)).isNull();
    assertThat(index.add(values, CLASSIC, fingerprint, Long.MIN_VALUE)).isNull();
    Repeat first = new Repeat(Long.MIN_VALUE, true);
    assertThat(index.add(ofGrid, CLASSIC, fingerprint, 2)).isEqualTo(first);
    assertThat(index.find(values, CLASSIC, fingerprint)).isEqualTo(first);
  }

  @ParameterizedTest
  @CsvSource({"3, 3, 3, 1", "3, 3, 0, 0", "2, 5, 2, 0", "3, 5, 3, 0", "4, 4, 4, 0", "5, 5, 5, 0"})
  void someKindsAreComparedUnderRenamingAlone(int height, int width, int boxHeight, int variant) {
    Puzzles shape = new Puzzles(height, width, new Random(2));
    PuzzleKind kind = new PuzzleKind(shape.size(), boxHeight, variant);
    byte[] board = shape.keeping(kind.cells() - 9, shape.shifted());
    assertThat(add(board, kind, 1)).isNull();
    assertThat(add(board, kind, 2)).isEqualTo(new Repeat(1, true));
    assertThat(add(shape.renamed(board), kind, 3)).isEqualTo(new Repeat(1, false));
    byte[] moved = shape.disguised(board);
    assertThat(add(moved, kind, 4)).isNull();
    assertThat(index.find(moved, kind, fingerprinter.of(board, kind))).isNull();
  }

  @Test
  void kindsNeverMatchEvenWithOneFingerprint() {

    List<PuzzleKind> kinds =
        List.of(
            CLASSIC,
            new PuzzleKind(6, 2, 0),
            new PuzzleKind(6, 2, 1),
            new PuzzleKind(6, 2, -1),
            new PuzzleKind(6, 3, 0),
            new PuzzleKind(6, 0, 0),
            new PuzzleKind(25, 5, 0));
    byte[] empty = new byte[625];
    for (int at = 0; at < kinds.size(); at++) {
      assertThat(index.add(empty, kinds.get(at), 0, at)).isNull();
    }
    for (int at = 0; at < kinds.size(); at++) {
      assertThat(index.find(empty, kinds.get(at), 0)).isEqualTo(new Repeat(at, true));
    }
  }

  @Test
  void growingLosesNothing() {
    byte[] solution = puzzles.full();
    List<byte[]> boards =
        Stream.generate(() -> puzzles.keeping(30, solution)).limit(20_000).toList();
    for (int at = 0; at < boards.size(); at++) {
      assertThat(add(boards.get(at), CLASSIC, at)).isNull();
    }
    for (int at = 0; at < boards.size(); at++) {
      assertThat(add(boards.get(at), CLASSIC, -1)).isEqualTo(new Repeat(at, true));
    }
  }

  @Test
  void aFullIndexRefusesOnlyNewPuzzles() {
    index = new PuzzleIndex(2);
    assertThatExceptionOfType(IndexFullException.class)
        .isThrownBy(() -> add(new byte[256], new PuzzleKind(16, 4, 0), 0));
    add(puzzles.symmetric(), CLASSIC, 1);
    add(new byte[16], new PuzzleKind(4, 2, 0), 2);
    assertThatExceptionOfType(IndexFullException.class)
        .isThrownBy(() -> add(puzzles.full(), CLASSIC, 3))
        .withMessageContaining("the limit is 2,");
    assertThat(add(puzzles.symmetric(), CLASSIC, 4)).isEqualTo(new Repeat(1, true));
  }

  @Test
  void impossibleArgumentsAreRefused() {
    assertThatIllegalArgumentException().isThrownBy(() -> new PuzzleKind(9, 2, 0));
    assertThatIllegalArgumentException().isThrownBy(() -> new PuzzleKind(26, 0, 0));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new PuzzleIndex(PuzzleIndex.MAX_PUZZLES + 1));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new GridValues().of(Grid.of(new int[4][4]), CLASSIC));
  }
}
