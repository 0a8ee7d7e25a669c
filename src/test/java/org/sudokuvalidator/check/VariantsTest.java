package org.sudokuvalidator.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.EMPTY;
import static org.sudokuvalidator.Boards.SOLUTION;
import static org.sudokuvalidator.Boards.csv;
import static org.sudokuvalidator.Boards.put;
import static org.sudokuvalidator.Boards.rows;
import static org.sudokuvalidator.Boards.text;
import static org.sudokuvalidator.cli.Run.validate;
import static org.sudokuvalidator.cli.Run.validateText;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sudokuvalidator.Folder;
import org.sudokuvalidator.cli.Run;
import org.sudokuvalidator.input.rules.RegionMaps;

/** Diagonal, windoku, jigsaw and killer, as a user asks for them. */
class VariantsTest {
  /** Each row is the one above, turned by one, so that steps are regions but boxes clash. */
  private static final String LATIN =
      IntStream.range(0, 81)
          .mapToObj(i -> "" + ((i / 9 + i % 9) % 9 + 1))
          .collect(Collectors.joining());

  /** The rows as regions, which any Latin square keeps; and the boxes, which that one does not. */
  private static final String ROWS =
      IntStream.range(0, 81).mapToObj(i -> "" + (char) ('a' + i / 9)).collect(Collectors.joining());

  private static final String BOXES =
      IntStream.range(0, 81)
          .mapToObj(i -> "" + (i / 27 * 3 + i % 9 / 3 + 1))
          .collect(Collectors.joining());

  @TempDir Path root;

  private String file(String text) throws IOException {
    return new Folder(root).write("rules.txt", text).toString();
  }

  @Test
  void variantsCombineAndHoldForAPlainFileAndALongOne() {
    for (String boards : List.of(csv(SOLUTION), text(SOLUTION).repeat(3000))) {
      assertThat(validateText(boards, "--variant", "diagonal", "--variant", "hyper,classic").out())
          .contains("duplicate-in-diagonal", "duplicate-in-window");
    }
    assertThat(
            validateText(text(put(EMPTY, "A1", '1')).repeat(3000), "--variant", "x,windoku").exit())
        .isZero();
  }

  @Test
  void regionsTakeThePlaceOfBoxesAtAnySize() throws IOException {
    assertThat(
            validateText(LATIN, "--regions", file("# rows\nThe map\n" + text(rows(ROWS, " ", ""))))
                .exit())
        .isZero();
    assertThat(validateText(LATIN, "--regions", file(BOXES)).problems())
        .isNotEmpty()
        .allMatch(line -> line.contains("duplicate-in-region"));
    String five = text("12345", "23451", "34512", "45123", "51234");
    for (String size : List.of("5", "auto")) {
      assertThat(
              validateText(
                      five,
                      "--size",
                      size,
                      "--regions",
                      file(text("AAAAA", "BBBBB", "CCCCC", "DDDDD", "EEEEE")))
                  .exit())
          .isZero();
    }
  }

  @Test
  void severalMapsPairOffInOrder() throws IOException {
    String maps = file(text(ROWS, BOXES));
    assertThat(validateText(text(LATIN, LATIN), "--regions", maps).lastLine())
        .endsWith("1 valid, 1 invalid");
    assertThat(validateText(text(LATIN), "--regions", maps).out()).contains("board-count");
    assertThat(validateText(text(LATIN, SOLUTION, LATIN), "--regions", maps).out())
        .contains("has no region map");
  }

