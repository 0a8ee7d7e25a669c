package org.sudokuvalidator.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.CLASH;
import static org.sudokuvalidator.Boards.OTHER_PUZZLE;
import static org.sudokuvalidator.Boards.OTHER_SOLUTION;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.SOLUTION;
import static org.sudokuvalidator.Boards.csv;
import static org.sudokuvalidator.Boards.gzip;
import static org.sudokuvalidator.Boards.put;
import static org.sudokuvalidator.Boards.rows;
import static org.sudokuvalidator.Boards.text;
import static org.sudokuvalidator.cli.Run.validate;
import static org.sudokuvalidator.cli.Run.validateText;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sudokuvalidator.Boards;
import org.sudokuvalidator.Folder;
import org.sudokuvalidator.cli.Run;

/** Repeats, leaks and the clean copy, as a user asks for them. */
class AuditTest {
  /** The puzzle with its digits renamed and its first two rows swapped. */
  private static final String DISGUISE =
      (PUZZLE.substring(9, 18) + PUZZLE.substring(0, 9) + PUZZLE.substring(18))
          .replace('1', 'x')
          .replace('2', '1')
          .replace('x', '2');

  @TempDir Path root;

  private Path write(String name, String text) throws IOException {
    return new Folder(root).write(name, text);
  }

  private String cleaned(String text, String... options) throws IOException {
    Path copy = root.resolve("out/clean");
    Files.deleteIfExists(copy);
    Run run =
        validate(
            Stream.concat(
                    Stream.of(options),
                    Stream.of("--distinct", "--write-valid", copy, write("set", text)))
                .toArray());
    return Files.exists(copy) ? Files.readString(copy) : run.exit() + " " + run.err();
  }

  @Test
  void aRepeatNamesTheFirstAndSaysWhetherItIsACopy() {
    assertThat(
            validateText(text(PUZZLE, OTHER_PUZZLE, DISGUISE, PUZZLE, CLASH, CLASH), "--distinct")
                .problems())
        .filteredOn(line -> line.contains("repeated-puzzle"))
        .satisfiesExactly(
            line -> assertThat(line).startsWith("-:3:1").contains("disguise of the puzzle at -:1"),
            line ->
                assertThat(line).startsWith("-:4:1").contains("exact copy of the puzzle at -:1"));
  }

  @Test
  void onlyThePuzzleOfAPairIsCompared() {
    String fewer = put(PUZZLE, "B1", '.');
    assertThat(validateText(text(PUZZLE, SOLUTION, fewer, SOLUTION), "--distinct").exit()).isZero();
    assertThat(
            validateText(text(PUZZLE + "," + SOLUTION, fewer + "," + SOLUTION), "--distinct")
                .exit())
        .isZero();
  }

  @Test
  void aSolutionThatComesBeforeItsPuzzleIsNotCompared() {
    assertThat(
            validateText(text(SOLUTION, PUZZLE, SOLUTION, put(PUZZLE, "B1", '.')), "--distinct")
                .exit())
        .isZero();
  }

  @Test
  void aCopyUnderAnotherTitleAndASecondPuzzleOfARecordAreCompared() throws IOException {
    assertThat(
            validateText(
                    text("Monday", rows(PUZZLE), "Tuesday", rows(PUZZLE)),
                    "--distinct",
                    "--mode",
                    "partial")
                .out())
        .contains("repeated-puzzle");
    Path known = write("known.csv", text("easy,hard", OTHER_PUZZLE + "," + PUZZLE));
    assertThat(validateText(DISGUISE, "--not-in", known.toString()).out())
        .contains("repeated-puzzle");
  }

  @Test
  void puzzlesUnderOtherRulesDiffer() {
    String killer = Boards.EMPTY + ",%s: A1 B1";
    assertThat(
            validateText(
                    text(
                        "puzzle,cages",
                        killer.formatted(3),
                        killer.formatted(4),
                        killer.formatted(3)),
                    "--distinct")
                .problems())
        .singleElement()
        .asString()
        .startsWith("-:4:1");
  }

  @Test
  void theFirstInTheReportIsKeptForAnyNumberOfJobs() throws IOException {
    for (int file = 100; file < 400; file++) {
      write("set/" + file + ".txt", file % 2 == 0 ? PUZZLE : DISGUISE);
    }
    Run run = validate("--distinct", "-j", 4, root.resolve("set"));
    assertThat(run.problems()).hasSize(299).allMatch(line -> line.contains("100.txt:1"));
  }

