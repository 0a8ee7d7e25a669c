package org.sudokuvalidator.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sudokuvalidator.Boards.CLASH;
import static org.sudokuvalidator.Boards.PUZZLE;
import static org.sudokuvalidator.Boards.SOLUTION;
import static org.sudokuvalidator.Boards.csv;
import static org.sudokuvalidator.Boards.put;
import static org.sudokuvalidator.Boards.text;
import static org.sudokuvalidator.cli.Run.validate;
import static org.sudokuvalidator.cli.Run.validateText;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sudokuvalidator.Folder;
import org.sudokuvalidator.core.Cell;

class HtmlReportTest {
  @TempDir Path root;

  /** The names of the cells of a page's one 9x9 board whose markup matches a pattern. */
  private static List<String> cells(String page, String pattern) {
    List<MatchResult> cells = Pattern.compile("<td.*?</td>").matcher(page).results().toList();
    assertThat(cells).hasSize(81);
    return IntStream.range(0, 81)
        .filter(index -> Pattern.compile(pattern).matcher(cells.get(index).group()).find())
        .mapToObj(index -> new Cell(index / 9, index % 9).name())
        .toList();
  }

  @Test
  void theCellsAtFaultAreMarkedAndNoOthers() {
    assertThat(cells(validateText(CLASH, "-f", "html").out(), "<mark>"))
        .containsExactly("C2", "F2", "A3");
  }

  @Test
  void entriesAreDrawnDifferentlyFromClues() {
    String puzzle = put(put(SOLUTION, "B1", '.'), "E5", '.');
    String table = text("puzzle,answer", puzzle + "," + put(SOLUTION, "E5", '1'));
    assertThat(cells(validateText(table, "-f", "html").out(), "entry")).containsExactly("B1", "E5");
  }

  @Test
  void aMalformedLineIsQuotedAsText() {
    String board = csv(put(SOLUTION, "B1", '@')).replace("@", "<img src>\033");
    assertThat(validateText(board, "-f", "html").out())
        .contains("<pre>1,<mark>&lt;</mark>img src&gt;\\x1b,9,")
        .doesNotContain("<img", "\033");
  }

  @Test
  void aLongRunDrawsItsFirstBoardsAndCountsTheRest() {
    String page = validateText(text(CLASH).repeat(1000), "-f", "html", "--max-problems", "0").out();
    assertThat(page.split("<table>", -1)).hasSize(301);
    assertThat(page).contains("boards left out of this page: 700.").hasSizeLessThan(1_000_000);
  }

  @Test
  void failingFilesComeFirstAndEachListOfFilesHasALimit() throws IOException {
    Folder folder = new Folder(root);
    for (int number = 0; number < 502; number++) {
      folder.write("a" + number + ".txt", PUZZLE);
    }
    folder.write("b.pdf", "%PDF");
    folder.write("z.txt", CLASH);
    assertThat(validate("-f", "html", root).out())
        .containsSubsequence("z.txt", "a0.txt", "Valid files left out of this page: 2.", "b.pdf");
  }

  @Test
  void thePageIsUnchangedWhenAnotherReportListsEveryBoard() {
    String boards = text(PUZZLE, CLASH, CLASH);
    String table = "csv=" + root.resolve("r.csv");
    assertThat(validateText(boards, "-f", "html", "--max-problems", "1", "--report", table).out())
        .isEqualTo(validateText(boards, "-f", "html", "--max-problems", "1").out());
  }
}
