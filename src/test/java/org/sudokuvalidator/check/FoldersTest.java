package org.sudokuvalidator.check;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.CLASH;
import static org.sudokuvalidator.Boards.OTHER_PUZZLE;
import static org.sudokuvalidator.Boards.OTHER_SOLUTION;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.SOLUTION;
import static org.sudokuvalidator.Boards.csv;
import static org.sudokuvalidator.Boards.put;
import static org.sudokuvalidator.Boards.text;
import static org.sudokuvalidator.cli.Run.validate;
import static org.sudokuvalidator.cli.Run.validateText;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sudokuvalidator.Boards;
import org.sudokuvalidator.Folder;
import org.sudokuvalidator.input.workbook.Workbooks;

/** Zips that are walked as directories, and folders of puzzles. */
class FoldersTest {
  @TempDir Path root;

  private Path write(String name, String text) throws IOException {
    return new Folder(root).write(name, text);
  }

  private Path write(String name, byte[] bytes) throws IOException {
    return new Folder(root).write(name, bytes);
  }

  private static byte[] patched(byte[] bytes, String old, String with) {
    return new String(bytes, ISO_8859_1).replace(old, with).getBytes(ISO_8859_1);
  }

  /** Each row of the CSV report as its path and status. */
  private List<String> statuses(Object... arguments) {
    return new Folder(root)
        .relative(
            validate(Stream.concat(Stream.of("-f", "csv"), Stream.of(arguments)).toArray()).out())
        .lines()
        .skip(1)
        .map(row -> row.split(",", -1))
        .map(row -> row[0] + " " + row[4])
        .toList();
  }

  @Test
  void aZipGoesThroughTheSameWalkAsADirectory() throws IOException {
    Path zip =
        write(
            "c.zip",
            Workbooks.zip(
                Map.of(
                    "Zoé/a.csv",
                    csv(SOLUTION),
                    "A/b.csv",
                    csv(CLASH),
                    "A.txt",
                    PUZZLE,
                    "A/p.jpg",
                    "x",
                    "__MACOSX/A/b.csv",
                    "x",
                    "A/.b.csv",
                    "x",
                    "../up.txt",
                    PUZZLE,
                    "old.zip",
                    "x")));
    assertThat(statuses(zip))
        .containsExactly(
            "c.zip/../up.txt valid",
            "c.zip/A/b.csv invalid",
            "c.zip/A/p.jpg passed-over",
            "c.zip/A.txt valid",
            "c.zip/Zoé/a.csv valid",
            "c.zip/old.zip passed-over");
    assertThat(statuses("--include", "*.csv", "--exclude", "A", zip))
        .containsExactly("c.zip/Zoé/a.csv valid");
    assertThat(new Folder(root).names()).containsExactly("c.zip");
  }

  @Test
  void aZipInADirectoryIsOpenedOnlyIfItIsIncluded() throws IOException {
    write("d/a.txt", PUZZLE);
    write("d/b.zip", Workbooks.zip(Map.of("c.txt", CLASH)));
    assertThat(statuses(root.resolve("d"))).containsExactly("d/a.txt valid", "d/b.zip passed-over");
    assertThat(statuses("--include", "*.zip", root.resolve("d")))
        .containsExactly("d/b.zip/c.txt invalid");
  }

  @Test
  void aDamagedEntrySpoilsOnlyItself() throws IOException {
    byte[] zip = Workbooks.zip(Map.of("a.txt", PUZZLE, "b.txt", SOLUTION));
    assertThat(statuses(write("c.zip", patched(zip, PUZZLE, put(PUZZLE, "A1", '1')))))
        .containsExactly("c.zip/a.txt unreadable", "c.zip/b.txt valid");
    assertThat(validate(write("cut.zip", Arrays.copyOf(zip, zip.length - 40))).out())
        .contains("cut off or damaged");
  }

  @Test
  void anEntryWithAPasswordIsUnreadable() throws IOException {
    byte[] zip = Workbooks.zip(Map.of("a.txt", PUZZLE));
    // The first flag of its entry in the index.
    zip[new String(zip, ISO_8859_1).indexOf("PK\1\2") + 8] |= 1;
    assertThat(validate(write("c.zip", zip)).out())
        .contains("a.txt: unreadable: this file has a password");
  }