  @Test
  void aMapMayStandBesideItsBoardOnEitherSide() {
    assertThat(
            validateText(
                    text(LATIN + "|" + ROWS, LATIN + "|" + BOXES, LATIN), "--variant", "jigsaw")
                .lastLine())
        .endsWith("1 valid, 1 invalid, 1 malformed");
    assertThat(
            validateText(
                    text(rows(ROWS), "", rows(LATIN), "", rows(LATIN), rows(BOXES)),
                    "--variant",
                    "jigsaw")
                .lastLine())
        .endsWith("2 boards checked, 1 valid, 1 invalid");
    assertThat(
            validateText(
                    text(rows(BOXES), "", rows(SOLUTION), "", rows(BOXES)), "--variant", "jigsaw")
                .out())
        .contains("missing-board");
    assertThat(validateText(SOLUTION + "," + BOXES).out()).contains("pass --variant jigsaw");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      # top\\n16: A1 B1 A2\\n12, c1, d1|0|VALID
      17: A1 B1 A2|1|-:1:1: cage-sum
      14: B1 E2|1|duplicate-in-cage
      [{"sum": 8, "cells": [[0, 0], [0, 1]]}]|0|VALID
      {"cages": [{"cells": [[9, 8], [9, 9]], "sum": 10}]}|0|VALID
      [{"sum": 8, "cells": [[1, 1], [1, 2]]}]|3|from 0 or from 1
      [{"cells": ["A1"]}]|3|rules.txt:1:2: bad-rules
      [{"sum": 8, "cells": ["A1"|3|JSON is broken
      8: A1 B1\\n16: B1 C1|3|rules.txt:2:1: bad-rules: B1 is in two cages
      8: A1 J1|3|'J1' is no cell
      8: A1 A1|3|A1 twice
      8: A1\\nand so on|3|rules.txt:2:1: bad-rules: this is not a cage
      # none|3|there is no cage
      """)
  void cagesAreCheckedOrRefusedWithTheirPlace(String cages, int exit, String said)
      throws IOException {
    Run run = validateText(csv(SOLUTION), "--cages", file(cages.replace("\\n", "\n")));
    assertThat(run.out()).contains(said);
    assertThat(run.exit()).isEqualTo(exit);
  }

  @Test
  void aBadMapEndsTheRun() throws IOException {
    assertThat(validateText(LATIN, "--regions", file(put(BOXES, "D1", '1'))).out())
        .contains("bad-rules: the region at A1 has 10 cells", "0 boards checked");
    assertThat(validateText(LATIN, "--regions", file(text("111222333", "11122233"))).out())
        .contains("rules.txt:2:1: bad-rules", "has 8 labels");
    assertThat(validateText(LATIN, "--regions", file(text("111222333"))).out())
        .contains("needs 9 rows");
    assertThat(validateText(LATIN, "--regions", "nowhere").exit()).isEqualTo(4);
  }

  @Test
  void aRecordBringsItsOwnRulesAndUnknownOnesAreRefused() {
    assertThat(
            validateText(
                    text("variant,board")
                        + text("classic," + SOLUTION, "X," + SOLUTION).repeat(100))
                .lastLine())
        .endsWith("100 valid, 100 invalid");
    assertThat(
            validateText(
                    text(
                        "board,regions",
                        LATIN + "," + ROWS,
                        LATIN + "," + BOXES,
                        LATIN + "," + put(BOXES, "D1", '1')))
                .lastLine())
        .endsWith("1 valid, 1 invalid, 1 malformed");
    assertThat(
            validateText(
                    "{\"board\": \""
                        + SOLUTION
                        + "\", \"cages\": [{\"sum\": 9, \"cells\": [\"A1\", \"B1\"]}]}")
                .out())
        .contains("cage-sum");
    assertThat(
            validateText(text("board,variant,regions,cages", SOLUTION + ",thermo,3x3,none")).out())
        .contains("bad-rules", "'thermo'");
  }

  @Test
  void theSamplesKeepTheirRulesAndNeedThem() {
    assertThat(validate("--variant", "jigsaw", "samples/variants/jigsaw.txt").exit()).isZero();
    assertThat(validate("samples/variants/jigsaw.txt").exit()).isNotZero();
    assertThat(
            validate("--cages", "samples/variants/killer.cages", "samples/variants/killer.csv")
                .exit())
        .isZero();
    assertThat(validate("--cages", "samples/variants/killer.cages", "samples/solved.csv").exit())
        .isEqualTo(1);
  }

  @Test
  void aRegionDoesNotWrapAroundTheEdgeOfItsMap() {
    assertThat(RegionMaps.isMap(List.of("AABBAABBCCDDCCDD".split("")), 4)).isTrue();
    // Only the end of the first row and the start of the second would join the B's.
    assertThat(RegionMaps.isMap(List.of("AAABBBACBDDCDDCC".split("")), 4)).isFalse();
  }
}