  @Test
  void knownPuzzlesMayRepeatAndAreNotCounted() throws IOException {
    write("train/a.txt", OTHER_SOLUTION);
    write("train/b.txt", text(OTHER_PUZZLE).repeat(5000) + text(PUZZLE));
    write("train/notes.md", "none");
    String train = root.resolve("train").toString();
    Run run = validateText(text(DISGUISE, Boards.EMPTY, Boards.EMPTY), "--not-in", train);
    assertThat(run.problems()).singleElement().asString().contains("b.txt:5001");
    assertThat(validateText(Boards.EMPTY, "--strict", "--not-in", train).out())
        .contains("notes.md: passed-over");
    assertThat(run.out()).contains("notes.md").endsWith("3 boards checked, 2 valid, 1 invalid\n");
  }

  @Test
  void knownPuzzlesThatCannotBeReadAreAFault() throws IOException {
    Files.createDirectories(root.resolve("empty"));
    assertThat(validateText(PUZZLE, "--not-in", root.resolve("empty").toString()).exit())
        .isEqualTo(4);
    assertThat(validateText(PUZZLE, "--not-in", root.resolve("gone").toString()).exit())
        .isEqualTo(4);
    assertThat(
            validateText(
                    PUZZLE,
                    "--not-in",
                    write("cut", text(OTHER_PUZZLE, PUZZLE.substring(9))).toString())
                .out())
        .contains("cut:2:1: board-length", "a leak may go unseen");
    assertThat(validateText(PUZZLE, "--distinct", "--score").exit()).isEqualTo(2);
  }

  @Test
  void theCopyKeepsEveryOtherByte() throws IOException {
    String kept = "id;puzzle;note\r\n# Zoé\r\n1;" + PUZZLE + ";\"two\r\nlines\"\r\n";
    assertThat(cleaned(kept + "2;" + DISGUISE + ";\"one\r\nmore\"\r\n# end\r3;short;\r\n"))
        .isEqualTo(kept + "# end\r");
    assertThat(cleaned("\ufeff" + text(CLASH, PUZZLE))).isEqualTo("\ufeff" + text(PUZZLE));
    assertThat(cleaned(text(PUZZLE, CLASH).repeat(3000) + OTHER_PUZZLE))
        .isEqualTo(text(PUZZLE) + OTHER_PUZZLE);
    String record = "{\"puzzle\": \"%s\"}\n";
    assertThat(cleaned(record.formatted(PUZZLE) + "{\"cut\n" + record.formatted(DISGUISE)))
        .isEqualTo(record.formatted(PUZZLE));
  }

  @Test
  void aGridGoesWithItsTitleAndAPairGoesWhole() throws IOException {
    String first = text("Grid 1", rows(PUZZLE));
    String third = text("Grid 3", rows(OTHER_PUZZLE));
    assertThat(cleaned(first + text("Grid 2", rows(DISGUISE)) + third)).isEqualTo(first + third);
    String rated = "Grid %d\nRating: 3\n%s";
    assertThat(
            cleaned(
                rated.formatted(1, csv(PUZZLE))
                    + rated.formatted(2, csv(CLASH))
                    + rated.formatted(3, csv(OTHER_PUZZLE))))
        .isEqualTo(rated.formatted(1, csv(PUZZLE)) + rated.formatted(3, csv(OTHER_PUZZLE)));
    String pair = text("Puzzle:", rows(PUZZLE), "Solution:", rows(SOLUTION));
    assertThat(
            cleaned(pair + text("Puzzle:", rows(OTHER_PUZZLE), "Solution:", rows(SOLUTION)) + pair))
        .isEqualTo(pair);
  }

  @Test
  void gzipIsReadAndIsWrittenByItsName() throws IOException {
    Path set = new Folder(root).write("set.gz", gzip(text(PUZZLE, CLASH).getBytes(UTF_8)));
    validate("--write-valid", root.resolve("plain"), set);
    validate("--write-valid", root.resolve("again.gz"), set);
    assertThat(root.resolve("plain")).hasContent(PUZZLE);
    try (InputStream in = new GZIPInputStream(Files.newInputStream(root.resolve("again.gz")))) {
      assertThat(in).hasContent(PUZZLE);
    }
  }

  @Test
  void noCopyIsMadeOfWhatWasNotCheckedOrHasNoLines() throws IOException {
    assertThat(cleaned(text(PUZZLE, "<<<<<<< HEAD", CLASH)))
        .startsWith("4 ")
        .contains("was not written");
    assertThat(cleaned("[\"" + PUZZLE + "\"]")).startsWith("2 ").contains("JSON or XML document");
    assertThat(validate("--write-valid", root.resolve("x"), "-").exit()).isEqualTo(2);
    Path set = write("set", text(PUZZLE, CLASH));
    Path known = write("train/a.txt", OTHER_PUZZLE);
    assertThat(validate("--write-valid", set, set).exit()).isEqualTo(2);
    assertThat(validate("--write-valid", known, "--not-in", known.getParent(), set).exit())
        .isEqualTo(2);
    assertThat(known).hasContent(OTHER_PUZZLE);
  }
}