  @Test
  void entriesThatOverlapAreRefused() throws IOException {
    byte[] zip = Workbooks.zip(Map.of("a.txt", PUZZLE, "b.txt", PUZZLE));
    // Where the second entry of the index says that its file starts.
    int offset = new String(zip, ISO_8859_1).lastIndexOf("PK\1\2") + 42;
    Arrays.fill(zip, offset, offset + 4, (byte) 0);
    assertThat(validate(write("c.zip", zip)).out()).contains("overlap", "0 boards checked");
  }

  @Test
  @Tag("slow")
  void aZipWithTooManyEntriesIsRefused() throws IOException {
    assertThat(
            validate(
                    write(
                        "c.zip",
                        Workbooks.zip(
                            IntStream.rangeClosed(0, 100_000)
                                .boxed()
                                .collect(
                                    Collectors.toMap(number -> number + ".txt", number -> "")))))
                .out())
        .contains("over 100,000 entries", "0 boards checked");
  }

  @Test
  void aReportNeverReplacesAZip() throws IOException {
    Path zip = write("c.zip", Workbooks.zip(Map.of("a.txt", PUZZLE)));
    assertThat(validate("--report", "csv=" + zip, write("a.txt", PUZZLE)).exit()).isEqualTo(2);
    assertThat(statuses(zip)).containsExactly("c.zip/a.txt valid");
  }

  @Test
  void twoFoldersPairByPathWhateverTheExtension() throws IOException {
    Path puzzles = root.resolve("p");
    write("p/easy/1.txt", PUZZLE);
    write("p/hard/1.txt", OTHER_PUZZLE);
    write("p/hard/2.txt", PUZZLE);
    write("p/many.txt", text(PUZZLE, OTHER_PUZZLE));
    Path named = write("s/easy/1.csv", csv(SOLUTION));
    write("s/hard/1.csv.gz", Boards.gzip(csv(SOLUTION).getBytes(UTF_8)));
    write("s/hard/3.csv", csv(SOLUTION));
    write("s/many.txt", text(SOLUTION, OTHER_SOLUTION));
    assertThat(statuses("-g", puzzles, root.resolve("s")))
        .containsExactly(
            "s/easy/1.csv valid",
            "s/hard/1.csv.gz invalid",
            "s/hard/3.csv malformed",
            "s/many.txt valid",
            "s/many.txt valid",
            "p/hard/2.txt malformed");
    assertThat(validate("-g", puzzles, root.resolve("s")).out())
        .contains("3.csv: no-puzzle", "2.txt:1:1: missing-board");
    assertThat(statuses("-g", puzzles, named)).containsExactly("s/easy/1.csv valid");
  }

  @Test
  void twoPuzzlesWithOneNameAreRefused() throws IOException {
    write("p/1.txt", PUZZLE);
    write("p/1.csv", csv(OTHER_PUZZLE));
    assertThat(validate("-g", root.resolve("p"), write("s/1.txt", SOLUTION)).out())
        .contains("has the same name but for its extension");
  }

  @Test
  void theAnswerToAnotherPuzzleIsOneLineOfTextButEachProblemInJson() throws IOException {
    String puzzle = write("p.txt", PUZZLE).toString();
    assertThat(validateText(OTHER_SOLUTION, "-g", puzzle).problems())
        .singleElement()
        .asString()
        .contains("looks like the answer to another puzzle");
    assertThat(
            validateText(OTHER_SOLUTION, "-g", puzzle, "-f", "json")
                .out()
                .split("must keep the clue", -1))
        .hasSizeGreaterThan(20);
    assertThat(validateText(put(SOLUTION, "B1", '1'), "-g", puzzle).out())
        .contains("B1 must keep the clue 7");
  }

  @Test
  void aWalkDoesNotPassOverAFileThatMayHideABoard() throws IOException {
    write("d/a.xlsx", Arrays.copyOf(Workbooks.sheets("S", CLASH), 200));
    write("d/b.xlsx", "");
    write(
        "d/c.json",
        "{\"name\": \"c\" \"grid\": " + Boards.grid(CLASH).toString().replace(" ", "\n") + "}");
    write("d/d.json", "{\"name\": 1, {{");
    write("d/e.json", "{\"board\": \"1234341221434321\"}");
    assertThat(statuses(root.resolve("d")))
        .containsExactly(
            "d/a.xlsx unreadable",
            "d/b.xlsx malformed",
            "d/c.json malformed",
            "d/d.json passed-over",
            "d/e.json passed-over");
    assertThat(validate(root.resolve("d")).out())
        .containsPattern("e.json: passed over: .*--size auto");
  }
}
