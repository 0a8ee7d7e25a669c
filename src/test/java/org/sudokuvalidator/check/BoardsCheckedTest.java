package org.sudokuvalidator.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.CLASH;
import static org.sudokuvalidator.Boards.EMPTY;
import static org.sudokuvalidator.Boards.OTHER_PUZZLE;
import static org.sudokuvalidator.Boards.OTHER_SOLUTION;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.SOLUTION;
import static org.sudokuvalidator.Boards.csv;
import static org.sudokuvalidator.Boards.put;
import static org.sudokuvalidator.Boards.rows;
import static org.sudokuvalidator.Boards.text;
import static org.sudokuvalidator.cli.Run.validate;
import static org.sudokuvalidator.cli.Run.validateText;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sudokuvalidator.Boards;
import org.sudokuvalidator.Folder;
import org.sudokuvalidator.cli.Run;
import org.sudokuvalidator.core.Grid;

/** Modes, givens and the counting of problems, as a user sees them. */
class BoardsCheckedTest {
  @TempDir Path root;

  private String file(String name, String text) throws IOException {
    return new Folder(root).write(name, text).toString();
  }

  @Test
  void everyProblemIsListedAtItsSecondCell() {
    Run run = validateText(csv(CLASH), "--mode", "complete");
    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.problems())
        .map(line -> line.substring(0, line.indexOf(": ", line.indexOf(": ") + 1)))
        .containsExactly("-:2:8: duplicate-in-row", "-:3:1: duplicate-in-box", "-:1:1: incomplete");
  }

  @Test
  void aSolutionColumnIsCompleteUnlessToldAndItsPuzzlePartial() {
    String unfinished = PUZZLE + "," + PUZZLE;
    assertThat(validateText(unfinished).problems())
        .singleElement()
        .asString()
        .startsWith("-:1:83: incomplete: in the answer, ");
    assertThat(validateText(unfinished, "-m", "partial").exit()).isZero();
    assertThat(validateText(PUZZLE + "," + SOLUTION, "-m", "COMPLETE").exit()).isZero();
    assertThat(validateText(text("answer", PUZZLE)).exit()).isEqualTo(1);
    assertThat(validateText(CLASH + "," + SOLUTION).problems())
        .hasSize(3)
        .first()
        .asString()
        .contains("in the puzzle, 4 appears twice");
  }

  @Test
  void aSavedStateIsPartialButKeepsItsClues() {
    assertThat(
            validateText(text("[Puzzle]", rows(PUZZLE), "[State]", rows(put(PUZZLE, "A1", '1'))))
                .exit())
        .isZero();
    assertThat(
            validateText(text("[Puzzle]", rows(PUZZLE), "[State]", rows(put(PUZZLE, "B1", '.'))))
                .problems())
        .containsExactly(
            "-:12:2: given-changed: in the answer, B1 must keep the clue 7, but is empty");
  }

  @Test
  void theListIsCappedButTheCountsAreExact() {
    String boards = text(Collections.nCopies(60, CLASH), "oops");
    Run run = validateText(boards, "--max-problems", "3");
    assertThat(run.problems()).hasSize(3);
    assertThat(run.out())
        .contains(
            "-: 118 more problems not listed",
            "  board-length: 1\n  duplicate-in-box: 60\n  duplicate-in-row: 60\n")
        .containsOnlyOnce("A  B  C");
    assertThat(run.lastLine()).isEqualTo("MALFORMED: 61 boards checked, 60 invalid, 1 malformed");
    assertThat(validateText(boards).problems()).hasSize(100);
    assertThat(validateText(boards, "--max-problems", "0").problems()).hasSize(121);
    assertThat(validateText(text(PUZZLE, "oops", CLASH), "--max-problems", "1").out())
        .doesNotContain("A  B  C");
  }

  @Test
  void aRuleCountsOncePerBoard() {
    assertThat(validateText(text("5".repeat(81), PUZZLE)).out())
        .contains("  duplicate-in-row: 1\n");
  }

  @Test
  void onePuzzleServesAllAnswers() throws IOException {
    String puzzle = file("p.csv", csv(PUZZLE));
    assertThat(
            validateText(text(SOLUTION, OTHER_SOLUTION, PUZZLE, SOLUTION), "-g", puzzle).lastLine())
        .isEqualTo("INVALID: 4 boards checked, 2 valid, 2 invalid");
    assertThat(validateText(csv(OTHER_SOLUTION), "-g", puzzle).problems())
        .isNotEmpty()
        .allMatch(line -> line.contains("given-changed"));
    assertThat(validateText(csv(PUZZLE), "-g", puzzle, "-m", "partial").exit()).isZero();
  }

  @Test
  void anAnswerWithTwoPuzzlesKeepsBothAndACellIsOneProblem() throws IOException {
    String givens = file("p.txt", put(put(EMPTY, "A1", '2'), "B1", '3'));
    assertThat(
            validateText(put(EMPTY, "A1", '5') + "," + put(SOLUTION, "I9", '.'), "-g", givens)
                .problems())
        .map(line -> line.replaceAll(".*answer, ", ""))
        .containsExactly(
            "1 cell is still empty (I9)",
            "A1 must keep the clue 5, but holds 1",
            "B1 must keep the clue 3, but holds 7");
  }

  @Test
  void severalPuzzlesPairOffAndABadOneSpoilsOnlyItsPair() throws IOException {
    String puzzles =
        file(
            "p.txt",
            text(
                "puzzle,solution",
                "oops,",
                CLASH + ",",
                PUZZLE + ",",
                OTHER_PUZZLE + ",",
                "oops,"));
    Run run =
        validateText(text(SOLUTION, SOLUTION, SOLUTION, OTHER_SOLUTION, "unsolved"), "-g", puzzles);
    assertThat(run.lastLine())
        .isEqualTo("MALFORMED: 5 boards checked, 2 valid, 1 invalid, 2 malformed");
    assertThat(new Folder(root).relative(run.out()))
        .contains(
            "-:1:1: board-length: in its puzzle at p.txt:2:1, ",
            "-:2:15: duplicate-in-row: in its puzzle at p.txt:3:15, ",
            "-:5:1: board-length: in its puzzle at p.txt:6:1");
  }

  @Test
  void moreOrFewerAnswersThanPuzzlesIsAFault() throws IOException {
    String puzzles = file("p.txt", text(PUZZLE, OTHER_PUZZLE));
    assertThat(validateText(text(SOLUTION, OTHER_SOLUTION), "-g", puzzles).exit()).isZero();
    assertThat(validateText(SOLUTION, "-g", puzzles).problems())
        .singleElement()
        .asString()
        .contains("board-count: this file has 1 board, but", "has 2; give each puzzle one answer");
    Run surplus = validateText(text(SOLUTION, OTHER_SOLUTION, SOLUTION), "-g", puzzles);
    assertThat(surplus.exit()).isEqualTo(3);
    assertThat(surplus.out()).contains("has 3 boards, but").endsWith("; 1 file, 1 malformed\n");
    assertThat(validateText(SOLUTION, "-g", "nowhere").out()).contains("no answer was checked");
  }

  @Test
  void givensFromAPipeServeEveryFile() throws IOException {
    String answers = file("a.txt", text(SOLUTION, OTHER_SOLUTION).repeat(1000));
    InputStream pipe =
        new ByteArrayInputStream(text(PUZZLE, OTHER_PUZZLE).repeat(1000).getBytes(UTF_8));
    assertThat(validate(pipe, "-g", "-", answers, answers).lastLine())
        .isEqualTo("VALID: 4000 boards checked, all valid (4000 solved); 2 files");
    assertThat(
            validate(new ByteArrayInputStream(CLASH.getBytes(UTF_8)), "-g", "-", answers)
                .problems())
        .first()
        .asString()
        .startsWith("-:1:15: duplicate-in-row");
  }

  @Test
  void unusableGivensEndTheRunWithTheirStatus() throws IOException {
    Map<String, Integer> exits =
        Map.of(
            file("clash.txt", CLASH),
            1,
            file("bad.txt", text("1" + PUZZLE, CLASH)),
            3,
            file("none.txt", ""),
            3,
            root + "/missing",
            4,
            Files.createDirectory(root.resolve("empty")).toString(),
            4);
    exits.forEach(
        (givens, exit) -> {
          Run run = validateText(SOLUTION, "-g", givens);
          assertThat(run.exit()).isEqualTo(exit);
          assertThat(run.problems()).isNotEmpty().allMatch(line -> line.startsWith(givens));
        });
  }

  @Test
  void aFaultThatEndsTheGivensNamesTheirFile() throws IOException {
    String puzzles = file("p.txt", text(PUZZLE, PUZZLE, "1".repeat(2 << 20)));
    assertThat(validateText(text(SOLUTION, SOLUTION), "-g", puzzles).problems())
        .singleElement()
        .asString()
        .contains("line-too-long: in " + puzzles);
  }

  @Test
  void optionsForReadingDoNotApplyToTheGivens() throws IOException {
    assertThat(
            validateText(
                    text("junk", "x," + SOLUTION),
                    "-g",
                    file("p.txt", PUZZLE),
                    "--skip-lines",
                    "1",
                    "--puzzle",
                    "2")
                .exit())
        .isZero();
  }

  @Test
  void otherSizesUseTheirOwnBoxesAndSymbols() {
    String tall = Boards.line(Grid.of(3, 2, Boards.solved(3, 2)));
    assertThat(validateText(tall, "--box", "3x2", "--size", "6").out())
        .isEqualTo("VALID: 1 board checked, 36 of 36 cells filled (full with no puzzle)\n");
    assertThat(validateText(tall, "--size", "6").exit()).isEqualTo(1);
    assertThat(
            validateText("ww" + "o".repeat(14), "--size", "4", "--symbols", "WXYZ", "--blank", "o")
                .out())
        .contains("W appears twice in row 1", " 1 |[W][W]| .  . |");
    assertThat(validateText("gg" + ".".repeat(254), "--size", "16").out())
        .contains("16 appears twice", "       A   B   C   D    E", "\n  1 |[16][16]  .   . |");
  }

  @Test
  void verboseSaysHowAFileWasRead() {
    assertThat(
            validateText(text("# by us", "Easy", "A B C D E F G H I", rows(PUZZLE, " ", ".")), "-v")
                .out())
        .startsWith(
            "-:2:1: passed over: title 'Easy'\n-: valid: 1 board, read as a sequence of boards; skipped lines 1 (comment), 3 (column labels)\n");
    Map.of(
            text("1", "Easy", "quiz,answer", PUZZLE + "," + SOLUTION),
                "a table with 'quiz' as puzzle, 'answer' as answer; skipped lines 1 (count), 3 (header)",
            text("answer,b,quiz", SOLUTION + "," + SOLUTION + "," + PUZZLE),
                "a table with 'quiz' as puzzle, 'answer' as answer, 'b' as answer; skipped line 1 (header)",
            text("answer", SOLUTION), "one board a line; skipped line 1 (header)",
            text(String.join(",", rows(PUZZLE))), "a sequence of boards",
            text(rows(PUZZLE), "[Colours]"), "a sequence of boards; skipped line 10 (notes)")
        .forEach(
            (text, how) ->
                assertThat(validateText(text, "-v").out())
                    .contains("-: valid: 1 board, read as " + how + "\n"));
    assertThat(validateText(PUZZLE + "\n#".repeat(12), "-v").out())
        .contains("a sequence of boards; skipped lines 2 (comment)", "11 (comment) and 2 more");
  }

  @Test
  void aGridHasNoBoardColumnsToChoose() {
    assertThat(validate("--puzzle", "puzzle", "samples/valid.csv").out())
        .contains("no-board", "'puzzle'");
    assertThat(validate("--puzzle", "1", "--answer", "2", "samples/valid.csv").exit()).isEqualTo(3);
  }

  @Test
  void unusableGivensFromAPipeAreExplained() throws IOException {
    assertThat(
            validate(
                    new ByteArrayInputStream("%PDF-".getBytes(UTF_8)),
                    "-g",
                    "-",
                    file("a.txt", SOLUTION))
                .problems())
        .singleElement()
        .asString()
        .startsWith("-: unsupported-file: this is a PDF");
  }

  @Test
  void theAnswerThatWasLostIsFoundInALongFileToo() throws IOException {
    String puzzles = file("p.txt", text(PUZZLE, OTHER_PUZZLE).repeat(300));
    String pair = text(SOLUTION, OTHER_SOLUTION);
    Run run =
        validateText(
            pair.repeat(200) + text(OTHER_SOLUTION) + pair.repeat(99),
            "-g",
            puzzles,
            "--max-problems",
            "1");
    assertThat(run.out()).contains("every answer from board 401 on fails", "400 valid");
  }

  @Test
  void rulesThatDoNotFitABoardMakeItMalformed() {
    Run run = validateText(text("puzzle,variant", "1234341221434321,windoku"), "--size", "4");
    assertThat(run.problems()).singleElement().asString().contains("bad-rules: only a 9x9");
  }

  @Test
  void aRegionMapThatIsReadAsABoardGetsAdviceOnce() {
    Run run = validateText(text("1122", "1122", "3344", "3344"), "--size", "4");
    assertThat(run.problems())
        .filteredOn(line -> line.contains("pass --variant jigsaw"))
        .containsExactly(run.problems().get(0));
  }

  @Test
  void aFileOfRulesOverItsLimitIsRefused() throws IOException {
    String cages = file("k.cages", text("#" + "a".repeat(1 << 19)).repeat(64));
    assertThat(validateText(PUZZLE, "--cages", cages).out()).contains("bad-rules", "over 32 MiB");
  }

  @Test
  void aMessageNamesAValueByItsOwnSymbol() {
    Run run = validateText("b..b............", "--size", "4", "--symbols", "abcd");
    assertThat(run.problems()).singleElement().asString().contains("b appears twice in row 1");
  }
}
